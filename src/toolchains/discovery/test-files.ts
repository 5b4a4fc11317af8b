import { classifyByPath } from '../../core/paths/file-kinds.js';
import type { Snapshot } from '../../core/records/change.js';

/** How to recognise a language's tests without running anything. */
export interface TestFilePattern {
  readonly source: RegExp;
  /** The paths that can hold tests. By default, any source file can. */
  readonly path?: RegExp;
  /** Tells a test from a helper, a fixture or an empty template such as Django's `tests.py`. */
  readonly definition: RegExp;
}

export const IN_TEST_FOLDER = /(^|\/)[^/]*([Tt]ests?|[Ss]pecs?)[^/]*\/|([Tt]ests?|[Ss]pec)\.\w+$/;

/** Tests in these folders are data, which nobody runs. */
const DATA_FOLDER = /(^|\/)(_*fixtures?_*|test[-_]?data|\.[^/]+|[^/]*\{\{[^/]*)\//i;
/** Tests in these folders count only if the change touches the folder, which may be a real app. */
const SAMPLE_FOLDER = /^(.*?\/)??(([^/]*[-_])?(examples?|samples?|templates?)|demos?|docs?)\//i;

/** The paths that define tests by one of the patterns, whether or not we can run them. */
export async function findTestFiles(
  head: Snapshot,
  paths: readonly string[],
  patterns: readonly TestFilePattern[],
  touchedPaths: readonly string[] = [],
): Promise<string[]> {
  const patternOf = (path: string) => patterns.find(({ source }) => source.test(path));
  const likely = paths.filter((path) => mayHoldTests(path, patternOf(path), touchedPaths));
  const { files } = await head.readTexts(likely);
  return files
    .filter(({ path, text }) => patternOf(path)?.definition.test(text))
    .map(({ path }) => path);
}

function mayHoldTests(
  path: string,
  pattern: TestFilePattern | undefined,
  touchedPaths: readonly string[],
): boolean {
  // Below `src/test`, folders are package names, and `example` is a common one.
  const folders = path.replace(/(^|\/)src\/test\/.*/, '/');
  if (!pattern || classifyByPath(path) || DATA_FOLDER.test(folders)) return false;
  const samples = SAMPLE_FOLDER.exec(folders)?.[0];
  if (samples && !touchedPaths.some((touched) => touched.startsWith(samples))) return false;
  return pattern.path?.test(path) ?? true;
}
