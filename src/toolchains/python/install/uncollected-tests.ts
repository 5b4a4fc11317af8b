import type { Snapshot } from '../../../core/records/change.js';
import type { PytestSession } from '../pytest/run-session.js';
import type { CommandCandidate } from '../test-commands/choose-commands.js';
import { type PythonTestCommand, wordsOf } from '../test-commands/test-command.js';

const DEFAULT_PATTERNS = ['test_*.py', '*_test.py'];
const PYTEST_NAME = /(^|\/)(test_\w*|\w*_test)\.py$/;
/** Test files that only unittest runs. A package's `test.py` or `testing.py` only holds helpers. */
const UNITTEST_ONLY_NAME = /^test\.py$|(^|\/)test(?!_|ing|cases?\.|utils?\.)\w+\.py$/;

/**
 * Finds the test files that the command did not collect: for pytest those that only unittest's
 * pattern matches, such as `tests.py`, and for another runner all of them. A project that tells
 * pytest where to look has left the others out on purpose, unless it has a second runner.
 */
export async function findUncollectedTests(
  head: Snapshot,
  paths: readonly string[],
  { command, hasOtherRunner }: Omit<CommandCandidate, 'isExhaustive'>,
  collection: PytestSession,
): Promise<string[]> {
  const isPytest = command.runner === 'pytest';
  const { settings, testFiles, results } = collection;
  const hasDefaults = hasDefaultLayout(collection);
  if (!settings || (isPytest && !hasDefaults && !hasOtherRunner)) return [];
  const seen = new Set([...testFiles, ...results.map(({ path }) => path)]);
  const mayMissAny = !isPytest || !hasDefaults || wordsOf(command, 'target').length > 0;
  const isTest = (path: string) =>
    UNITTEST_ONLY_NAME.test(path) || (mayMissAny && PYTEST_NAME.test(path));
  const { files } = await head.readTexts(paths.filter((path) => isTest(path) && !seen.has(path)));
  const hasTests = (text: string) =>
    /^class \w+\(.*Test[\s\S]*^\s+(async )?def test|^(async )?def test_/m.test(text);
  return files.filter(({ text }) => hasTests(text)).map(({ path }) => path);
}

export function hasDefaultLayout({ settings }: PytestSession): boolean {
  return settings?.testpaths.length === 0 && settings.patterns.join() === DEFAULT_PATTERNS.join();
}

/** The same pytest command, which also collects these files. */
export function withTestFiles(command: PythonTestCommand, paths: readonly string[]) {
  // A pattern with a slash matches the end of a path. The copy's own folder precedes every one.
  const patterns = [
    ...DEFAULT_PATTERNS,
    ...paths.map((path) => `*/${path.replace(/[^\w./-]/g, '?')}`),
  ];
  const words = ['-o', `python_files=${patterns.join(' ')}`];
  return { ...command, arguments: [...command.arguments, { role: 'setting' as const, words }] };
}
