import type { Snapshot } from '../../core/records/change.js';
import type { EndedPytestSession } from './pytest/run-session.js';

const DEFAULT_PATTERNS = 'test_*.py,*_test.py';
/** A `test.py` or `testing.py` inside a package holds helpers for its users' tests. */
const UNITTEST_ONLY_NAME = /^test\.py$|(^|\/)test(?!_|ing|cases?\.|utils?\.)\w+\.py$/;

/**
 * unittest and Django run every `test*.py`, and pytest by default skips `tests.py`. A project that
 * tells pytest where to look has left the others out on purpose.
 */
export async function findUncollectedTests(
  head: Snapshot,
  paths: readonly string[],
  { settings, testFiles, results }: EndedPytestSession,
): Promise<string[]> {
  if (settings?.testpaths.length !== 0 || settings.patterns.join() !== DEFAULT_PATTERNS) return [];
  const seen = new Set([...testFiles, ...results.map(({ path }) => path)]);
  const missed = paths.filter((path) => UNITTEST_ONLY_NAME.test(path) && !seen.has(path));
  const { files } = await head.readTexts(missed);
  return files.filter(({ text }) => /^class \w+\(.*Test/m.test(text)).map(({ path }) => path);
}
