import { isLockFile } from '../../core/paths/file-roles.js';
import type { TestFailure } from '../../core/ports/tests.js';
import { type Change, type ChangedFile, readSource } from '../../core/records/change.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';

/** A changed line of a manifest or lock file. */
export interface ChangedRequirement {
  readonly path: string;
  readonly line: number;
  /** The package that the line is about, if any. */
  readonly name?: string;
}

/** Lock file keys that describe a package named on an earlier line, and are not package names. */
const DETAIL_KEY =
  /^(version|resolved|resolution|integrity|checksum|specifier|source|sdist|wheels|url|file|hash|files|content-hash|description|license|engines|node|dependencies|python-versions|dev|optional|revision|requires-python|funding|type)$/;
const NAME_FIELD = /^\s*(?:name\s*=\s*"|<artifactId>)([^"<]+)/;
const IN_LIST = /=\s*\[\s*["']([\w.-]+)/;
const FIRST_WORD = /^[\s"'{[/]*(?:require\s+)?(?:.*node_modules\/)?(@?[a-z][\w./-]*)/i;
const MAX_LINES_TO_NAME = 200;

/** Lists the changed requirements in these files, with the likeliest cause of the failure first. */
export async function rankRequirements(
  change: Change,
  paths: readonly string[],
  failure: TestFailure,
): Promise<ChangedRequirement[]> {
  const requirements = paths.flatMap((path) => {
    const file = change.files.find((each) => each.path === path);
    return file ? requirementsIn(file) : [{ path, line: 1 }];
  });
  const framePaths = [...new Set(failure.frames.map(({ path }) => path))];
  const sources = await Promise.all(framePaths.map((path) => readSource(change.head, path)));
  const inFailure = wordsIn(`${failure.message}\n${failure.output}`);
  const inSource = wordsIn(sources.map((source) => source?.text).join('\n'));

  function rank({ path, name }: ChangedRequirement): number {
    const modules = name === undefined ? [] : moduleNamesOf(name);
    const isIn = (words: ReadonlySet<string>): boolean => modules.some((it) => words.has(it));
    const score = Number(isIn(inFailure)) * 2 + Number(isIn(inSource)) + Number(name !== undefined);
    // A manifest ranks above a lock file, because the manifest is what the author edits.
    return score * 2 + Number(!isLockFile(path));
  }
  return requirements.toSorted((a, b) => rank(b) - rank(a));
}

function requirementsIn({ path, head, base, hunks }: ChangedFile): ChangedRequirement[] {
  const [before, after] = [splitLines(base?.text ?? ''), splitLines(head.text)];
  return hunks.flatMap((hunk) => {
    const added = lineNumbers(hunk.head).map((line) => ({ path, line, name: nameAt(after, line) }));
    // A removed requirement has no line of its own.
    const line = Math.max(1, Math.min(hunk.head.line, after.length));
    const removed = lineNumbers(hunk.base).map((old) => ({
      path,
      line,
      name: nameAt(before, old),
    }));
    return [...added, ...removed.filter(({ name }) => !added.some((it) => it.name === name))];
  });
}

function nameAt(lines: readonly string[], line: number): string | undefined {
  for (let at = line; at > Math.max(0, line - MAX_LINES_TO_NAME); at -= 1) {
    const text = lines[at - 1] ?? '';
    const name = (NAME_FIELD.exec(text) ?? IN_LIST.exec(text) ?? FIRST_WORD.exec(text))?.[1];
    if (name && !DETAIL_KEY.test(name)) return name;
    if (text.trim() === '' || text.trim().startsWith('#')) return undefined;
  }
  return undefined;
}

/** Guesses a package's module name, which may lack the package's `py`, `python-` or scope. */
function moduleNamesOf(name: string): string[] {
  const last = name.replace(/\/v\d+$/, '').replace(/.*\//s, '');
  const word = last.toLowerCase().replaceAll(/[-.]/g, '_');
  return [word, word.replace(/^(python_|py)/, ''), word.replace(/_py(thon)?$/, '')];
}

function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().replaceAll('-', '_').split(/\W+/));
}
