import type { Budget } from '../../agent/budget.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { TestRequest, TestRun, TestRunner } from '../../core/ports/tests.js';
import type { Change } from '../../core/records/change.js';
import { findTestFiles } from '../../toolchains/discovery/test-files.js';
import { TOOLCHAINS } from '../../toolchains/table.js';
import { groupRelatedTests } from '../reach/related-tests.js';
import { without } from '../test-outcomes.js';
import { mergeRuns } from './merge-runs.js';

/** A run with less time than this would hardly start. */
export const MIN_RUN_MS = 3000;

/** A suite is taken to fit if it would at this pace, which few suites are slower than. */
const SLOW_PACE = { startMs: 45_000, perFileMs: 2000 };
/** The nearest tests may run twice, so they are limited to this share of the files and the time. */
const NEAREST_SHARE = 0.1;
const MIN_BATCH_FILES = 4;
/** The suite's share of the time while related tests may still be waiting for their turn. */
const SHARE_BEFORE_RELATED = 0.75;
/** A run's share of the time once there are failures to confirm and blame. */
const SHARE_AFTER_FAILURE = 0.5;

const TEST_FILES = Object.values(TOOLCHAINS).flatMap(({ testFiles }) => testFiles);

export interface HeadSuiteRequest {
  readonly change: Change;
  readonly runner: TestRunner;
  readonly budget: Budget;
  owns(path: string): boolean;
  readonly settings: Pick<TestRequest, 'coverage' | 'coverageByTest' | 'perTestTimeoutMs'>;
}

/** How far a suite got that did not fit in the budget, in test files. */
export interface SuiteProgress {
  readonly files: number;
  /** The files that can reach the change, and how many of those ran to their end. */
  readonly related: number;
  readonly relatedDone: number;
}

export interface HeadSuite {
  readonly suite: TestRun;
  readonly progress?: SuiteProgress;
}

/**
 * Runs the suite on the head. One that fits in the budget runs whole and in the project's own
 * order, since tests may depend on each other. Any other runs in parts, nearest the change first.
 */
export async function runHeadSuite(request: HeadSuiteRequest): Promise<HeadSuite> {
  const { change, runner, budget } = request;
  if (runner.alwaysRunsAll) return { suite: await runPart(request, budget.remainingMs()) };

  let parts: TestRun[] = [];
  const availableMs = budget.remainingMs();
  const { length } = runner.testFiles ?? (await listOwnSources(request)).filter(isTestFile);
  const mayNotFit = SLOW_PACE.startMs + SLOW_PACE.perFileMs * length > availableMs;
  let plan = mayNotFit && change.base ? await planParts(request) : undefined;
  const nearest = plan?.batches[0];
  if (nearest && nearest.length < (plan?.files ?? 0)) {
    const run = await runPart(request, availableMs, { select: nearest });
    if (run.ending !== 'broken') parts.push(completing(run, nearest));
  }

  // Repeating the nearest tests costs little if they were quick.
  if (parts.every(({ milliseconds }) => milliseconds < availableMs * NEAREST_SHARE)) {
    const isWaiting = !plan || plan.batches.length > parts.length;
    const share = Math.min(shareAfter(parts), isWaiting ? SHARE_BEFORE_RELATED : 1);
    const whole = await runPart(request, budget.remainingMs() * share);
    if (whole.ending !== 'timed-out') return { suite: whole };
    // A test's result in the project's own order counts, and not its result among the nearest.
    const known = new Set(whole.results.map(({ id }) => id));
    const others = (part: TestRun) => part.results.filter(({ id }) => !known.has(id));
    parts = [...parts.map((part) => ({ ...part, results: others(part) })), whole];
  }
  plan ??= await planParts(request);
  return finishInParts(request, plan, parts);
}

interface PartsPlan {
  readonly files: number;
  /** The related test files, nearest first. */
  readonly batches: readonly (readonly string[])[];
}

async function listOwnSources({ change, runner, owns }: HeadSuiteRequest): Promise<string[]> {
  return (await change.head.paths()).filter((path) => runner.canCheck(path) && owns(path));
}

async function planParts(request: HeadSuiteRequest): Promise<PartsPlan> {
  const { change, runner } = request;
  const files =
    runner.testFiles ??
    (await findTestFiles(
      change.head,
      await listOwnSources(request),
      TEST_FILES,
      change.touchedPaths,
    ));
  // A runner keeps its own order within a batch, so the first batches are the smallest.
  const batches: string[][] = [];
  let size = Math.max(MIN_BATCH_FILES, Math.floor(files.length * NEAREST_SHARE));
  for (const group of await groupRelatedTests(change, files)) {
    for (; group.length > 0; size *= 2) batches.push(group.splice(0, size));
  }
  return { files: files.length, batches };
}

/** Runs the related tests that have not run yet, and then all others, while there is time. */
async function finishInParts(
  request: HeadSuiteRequest,
  { files, batches }: PartsPlan,
  earlier: readonly TestRun[],
): Promise<HeadSuite> {
  const parts = [...earlier];
  const completed = () => parts.flatMap(({ completedFiles = [] }) => completedFiles);
  let ending: TestRun['ending'] = 'timed-out';

  for (const batch of [...batches, undefined]) {
    const select = batch && without(batch, completed());
    if (select?.length === 0) continue;
    const timeoutMs = request.budget.remainingMs() * shareAfter(parts);
    if (timeoutMs < MIN_RUN_MS) break;
    const ids = parts.flatMap(({ results }) => results.map(({ id }) => id));
    const run = await runPart(request, timeoutMs, { select, skip: [...completed(), ...ids] });
    parts.push(completing(run, select));
    if (run.ending === 'finished' && select) continue;
    ending = run.ending;
    break;
  }

  const related = batches.flat();
  const relatedDone = related.length - without(related, completed()).length;
  const progress = { files, related: related.length, relatedDone };
  return { suite: mergeRuns(parts, ending), ...(ending === 'timed-out' && { progress }) };
}

function shareAfter(parts: readonly TestRun[]): number {
  const hasFailure = parts.some(({ results }) => results.some(({ failure }) => failure));
  return hasFailure ? SHARE_AFTER_FAILURE : 1;
}

function completing(run: TestRun, selected: readonly string[] | undefined): TestRun {
  return run.ending === 'finished' ? { ...run, completedFiles: selected } : run;
}

async function runPart(
  { runner, settings }: HeadSuiteRequest,
  timeoutMs: number,
  part: Pick<TestRequest, 'select' | 'skip'> = {},
): Promise<TestRun> {
  const run = await runner.run({
    ...settings,
    ...part,
    timeoutMs: Math.max(Math.floor(timeoutMs), 1),
  });
  // The test that was running when the time was up did not really hang.
  const wasInterrupted = run.ending === 'timed-out' && run.results.at(-1)?.failure?.kind === 'hang';
  return wasInterrupted ? { ...run, results: run.results.slice(0, -1) } : run;
}
