import type { Snapshot } from '../../core/records/change.js';
import type { PytestSession } from './pytest/run-session.js';

const DEFAULT_PATTERNS = 'test_*.py,*_test.py';
/** Test files that only unittest runs. A package's `test.py` or `testing.py` only holds helpers. */
const UNITTEST_ONLY_NAME = /^test\.py$|(^|\/)test(?!_|ing|cases?\.|utils?\.)\w+\.py$/;

/**
 * Finds the tests that unittest and Django run (`test*.py`) and pytest skips by default, such as
 * `tests.py`. A project that tells pytest where to look has left those out on purpose.
 */
export async function findUncollectedTests(
  head: Snapshot,
  paths: readonly string[],
  { settings, testFiles, results }: PytestSession,
): Promise<string[]> {
  if (settings?.testpaths.length !== 0 || settings.patterns.join() !== DEFAULT_PATTERNS) return [];
  const seen = new Set([...testFiles, ...results.map(({ path }) => path)]);
  const missed = paths.filter((path) => UNITTEST_ONLY_NAME.test(path) && !seen.has(path));
  const { files } = await head.readTexts(missed);
  return files.filter(({ text }) => /^class \w+\(.*Test/m.test(text)).map(({ path }) => path);
}
