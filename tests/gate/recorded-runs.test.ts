import { expect, it } from 'vitest';
import { createBudget } from '../../src/agent/budget.js';
import type { TestRequest, TestResult, TestRun, TestRunner } from '../../src/core/ports/tests.js';
import { suggestReverts } from '../../src/fix/suggest-reverts.js';
import { createRescan } from '../../src/gate/static/rescan.js';
import { verify } from '../../src/gate/verify.js';
import { rankSuspects } from '../../src/prove/blame/rank-suspects.js';
import { openTestedProject } from '../../src/prove/tested-project.js';
import { changeOf } from '../support/change.js';
import { sampleFinding } from '../support/report.js';
import { source } from './edits.js';

const FAILURE = { kind: 'assertion', message: 'No.', output: '', frames: [] } as const;
const NEW_TEST = { ...source('def test_new(): pass\n'), path: 'new.py' };

/** The files whose one test passed, and those whose test failed. */
function run(passed: string[], failed: string[] = []): TestRun {
  const results: TestResult[] = [
    ...passed.map((id) => ({ id, path: id, outcome: 'passed' as const })),
    ...failed.map((id) => ({ id, path: id, outcome: 'failed' as const, failure: FAILURE })),
  ];
  return { ending: 'finished', results, coverage: new Map(), output: '', milliseconds: 1 };
}

const TIMED_OUT: TestRun = { ...run([]), ending: 'timed-out' };

/** A real runner cannot be made to run out of time, or to be flaky, in a chosen run. */
async function gateOver(...runs: TestRun[]) {
  const requests: TestRequest[] = [];
  const runner: TestRunner = {
    description: 'recorded runs',
    measuresCoverage: true,
    canCheck: () => true,
    styleOf: () => expect.unreachable('No test is written.'),
    newTestPath: () => NEW_TEST.path,
    run: async (request) => runs[requests.push(request) - 1] ?? expect.unreachable('One too many.'),
  };
  const change = await changeOf({ 'shop.py': 'a = 1\nb = 1\n' }, { 'shop.py': 'a = 2\nb = 2\n' });
  const budget = createBudget({ tokens: 0, milliseconds: 600_000 });
  const project = await openTestedProject({ change, runner, budget, testTimeoutMs: 1000 });
  const gate = {
    project,
    budget,
    rescan: createRescan([]),
    flaky: [],
    allowedFailures: [],
    redact: String,
  };

  /** Suggests reverting the first line, for a finding with a generated test. */
  async function offer() {
    const { text: test, path: testPath } = NEW_TEST;
    const evidence = { kind: 'proven', test, testPath, output: '' } as const;
    const finding = sampleFinding({ path: 'shop.py', evidence });
    const [hunk] = await rankSuspects(change, FAILURE, new Map());
    return suggestReverts([finding], new Map([[finding.id, hunk?.parts?.slice(0, 1) ?? []]]), gate);
  }
  return { requests, offer, verifyTest: () => verify({ kind: 'tests', gate, files: [NEW_TEST] }) };
}

const PASSING = run(['old.py']);
const FAILING = run([], ['old.py']);
const BOTH_PASS = run(['old.py', 'new.py']);
const OLD_FAILS = run(['new.py'], ['old.py']);

it('neither verifies nor rejects a patch when time runs out', async () => {
  const { verifyTest } = await gateOver(PASSING, TIMED_OUT);
  expect(await verifyTest()).toMatchObject({
    kind: 'unverified',
    reason: expect.stringContaining('`max-minutes`'),
  });
});

it('verifies no patch if the suite did not fit, and suggests a revert from some of it', async () => {
  const cutShort = [{ ...PASSING, ending: 'timed-out' } as const, TIMED_OUT];
  expect(await (await gateOver(...cutShort)).verifyTest()).toMatchObject({
    kind: 'unverified',
    reason: expect.stringContaining('must pass before a fix is pushed'),
  });

  const { offer, requests } = await gateOver(...cutShort, run(['new.py']));
  expect((await offer())[0]?.fix.reason).toContain('so only new.py ran once with it');
  expect(requests.at(-1)?.select).toEqual(['new.py']);
});

it('names and leaves out a test that is flaky without the patch', async () => {
  const { verifyTest } = await gateOver(PASSING, OLD_FAILS, PASSING, FAILING, PASSING);
  expect(await verifyTest()).toMatchObject({
    kind: 'verified',
    verification: expect.stringMatching(/Left out, as flaky.*old\.py/),
  });
});

it('does not call a test flaky that always fails alone', async () => {
  const { verifyTest } = await gateOver(PASSING, OLD_FAILS, FAILING, FAILING, FAILING);
  expect(await verifyTest()).toMatchObject({ kind: 'rejected', reason: 'It breaks old.py.' });
});

it("suggests a revert after one run of the suite with the finding's test", async () => {
  const { offer, requests } = await gateOver(PASSING, BOTH_PASS);
  expect(await offer()).toMatchObject([
    { fix: { status: 'suggested' }, suggestion: { line: 1, endLine: 1, replacement: 'a = 1' } },
  ]);
  expect(requests[1]?.overlay?.map(({ path }) => path)).toEqual(['shop.py', 'new.py']);
  expect(requests[1]?.select).toBeUndefined();
});

it('reverts the whole hunk if part of it breaks another test', async () => {
  const { offer } = await gateOver(PASSING, OLD_FAILS, PASSING, PASSING, PASSING, BOTH_PASS);
  expect(await offer()).toMatchObject([{ suggestion: { replacement: 'a = 1\nb = 1' } }]);
});

it('names a flaky test beside a revert', async () => {
  const { offer } = await gateOver(PASSING, OLD_FAILS, PASSING, FAILING, PASSING);
  expect((await offer())[0]?.fix.reason).toMatch(/Left out as flaky: old\.py\.$/);
});

it.each([
  ['time runs out', [PASSING, TIMED_OUT]],
  ["the finding's test does not run", [PASSING, PASSING, PASSING]],
  [
    'a test that could not start now fails',
    [{ ...run([]), ending: 'broken' }, OLD_FAILS, OLD_FAILS],
  ],
] satisfies [string, TestRun[]][])('suggests no revert if %s', async (_, runs) => {
  const { offer } = await gateOver(...runs);
  expect(await offer()).toEqual([]);
});

it('rejects a patch after which no test is collected', async () => {
  const { verifyTest } = await gateOver(PASSING, run([]));
  expect(await verifyTest()).toMatchObject({
    kind: 'rejected',
    reason: 'With it, old.py no longer ran.',
  });
});
