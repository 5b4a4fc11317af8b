import type { TestResult } from '../../core/ports/tests.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { resultOf, type TestLocation } from '../junit/locate-tests.js';
import { createNameIndex, SOURCE_FILE, testFilesIn } from '../junit/name-index.js';
import type { FailureLocations } from '../results/describe-failure.js';
import { numberDuplicates } from '../results/number-duplicates.js';
import { createFileLocator } from '../results/stack-frames.js';
import type { TapCase } from './parse-tap.js';

const AVA_SEPARATOR = ' › ';

/**
 * Finds each case's file by the subtest or the prefix that names it, or else by the test's name.
 * A failure's frames are not used, because a test must have the same id when it passes.
 */
export async function tapResults(
  cases: readonly TapCase[],
  copy: WorkingCopy,
  folder: string,
  files: readonly string[],
  tracked: ReadonlySet<string>,
): Promise<TestResult[]> {
  const where = { root: copy.root, locate: createFileLocator(copy.root, folder, files) };
  const testFiles = testFilesIn(folder, files, tracked);
  const byPrefix = indexAvaPrefixes(testFiles);
  const findFile = createNameIndex(copy, testFiles);
  const results: TestResult[] = [];
  for (const each of cases) {
    const { names } = each;
    const location = locateByFile(each, where) ??
      locateByPrefix(each, byPrefix) ?? {
        path: (await findFile(names.at(-1) ?? '', names)) ?? (folder || '.'),
        names,
      };
    results.push(resultOf(each, location, where));
  }
  return numberDuplicates(results);
}

function locateByFile({ names }: TapCase, { locate }: FailureLocations): TestLocation | undefined {
  const [first = '', ...rest] = names;
  // The other forms are Vitest's flat reporter, and AVA's for a file that did not load.
  const [file = '', ...groups] = first.replace(/ exited with a non-zero .*/, '').split(' > ');
  const path = SOURCE_FILE.test(file) ? locate(file) : undefined;
  return path ? { path, names: [...groups, ...rest] } : undefined;
}

function locateByPrefix(
  { names }: TapCase,
  byPrefix: ReadonlyMap<string, string>,
): TestLocation | undefined {
  const parts = names.length === 1 ? (names[0]?.split(AVA_SEPARATOR) ?? []) : [];
  for (let length = parts.length - 1; length > 0; length -= 1) {
    const path = byPrefix.get(parts.slice(0, length).join('/'));
    if (path) return { path, names: [parts.slice(length).join(AVA_SEPARATOR)] };
  }
  return undefined;
}

/** AVA names a file by its path below the folder that all test files share, without test marks. */
function indexAvaPrefixes(testFiles: readonly string[]): Map<string, string> {
  const index = new Map<string, string>();
  for (const path of testFiles.toSorted((a, b) => a.split('/').length - b.split('/').length)) {
    const parts = path
      .replace(/(\.(test|spec))?\.\w+$/, '')
      .replace(/(^|\/)test-([^/]*)$/, '$1$2')
      .split('/')
      .filter((part) => part !== '__tests__');
    for (const ending of parts.map((_, at) => parts.slice(at).join('/'))) {
      if (!index.has(ending)) index.set(ending, path);
    }
  }
  return index;
}
