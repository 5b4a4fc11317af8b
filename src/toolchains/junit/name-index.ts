import { isTestFile } from '../../core/paths/file-roles.js';
import { isWithin } from '../../core/paths/relative-paths.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';

export const SOURCE_FILE =
  /\.([cm]?[jt]sx?|go|py|java|kt|scala|groovy|rb|rs|php|cs|c|cc|cpp|exs|swift|sh|bats|t)$/;

const MAX_SEARCHED_FILES = 1000;
const MAX_NAME_WORDS = 40;
const NAME_IN_SOURCE =
  /\b(?:func|def|fn|void|function|class(?= [A-Z])) (\w+)|(?:\(|@test )\s*(["'`])(.{1,300}?)\2/g;

/** Tracked files come first, so that a new test cannot take over an old test's name. */
export function testFilesIn(
  folder: string,
  files: readonly string[],
  tracked: ReadonlySet<string>,
): string[] {
  return files
    .filter((path) => isWithin(folder, path) && SOURCE_FILE.test(path) && isTestFile(path))
    .toSorted((a, b) => Number(tracked.has(b)) - Number(tracked.has(a)));
}

/** Finds the file that defines a test. Its name may start with its groups or end with a subtest. */
export function createNameIndex(copy: WorkingCopy, testFiles: readonly string[]) {
  let index: Map<string, string> | undefined;
  return async (name: string, groups: readonly string[]): Promise<string | undefined> => {
    index ??= await indexNames(copy, testFiles.slice(0, MAX_SEARCHED_FILES));
    const words = name.trim().split(' ').slice(-MAX_NAME_WORDS);
    const endings = words.map((_, at) => words.slice(at).join(' '));
    const guesses = [name, ...endings, name.split(/[/[(]/, 1)[0] ?? '', ...groups];
    return guesses.map((guess) => index?.get(guess)).find(Boolean);
  };
}

async function indexNames(copy: WorkingCopy, paths: readonly string[]) {
  const index = new Map<string, string>();
  for (const path of paths) {
    for (const [, defined, , quoted] of (await copy.read(path)).matchAll(NAME_IN_SOURCE)) {
      const name = defined ?? quoted ?? '';
      if (!index.has(name)) index.set(name, path);
    }
  }
  return index;
}
