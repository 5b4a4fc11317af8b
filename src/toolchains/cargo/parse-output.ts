import { posix } from 'node:path';

/** What one test executable, or one library's doc tests, printed. */
export interface LibtestRun {
  /** The executable's file name, or for doc tests the crate's name. */
  readonly name: string;
  readonly isDoc: boolean;
  readonly output: string;
  /** False before it has announced its tests, and for a harness of the project's own. */
  readonly hasStarted: boolean;
  /** Whether it reported every test that it announced. */
  readonly isComplete: boolean;
  /** Whether Cargo saw it exit with an error. */
  readonly hasFailed: boolean;
  /** If it is incomplete, only the tests that are known to have passed or been skipped. */
  readonly tests: ReadonlyMap<string, LibtestResult>;
  /** The tests that failed before it ended early. What they printed is lost. */
  readonly failedEarlier: readonly string[];
}

interface LibtestResult {
  readonly outcome: 'passed' | 'failed' | 'skipped';
  readonly output: string;
}

const HEADER = /^(?: {5}Running .* \((?<path>.+)\)| {3}Doc-tests (?<crate>\S+))$/gm;
/** A child process's output is not captured, and may come before a test's name or its result. */
const TEST_LINE = /test ((?:(?!test \S+ \.\.\. )[^\n]){1,1000}?) \.\.\. (ok|FAILED|ignored)?/g;
const MODE = / - (should panic|compile fail|compile)$/;
const ANNOUNCEMENT = /^running (\d+) tests?$/gm;
const SUMMARY = /^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; (\d+) ignored/gm;
const FAILED_LIST = /^failures:\n((?: {4}.+\n)+)\ntest result: /gm;
const CAPTURED = /^---- (.+) stdout ----\n([\s\S]*?)(?=^---- .+ stdout ----$|^failures:$)/gm;
const EXIT_ERROR = /^error: (doc)?test failed, to rerun pass/m;

/** Reads the output of `cargo test`. Stable Rust has only the format that is meant for people. */
export function parseTestOutput(output: string): LibtestRun[] {
  const headers = [...output.matchAll(HEADER)];
  return headers.map(({ index, groups: { path = '', crate } = {} }, at) => ({
    name: crate ?? posix.basename(path),
    isDoc: crate !== undefined,
    ...parseSection(output.slice(index, headers[at + 1]?.index)),
  }));
}

/** The names that `--list` printed, in the order in which tests start. */
export function parseTestList(output: string): string[] {
  return [...output.matchAll(/^(.+): test$/gm)].map(([, name = '']) => name);
}

function parseSection(output: string): Omit<LibtestRun, 'name' | 'isDoc'> {
  // What a failed test printed may look like a report, so it is set aside first.
  const captured = new Map([...output.matchAll(CAPTURED)].map(([, name, text]) => [name, text]));
  const report = output.replace(CAPTURED, '');
  const announced = [...report.matchAll(ANNOUNCEMENT)].length;
  const summaries = [...report.matchAll(SUMMARY)];
  const words = new Map<string, string | undefined>();
  for (const [, name = '', word] of report.matchAll(TEST_LINE)) {
    words.set(name.replace(MODE, ''), word);
  }
  const failed = [...report.matchAll(FAILED_LIST)].flatMap(([, list = '']) =>
    list
      .trimEnd()
      .split('\n')
      .map((line) => line.trim()),
  );
  const failures = summaries.reduce((sum, [, , count]) => sum + Number(count), 0);
  const isComplete = announced > 0 && summaries.length >= announced && failed.length >= failures;

  const tests = new Map<string, LibtestResult>();
  for (const [name, word] of words) {
    if (word === 'ignored') tests.set(name, { outcome: 'skipped', output: '' });
    else if (word === 'ok' || (isComplete && !word))
      tests.set(name, { outcome: 'passed', output: '' });
  }
  for (const name of failed) {
    tests.set(name, { outcome: 'failed', output: captured.get(name) ?? '' });
  }
  const failedEarlier = [...words.keys()].filter(
    (it) => words.get(it) === 'FAILED' && !tests.has(it),
  );
  const hasFailed = EXIT_ERROR.test(report);
  return { output, hasStarted: announced > 0, isComplete, hasFailed, tests, failedEarlier };
}
