import pLimit from 'p-limit';
import type { Budget, Priority } from '../agent/budget.js';
import { CodeCraftError } from '../core/errors.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { TestRequest, TestRun, TestRunner } from '../core/ports/tests.js';
import type { Change, ChangedFile, FileWrite } from '../core/records/change.js';

/** How often a result must repeat, in fresh processes, before it counts. */
export const REPEATS = 3;

/** A suite that took a minute may well take longer the next time. */
const SUITE_MARGIN = 1.25;
const LEAST_RUN_MS = 3000;
const LEAST_HANG_MS = 10_000;

export interface Experiment extends Omit<TestRequest, 'perTestTimeoutMs' | 'timeoutMs'> {
  /** Gives each test its full time. The suite cannot tell how long one that hung should take. */
  readonly patient?: boolean;
  /** Another install of the project, in place of the head's. */
  readonly runner?: TestRunner;
}

/** Which of the repository's projects a lab is for. */
export interface Place {
  /** For people. */
  readonly name: string;
  /** The repository's root is `''`. */
  readonly folder: string;
  /** Whether the file is this project's, and no other's. */
  owns(path: string): boolean;
}

const WHOLE_REPOSITORY: Place = { name: '.', folder: '', owns: () => true };

/** Runs experiments on the installed project, one at a time and within the budget. */
export interface Lab extends Place {
  readonly change: Change;
  readonly runner: TestRunner;
  /** The whole suite on the head, with the coverage of the changed code. */
  readonly suite: TestRun;
  /** The project's changed files that the runner's tests can vouch for. */
  readonly code: readonly ChangedFile[];
  /** Throws `OutOfTime` if the budget cannot hold it. */
  run(experiment: Experiment, priority?: Priority): Promise<TestRun>;
  /** Several runs in a row. With `keepFiles`, each finds the files that the last one left. */
  repeat(experiment: Experiment, times: number, priority?: Priority): Promise<TestRun[]>;
  /** Turns the head into the base. */
  baseOverlay(): Promise<FileWrite[]>;
}

export class OutOfTime extends CodeCraftError {
  constructor() {
    super({
      code: 'out-of-time',
      message: 'The time budget has no room for another test run.',
      remedy: 'Raise `max-minutes`.',
    });
  }
}

/** Ends one piece of work when time runs out, and lets the rest of the run go on. */
export async function unlessOutOfTime<Result>(work: Promise<Result>): Promise<Result | OutOfTime> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof OutOfTime) return error;
    throw error;
  }
}

export interface LabOptions {
  readonly change: Change;
  readonly runner: TestRunner;
  readonly budget: Budget;
  readonly testTimeoutMs: number;
  readonly place?: Place;
}

/** Runs the suite on the head, which every later run is measured against. */
export async function openLab(options: LabOptions): Promise<Lab> {
  const { change, runner, budget, testTimeoutMs, place = WHOLE_REPOSITORY } = options;
  const code = change.files.filter(
    ({ path }) => place.owns(path) && runner.vouchesFor(path) && !isTestFile(path),
  );
  const suite = withoutInterrupted(
    await runner.run({
      coverage: code.map(({ path }) => path),
      coverageByTest: true,
      perTestTimeoutMs: testTimeoutMs,
      timeoutMs: Math.max(budget.remainingMs(), 1),
    }),
  );

  // No test that ends takes longer than the whole suite, so a hang can be called much sooner now.
  const hangs = suite.results.filter(({ failure }) => failure?.kind === 'hang').length;
  const suiteMs = Math.max(0, suite.milliseconds - hangs * testTimeoutMs);
  const hangMs = Math.min(testTimeoutMs, Math.max(LEAST_HANG_MS, 3 * suiteMs));

  async function run(experiment: Experiment, priority: Priority = 'reserved'): Promise<TestRun> {
    const timeoutMs = budget.remainingMs(priority);
    const neededMs = experiment.select ? LEAST_RUN_MS : suiteMs * SUITE_MARGIN;
    if (timeoutMs < neededMs) throw new OutOfTime();
    const perTestTimeoutMs = experiment.patient ? testTimeoutMs : hangMs;
    const { runner: chosen = runner, ...request } = experiment;
    const result = await chosen.run({ ...request, perTestTimeoutMs, timeoutMs });
    if (result.ending === 'timed-out') throw new OutOfTime();
    return result;
  }

  async function repeat(
    experiment: Experiment,
    times: number,
    priority?: Priority,
  ): Promise<TestRun[]> {
    const runs: TestRun[] = [];
    while (runs.length < times) {
      runs.push(
        await run({ ...experiment, keepFiles: experiment.keepFiles && runs.length > 0 }, priority),
      );
    }
    return runs;
  }

  const inTurn = pLimit(1);
  let overlay: Promise<FileWrite[]> | undefined;
  return {
    ...place,
    change,
    runner,
    suite,
    code,
    run: (experiment, priority) => inTurn(() => run(experiment, priority)),
    repeat: (experiment, times, priority) => inTurn(() => repeat(experiment, times, priority)),
    baseOverlay() {
      overlay ??= readBaseOverlay(change);
      return overlay;
    },
  };
}

/** The test that was running when the budget ended has done nothing wrong. */
function withoutInterrupted(run: TestRun): TestRun {
  const wasInterrupted = run.ending === 'timed-out' && run.results.at(-1)?.failure?.kind === 'hang';
  return wasInterrupted ? { ...run, results: run.results.slice(0, -1) } : run;
}

async function readBaseOverlay({ base, touchedPaths }: Change): Promise<FileWrite[]> {
  const writes = await Promise.all(
    touchedPaths.map(async (path) => ({ path, state: await base?.read(path) })),
  );
  // Removals first: a folder of the head may be a file of the base.
  return [...writes.filter(({ state }) => !state), ...writes.filter(({ state }) => state)];
}
