import { expect } from 'vitest';
import { createBudget } from '../../../src/agent/budget.js';
import type { TestResult, TestRunner } from '../../../src/core/ports/tests.js';
import { examineSuite } from '../../../src/prove/suite/examine-suite.js';
import { openTestedProject } from '../../../src/prove/tested-project.js';
import { selectResults } from '../../../src/toolchains/results/test-run.js';
import { changeOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';
import { def, lines } from '../python.js';

const app = (one: string, two: string) =>
  lines(def('one()', `return ${one}`), def('two()', `return ${two}`));

/** Whether a run has each of the change's two edits, which a revert or the base takes away. */
export interface Edits {
  readonly one: boolean;
  readonly two: boolean;
}

interface Simulation {
  /** The whole suite's results, in its own order. */
  results(edits: Edits): TestResult[];
  readonly files?: Files;
  readonly testMs?: number;
  readonly minutes?: number;
  readonly alwaysRunsAll?: boolean;
}

/** Runs a suite of any size on a simulated clock, so that runs and time can be counted exactly. */
export async function simulate({ results, testMs = 1, minutes = 15, ...options }: Simulation) {
  const paths = [...new Set(results({ one: true, two: true }).map(({ path }) => path))];
  const tests = Object.fromEntries(paths.map((path) => [path, def('test_a()', 'pass')]));
  const change = await changeOf(
    { ...tests, 'app.py': app('1', '2'), ...options.files },
    { 'app.py': app('10', '20') },
  );
  const runs: TestResult[][] = [];
  let leftMs = minutes * 60_000;
  const runner: TestRunner = {
    description: 'pytest',
    measuresCoverage: false,
    alwaysRunsAll: options.alwaysRunsAll,
    canCheck: () => true,
    styleOf: () => expect.unreachable(),
    newTestPath: () => expect.unreachable(),
    async run({ overlay = [], select, skip, timeoutMs }) {
      const text = overlay[0]?.state?.bytes.toString() ?? app('10', '20');
      const all = results({ one: text.includes('10'), two: text.includes('20') });
      const skipped = new Set(skip);
      const wanted = selectResults(all, select).filter(({ id }) => !skipped.has(id));
      const ran = wanted.slice(0, Math.floor(timeoutMs / testMs));
      const milliseconds = ran.length < wanted.length ? timeoutMs : ran.length * testMs;
      leftMs -= milliseconds;
      runs.push(ran);
      const ending = ran.length < wanted.length ? 'timed-out' : 'finished';
      return { ending, results: ran, coverage: new Map(), output: '', milliseconds };
    },
  };
  const budget = {
    ...createBudget({ tokens: 1, milliseconds: 1 }),
    remainingMs: (priority = 'ordinary') =>
      Math.max(0, leftMs - (priority === 'ordinary' ? minutes * 12_000 : 0)),
  };
  const project = await openTestedProject({ change, runner, budget, testTimeoutMs: 60_000 });
  const verdict = await examineSuite(project, { allowFailingTests: false });
  const gaps = verdict.skipped.filter((it) => it.incomplete).map(({ reason }) => reason);
  return { ...verdict, project, runs, gaps, testsRun: runs.flat().length };
}
