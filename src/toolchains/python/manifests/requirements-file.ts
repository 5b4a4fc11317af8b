import { posix } from 'node:path';
import { splitLines } from '../../../core/text/lines.js';

type Texts = ReadonlyMap<string, string>;

const INCLUDE = /^(?:-r|--requirement)[\s=]*(\S+)/;
const CONSTRAINTS = /^(?:-c|--constraint)[\s=]*(\S+)/;
const EDITABLE = /^(?:-e|--editable)[\s=]*/;
const INDEX_OPTION = /^(--extra-index-url|--find-links|--index-url)[\s=]+(\S+)/;
const REMOTE_URL = /^((git|hg|svn|bzr)\+|https?:\/\/)/;

/** The requirements in a requirements file or a setting of the same form, without its options. */
export function requirementLines(text: string): string[] {
  return meaningfulLines(text).filter((line) => /^\w/.test(line));
}

/** The files that a requirements file includes with `-r`, relative to where `path` is from. */
export function includedFiles(path: string, text: string): string[] {
  const names = meaningfulLines(text).flatMap((line) => INCLUDE.exec(line)?.[1] ?? []);
  return names.filter((name) => !REMOTE_URL.test(name)).map((name) => beside(path, name));
}

/** The requirements of a file and of those that it includes. */
export function requirementsIn(texts: Texts, path: string): string[] {
  return linesOf(texts, path).flatMap(({ line }) => (/^\w/.test(line) ? withName(line) : []));
}

/**
 * The `uv pip install` arguments for a file. One with a bare URL is given line by line: uv rejects
 * `-e git+…`, and can leave out only a requirement that has a name.
 */
export function requirementsFileArguments(texts: Texts, path: string): string[] {
  const lines = linesOf(texts, path);
  if (!lines.some(({ line }) => REMOTE_URL.test(line.replace(EDITABLE, '')))) {
    return [`--requirements=${path}`];
  }
  return lines.flatMap(({ file, line }) => {
    const target = line.replace(EDITABLE, '');
    if (REMOTE_URL.test(target)) return withName(target);
    if (target !== line) return `--editable=${target}`;
    const constraints = CONSTRAINTS.exec(line)?.[1];
    if (constraints) return `--constraints=${beside(file, constraints)}`;
    return line.startsWith('-') ? (INDEX_OPTION.exec(line)?.slice(1).join('=') ?? []) : line;
  });
}

/** A project that names the public index must still get the machine's mirror of it. */
export function isPublicIndex(url: string): boolean {
  return URL.canParse(url) && /^pypi\.(python\.)?org$/.test(new URL(url).hostname);
}

/** Moves the name in `URL#egg=name` to the front. */
function withName(requirement: string): string {
  const name = REMOTE_URL.test(requirement) && /[#&]egg=([\w.-]+(\[.*?\])?)/.exec(requirement)?.[1];
  return name ? `${name} @ ${requirement}` : requirement;
}

function linesOf(texts: Texts, path: string): { file: string; line: string }[] {
  const files = new Set([path]);
  // The loop also visits the included files that it adds, each once.
  for (const file of files) {
    for (const other of includedFiles(file, texts.get(file) ?? '')) files.add(other);
  }
  return [...files].flatMap((file) =>
    meaningfulLines(texts.get(file) ?? '').map((line) => ({ file, line })),
  );
}

function meaningfulLines(text: string): string[] {
  return splitLines(text.replace(/\\\r?\n/g, ' '))
    .map((line) => line.replace(/(^|\s)(#|--hash).*/, '').trim())
    .filter(Boolean);
}

function beside(path: string, name: string): string {
  return posix.join(posix.dirname(path), name);
}
