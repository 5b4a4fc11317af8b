import { posix } from 'node:path';
import { resolveIn } from '../../core/paths/relative-paths.js';
import type { StackFrame } from '../../core/ports/tests.js';
import { splitLines } from '../../core/text/lines.js';
import { LANGUAGES } from '../../syntax/languages.js';

/** Resolves a file name that a tool printed to its path in the repository. */
export type FileLocator = (name: string) => string | undefined;

const MAX_FRAMES = 200;
const MAX_LINE_LENGTH = 1000;

const FRAME_FORMATS = [
  ...LANGUAGES.flatMap(({ stackFrame }) => stackFrame ?? []),
  // An absolute path after `at`, which can hold spaces.
  /^\s*at (?:[^(]*\()?(?<file>(?:file:\/\/)?\/[^:]+):(?<line>\d+):\d+\)?$/,
  /(?:^|[\s(])(?<file>(?:file:\/\/)?[^\s():]+\.\w+)(?:\?[^\s:]*)?:\[?(?<line>\d+)/,
];

/** Tries a name relative to the tool's folder, then to the root, then as the end of a path. */
export function createFileLocator(
  root: string,
  folder: string,
  files: readonly string[],
): FileLocator {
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
    const groups = FRAME_FORMATS.map((format) => format.exec(text)).find(Boolean)?.groups;
    if (!groups || frames.length >= MAX_FRAMES) continue;
    const folders = groups.package?.replaceAll('.', '/') ?? '';
    const path = locate(folders + (groups.file ?? groups.short));
    const line = Number(groups.line ?? groups.at);
    if (path && line > 0 && Number.isSafeInteger(line)) frames.push({ path, line });
  }
  // Only Python prints the outermost frame first.
  return frames.every(({ path }) => path.endsWith('.py')) ? frames : frames.reverse();
}

function decode(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
