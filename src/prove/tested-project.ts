import pLimit from 'p-limit';
import type { Budget, BudgetPriority } from '../agent/budget.js';
import { CodeCraftError } from '../core/errors.js';
import { memoize } from '../core/memoize.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { CheckRun, ProjectCheck } from '../core/ports/checks.js';
import type { CommandResult } from '../core/ports/sandbox.js';
import type { ScriptRequest, TestRequest, TestRun, TestRunner } from '../core/ports/tests.js';
import type { Change, ChangedFile, FileWrite } from '../core/records/change.js';
import type { ChangedFunction } from '../core/records/comparison.js';
import type { Recipe } from '../core/records/recipe.js';
import type { LineRange } from '../core/text/lines.js';
import type { ProjectChecks } from './checks/checked-project.js';
import { MIN_RUN_MS, runHeadSuite, type SuiteProgress } from './suite/run-head-suite.js';

/** How often a result must repeat, in fresh processes, before it counts. */
export const REQUIRED_RUNS = 3;

/** A suite that took a minute may well take longer the next time. */
const SUITE_MARGIN = 1.25;
const MIN_HANG_TIMEOUT_MS = 10_000;

export interface TestRunOptions extends Omit<TestRequest, 'perTestTimeoutMs' | 'timeoutMs'> {
  /** Uses the full per-test timeout, since the suite cannot tell how long a hung test needs. */
  readonly useFullTimeout?: boolean;
  /** Ends the run as `OutOfTime` after this time, even if the budget has more. */
  readonly maxMs?: number;
  /** Another install of the project, in place of the head's. */
  readonly runner?: TestRunner;
}

/** Identifies one of the repository's projects. */
interface ProjectScope {
  /** The name that users see. */
  readonly name: string;
  /** The repository's root is `''`. */
  readonly folder: string;
  /** Whether the file belongs to this project and to no other. */
  owns(path: string): boolean;
  /** How the project was set up. */
  readonly recipe?: Recipe;
}

const WHOLE_REPOSITORY: ProjectScope = { name: '.', folder: '', owns: () => true };

/** An installed project whose suite has run. Further runs go one at a time, within the budget. */
export interface TestedProject extends ProjectScope {
  /** Identifies the project, since `withBudget` makes copies of this object. */
  readonly id: symbol;
  readonly change: Change;
  readonly runner: TestRunner;
  /** The run of the whole suite on the head, with the coverage of the changed code. */
  readonly suite: TestRun;
  /** Set if that run did not fit in the budget, and the runner can select tests. */
  readonly progress?: SuiteProgress;
  /** Says which of the project's tests that run left out, as whole sentences. */
  readonly unrun?: readonly string[];
  /** Its own type and migration checks, to which no patch may add an error. */
  readonly ownChecks?: ProjectChecks;
  /** Its tests can reach nothing outside the sandbox. */
  readonly isIsolated?: boolean;
  /** The project's changed files, tests aside, in a language that its tests can check. */
  readonly code: readonly ChangedFile[];
  /** Functions in `code` that an earlier push has searched, and that the comparison leaves out. */
  readonly searchedBefore?: readonly (ChangedFunction & LineRange)[];
  /** Throws `OutOfTime` if the budget has too little time left for the run. */
  run(request: TestRunOptions, priority?: BudgetPriority): Promise<TestRun>;
  /** Runs several times in a row. With `keepFiles`, each run sees the files that the last left. */
  repeat(request: TestRunOptions, times: number, priority?: BudgetPriority): Promise<TestRun[]>;
  /** Undefined if the runner has no sandbox for scripts. */
  runScript(
    request: Omit<ScriptRequest, 'timeoutMs'>,
    priority: BudgetPriority,
  ): Promise<CommandResult | undefined>;
  /** Runs one of `ownChecks`. Throws `OutOfTime` if it does not end within the budget. */
  runCheck(check: ProjectCheck, overlay: readonly FileWrite[]): Promise<CheckRun>;
  /** The file writes that turn the head into the base. */
  baseOverlay(): Promise<FileWrite[]>;
  /** A copy of this project whose runs are limited by another budget. */
  withBudget(budget: Budget): TestedProject;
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

/** Returns `OutOfTime` instead of throwing it, so that the rest of the review can go on. */
export async function catchOutOfTime<Result>(work: Promise<Result>): Promise<Result | OutOfTime> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof OutOfTime) return error;
    throw error;
  }
}

export interface TestedProjectOptions {
  readonly change: Change;
  readonly runner: TestRunner;
  readonly budget: Budget;
  readonly testTimeoutMs: number;
  readonly place?: ProjectScope;
}

/** Runs the suite on the head. Every later run is compared with that one. */
export async function openTestedProject(options: TestedProjectOptions): Promise<TestedProject> {
  const { change, runner, testTimeoutMs, place = WHOLE_REPOSITORY } = options;
  const code = changedCodeOf({ change, runner, owns: place.owns });
  const { suite, progress } = await runHeadSuite({
    ...options,
    owns: place.owns,
    settings: {
      coverage: code.map(({ path }) => path),
      coverageByTest: true,
      perTestTimeoutMs: testTimeoutMs,
    },
  });

  // No test that ends takes longer than the whole suite, so later runs can use a shorter timeout.
  const hangs = suite.results.filter(({ failure }) => failure?.kind === 'hang').length;
  const suiteMs = Math.max(0, suite.milliseconds - hangs * testTimeoutMs);
  const hangMs = Math.min(testTimeoutMs, Math.max(MIN_HANG_TIMEOUT_MS, 3 * suiteMs));
  const wholeRunMs = suite.ending === 'timed-out' ? Infinity : suiteMs * SUITE_MARGIN;

  const enqueue = pLimit(1);
  const baseOverlay = memoize(() => readBaseOverlay(change));

  function runsWithin(
    budget: Budget,
  ): Pick<TestedProject, 'run' | 'repeat' | 'runScript' | 'runCheck'> {
    async function run(request: TestRunOptions, priority: BudgetPriority = 'reserved') {
      const { runner: chosen = runner, maxMs = Infinity, ...testRequest } = request;
      const timeoutMs = Math.floor(Math.min(budget.remainingMs(priority), maxMs));
      const neededMs = request.select && !runner.alwaysRunsAll ? MIN_RUN_MS : wholeRunMs;
      if (timeoutMs < neededMs) throw new OutOfTime();
      const perTestTimeoutMs = request.useFullTimeout ? testTimeoutMs : hangMs;
      const result = await chosen.run({ ...testRequest, perTestTimeoutMs, timeoutMs });
      if (result.ending === 'timed-out') throw new OutOfTime();
      return result;
    }

    async function repeat(request: TestRunOptions, times: number, priority?: BudgetPriority) {
      const runs: TestRun[] = [];
      while (runs.length < times) {
        const keepFiles = request.keepFiles && runs.length > 0;
        runs.push(await run({ ...request, keepFiles }, priority));
      }
      return runs;
    }

    async function runScript(request: Omit<ScriptRequest, 'timeoutMs'>, priority: BudgetPriority) {
      const timeoutMs = Math.min(budget.remainingMs(priority), testTimeoutMs);
      if (budget.remainingMs(priority) < MIN_RUN_MS) throw new OutOfTime();
      return runner.runScript?.({ ...request, timeoutMs });
    }

    async function runCheck(check: ProjectCheck, overlay: readonly FileWrite[]) {
      const timeoutMs = budget.remainingMs('reserved');
      if (timeoutMs < MIN_RUN_MS) throw new OutOfTime();
      const base = change.base && (await baseOverlay());
      const result = await check.run({ overlay, baseOverlay: base, timeoutMs });
      if (result.ending === 'timed-out') throw new OutOfTime();
      return result;
    }

    return {
      runCheck: (...args) => enqueue(runCheck, ...args),
      runScript: (...args) => enqueue(runScript, ...args),
      run: (...args) => enqueue(run, ...args),
      repeat: (...args) => enqueue(repeat, ...args),
    };
  }
  return {
    ...place,
    ...runsWithin(options.budget),
    id: Symbol(place.name),
    change,
    runner,
    suite,
    progress,
    code,
    baseOverlay,
    withBudget(this: TestedProject, budget) {
      return { ...this, ...runsWithin(budget) };
    },
  };
}

/** All of a project's changed code. In a shard or after a push, its `code` holds only some. */
export function changedCodeOf({
  change,
  runner,
  owns,
}: Pick<TestedProject, 'change' | 'runner' | 'owns'>): ChangedFile[] {
  return change.files.filter(
    ({ path }) => owns(path) && runner.canCheck(path) && !isTestFile(path),
  );
}

/** The file writes that turn the head into the base. */
export async function readBaseOverlay({ base, touchedPaths }: Change): Promise<FileWrite[]> {
  const writes = await Promise.all(
    touchedPaths.map(async (path) => ({ path, state: await base?.read(path) })),
  );
  // Removals go first, because a folder on the head may be a file on the base.
  return [...writes.filter(({ state }) => !state), ...writes.filter(({ state }) => state)];
}
