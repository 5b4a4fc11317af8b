import { expect, it } from 'vitest';
import { createBudget } from '../../src/agent/budget.js';
import type { Change, Snapshot } from '../../src/core/change.js';
import type { TestFailure, TestResult, TestRun, TestRunner } from '../../src/core/tests.js';
import { openLab } from '../../src/prove/lab.js';
import { examineSuite } from '../../src/prove/suite.js';

const PATH = 'tests/test_app.py';
/** The lenient setting, which must still hide none of these gaps. */
const ALLOW_FAILING_TESTS = true;

const SNAPSHOT: Snapshot = {
  commit: 'a'.repeat(40),
  paths: async () => [PATH],
  read: async () => ({ bytes: Buffer.from('pass\n'), mode: '100644' }),
  checkOut: async () => {},
};

const CHANGE: Change = {
  head: SNAPSHOT,
  base: SNAPSHOT,
  files: [],
  unreviewed: [],
  touchedPaths: ['logo.bin'],
};

function passed(name: string): TestResult {
  return { id: `${PATH}::${name}`, path: PATH, outcome: 'passed' };
}

function failed(name: string, kind: TestFailure['kind'] = 'assertion'): TestResult {
  const failure = { kind, message: 'No.', output: '', frames: [] };
  return { ...passed(name), outcome: 'failed', failure };
}

function run(results: TestResult[], ending: TestRun['ending'] = 'finished'): TestRun {
  return { ending, results, coverage: new Map(), output: '', milliseconds: 1 };
}

/** A real runner cannot be made to run out of time, or of luck, in a chosen run. */
async function examine(...runs: TestRun[]) {
  const runner: TestRunner = {
    description: 'recorded runs',
    measuresCoverage: true,
    vouchesFor: () => true,
    styleOf: () => expect.unreachable('No test is written.'),
    newTestPath: () => PATH,
    run: async () => runs.shift() ?? expect.unreachable('One run too many.'),
  };
  const budget = createBudget({ tokens: 1, milliseconds: 600_000 });
  const lab = await openLab({ change: CHANGE, runner, budget, testTimeoutMs: 1000 });
  const verdict = await examineSuite(lab, ALLOW_FAILING_TESTS);
  expect(runs).toEqual([]);
  return { ...verdict, reasons: verdict.skipped.map(({ reason }) => reason) };
}

const RED = run([failed('a')]);
const GREEN = run([passed('a')]);
const CUT_SHORT = run([], 'timed-out');

it('runs a green suite once', async () => {
  expect(await examine(GREEN)).toMatchObject({ findings: [], skipped: [] });
});

it('takes three failures on the head and three passes on the base, and no more', async () => {
  const { findings } = await examine(RED, RED, RED, GREEN, GREEN, GREEN);
  expect(findings).toMatchObject([{ path: 'logo.bin', evidence: { kind: 'proven' } }]);
});

it('proves nothing from a test that passes on the base only now and then', async () => {
  const verdict = await examine(RED, RED, RED, GREEN, GREEN, RED);
  expect(verdict).toMatchObject({ findings: [], alreadyFailing: [`${PATH}::a`] });
});

it('does not blame the test that was running when the budget ended', async () => {
  const verdict = await examine(run([passed('a'), failed('b', 'hang')], 'timed-out'));
  expect(verdict.findings).toEqual([]);
  expect(verdict.reasons).toEqual([expect.stringContaining('ended the suite after 1 test')]);
});

it('proves nothing if the budget ends before the last pass on the base', async () => {
  const verdict = await examine(RED, RED, RED, GREEN, GREEN, CUT_SHORT);
  expect(verdict.findings).toEqual([]);
  expect(verdict.reasons).toEqual([expect.stringContaining('`max-minutes`')]);
});

it('keeps what it has proven when the budget ends on another test', async () => {
  const [both, mixed] = [run([failed('a'), failed('b')]), run([failed('a'), passed('b')])];
  const verdict = await examine(both, mixed, RED, GREEN, GREEN, GREEN, CUT_SHORT);
  expect(verdict.findings).toMatchObject([{ evidence: { test: `${PATH}::a`, alsoFailing: [] } }]);
  expect(verdict.reasons).toEqual([expect.stringMatching(/::b failed .*`max-minutes`/)]);
});

it('does not call a failure flaky that it never saw pass', async () => {
  const verdict = await examine(run([failed('a[1]')]), run([]), run([failed('a[2]')]));
  expect(verdict.flaky).toEqual([]);
  expect(verdict.reasons).toEqual([expect.stringContaining('did not run a second time')]);
});

it('does not let a suite of nothing but setup errors pass for a check', async () => {
  const errors = run([failed('a', 'setup')]);
  const verdict = await examine(errors, errors, errors, errors);
  expect(verdict).toMatchObject({ findings: [], skipped: [{ incomplete: true }] });
  expect(verdict.reasons).toEqual([expect.stringMatching(/No test passed.*`setup-command`/)]);
});
