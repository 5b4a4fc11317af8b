import { posix } from 'node:path';
import type { StackFrame } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';
import { resolveIn } from '../../workspace/relative-paths.js';

/** Gives the repository's path of a file that a tool has named in its own way. */
export type FileLocator = (name: string) => string | undefined;

const MAX_FRAMES = 200;
const MAX_LINE_LENGTH = 1000;

/** How each language prints a frame. All but Python put the innermost first. */
const PYTHON = /^\s*File "(?<file>.+)", line (?<line>\d+)|^(?<short>\S+\.py):(?<at>\d+): /;
const JAVA =
  /^\s*at (?:\S*\/)?(?<package>(?:\w+\.)*)[\w$]+\.[\w$<>]+\((?<file>\w+\.\w+):(?<line>\d+)\)/;
const OTHER = /(?:^|[\s(])(?<file>(?:file:\/\/)?[^\s():]+\.\w+)(?:\?[^\s:]*)?:\[?(?<line>\d+)/;
/** A path between brackets can hold spaces. */
const BRACKETED = /^\s*at (?:[^(]*\()?(?<file>(?:file:\/\/)?\/[^:]+):(?<line>\d+):\d+\)?$/;

/** Tries a name from the folder where the tool ran, from the root, and as the end of a path. */
export function locator(root: string, folder: string, files: readonly string[]): FileLocator {
  const known = new Set(files);
  const found = new Map<string, string | undefined>();

  function search(name: string): string | undefined {
    const path = name.startsWith('file://') ? decode(name.slice('file://'.length)) : name;
    const places = posix.isAbsolute(path)
      ? [posix.relative(root, path)]
      : [resolveIn(folder, path), resolveIn('', path)];
    const exact = places.find((place) => place !== undefined && known.has(place));
    if (exact || posix.isAbsolute(path)) return exact;
    const endings = files.filter((file) => file.endsWith(`/${path}`));
    return endings.find((file) => file.startsWith(`${folder}/`)) ?? endings[0];
  }

  return (name) => {
    if (!found.has(name)) found.set(name, search(name));
    return found.get(name);
  };
}

/** The repository's frames in a stack trace of any language that we know, outermost first. */
export function parseStackFrames(trace: string, locate: FileLocator): StackFrame[] {
  const frames: StackFrame[] = [];
  for (const text of splitLines(trace).filter((text) => text.length < MAX_LINE_LENGTH)) {
    const groups = [PYTHON, JAVA, BRACKETED, OTHER]
      .map((form) => form.exec(text))
      .find(Boolean)?.groups;
    if (!groups || frames.length >= MAX_FRAMES) continue;
    const folders = groups.package?.replaceAll('.', '/') ?? '';
    const path = locate(folders + (groups.file ?? groups.short));
    const line = Number(groups.line ?? groups.at);
    if (path && line > 0 && Number.isSafeInteger(line)) frames.push({ path, line });
  }
  return frames.every(({ path }) => path.endsWith('.py')) ? frames : frames.reverse();
}

function decode(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
