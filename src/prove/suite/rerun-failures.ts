import type { Priority } from '../../agent/budget.js';
import type { TestRun } from '../../core/ports/tests.js';
import type { BaseRunner } from '../base-runners.js';
import { type Lab, OutOfTime, REPEATS, unlessOutOfTime } from '../lab.js';
import { errorName, failureOf, outcomeOf, withoutCase } from '../outcomes.js';

/**
 * Runs on each side. A test that fails half the time is mistaken for a regression once in 32 tries
 * with three runs, once in 512 with five, and once in eight million with twelve.
 */
const RUNS = { quick: 5, quickAndNew: 8, maybeFlaky: 12 };
/** The time allowed for the runs beyond the three that are required. */
const EXTRA_MS = { quick: 10_000, maybeFlaky: 90_000 };

/** A test that has failed twice on the head and, if it has a `baseId`, passed once on the base. */
export interface SuspectedFailure {
  readonly id: string;
  readonly baseId?: string;
}

export interface RepeatRequest {
  readonly candidates: readonly SuspectedFailure[];
  readonly base: BaseRunner;
  readonly needsSuite: boolean;
  /** Whether the test may be flaky, given the tests found to be inconsistent so far. */
  mayBeFlaky(id: string, inconsistent: readonly string[]): boolean;
}

/**
 * `flaky`: the test also passed on the head. `flaky-on-base`: it also failed on the base.
 * `varies`: it was skipped, was not found or failed in another way.
 */
export type RepeatVerdict = 'consistent' | 'flaky' | 'flaky-on-base' | 'varies';

export interface RepeatResults {
  readonly verdicts: ReadonlyMap<string, RepeatVerdict>;
  /** Whether there was time for all the runs that a possibly flaky test needs. */
  readonly isThorough: boolean;
}

type Side = 'head' | 'base';

interface RepeatState {
  readonly verdicts: Map<string, RepeatVerdict>;
  readonly runs: Record<Side, number>;
  lastSide: Side;
  /** The time that the extra runs would have taken after one more like the last. */
  extraMs: number;
}

/** Alternates between head and base, so that a period of high machine load affects both. */
export async function repeatOnBothSides(
  project: Lab,
  request: RepeatRequest,
): Promise<RepeatResults> {
  const verdicts = new Map<string, RepeatVerdict>(
    request.candidates.map(({ id }) => [id, 'consistent']),
  );
  const state: RepeatState = { verdicts, runs: { head: 2, base: 1 }, lastSide: 'base', extraMs: 0 };

  for (let next = planRun(request, state); ; next = planRun(request, state)) {
    const { side, pending, mayBeFlaky, wantedRuns, allowedMs } = next;
    const isDone = pending.length === 0 || state.runs[side] >= wantedRuns;
    if (isDone) return { verdicts, isThorough: mayBeFlaky };
    const isExtra = state.runs[side] >= REPEATS;
    if (isExtra && state.extraMs > allowedMs) break;

    const work = runSide(project, request, side, pending, isExtra ? 'ordinary' : 'reserved');
    const run = await (isExtra ? unlessOutOfTime(work) : work);
    if (run instanceof OutOfTime) break;
    recordRun(project, request, state, next, run);
  }
  return { verdicts, isThorough: false };
}

function planRun(request: RepeatRequest, { verdicts, runs, lastSide }: RepeatState) {
  const withVerdict = (...wanted: RepeatVerdict[]): SuspectedFailure[] =>
    request.candidates.filter(({ id }) => wanted.some((verdict) => verdict === verdicts.get(id)));
  // A test that is flaky on the base keeps running on the head, where it may still pass.
  const head = withVerdict('consistent', 'flaky-on-base');
  const base = withVerdict('consistent').filter(({ baseId }) => baseId !== undefined);
  const inconsistent = withVerdict('flaky', 'flaky-on-base').map(({ id }) => id);
  const mayBeFlaky = head.some(
    ({ id }) => inconsistent.includes(id) || request.mayBeFlaky(id, inconsistent),
  );
  // On a tie the same side runs again, or one would get only odd hash seeds and the other even.
  const isBehind = runs.base < runs.head || (runs.base === runs.head && lastSide === 'base');
  const side: Side = isBehind && base.length > 0 ? 'base' : 'head';
  const usualRuns = base.length > 0 ? RUNS.quick : RUNS.quickAndNew;
  return {
    side,
    pending: { head, base }[side],
    mayBeFlaky,
    wantedRuns: mayBeFlaky ? RUNS.maybeFlaky : usualRuns,
    allowedMs: mayBeFlaky ? EXTRA_MS.maybeFlaky : EXTRA_MS.quick,
  };
}

function recordRun(
  project: Lab,
  { needsSuite }: RepeatRequest,
  state: RepeatState,
  { side, pending }: ReturnType<typeof planRun>,
  run: TestRun,
): void {
  for (const test of pending) {
    const verdict =
      side === 'head' ? verdictOnHead(project, run, test, needsSuite) : verdictOnBase(run, test);
    if (verdict) state.verdicts.set(test.id, verdict);
  }
  state.extraMs = (state.runs[side] >= REPEATS ? state.extraMs : 0) + run.milliseconds;
  state.runs[side] += 1;
  state.lastSide = side;
}

function runSide(
  project: Lab,
  { base, needsSuite }: RepeatRequest,
  side: Side,
  pending: readonly SuspectedFailure[],
  priority: Priority,
): Promise<TestRun> {
  const ids = pending.map(({ id, baseId = id }) => (side === 'head' ? id : baseId));
  const select = needsSuite ? undefined : ids;
  return side === 'head' ? project.run({ select }, priority) : base.run({ select, priority });
}

function verdictOnHead(
  { suite }: Lab,
  run: TestRun,
  { id }: SuspectedFailure,
  needsSuite: boolean,
): RepeatVerdict | undefined {
  const failure = failureOf(run, id);
  if (!failure) return outcomeOf(run, id) === 'passed' ? 'flaky' : 'varies';
  const isSameError = errorName(failure) === errorName(failureOf(suite, id));
  return needsSuite || isSameError ? undefined : 'varies';
}

function verdictOnBase(
  run: TestRun,
  { id, baseId = id }: SuspectedFailure,
): RepeatVerdict | undefined {
  const outcome = outcomeOf(run, baseId);
  if (outcome === 'passed') return undefined;
  return outcome === 'failed' ? 'flaky-on-base' : 'varies';
}

/**
 * Reruns failed tests without the rest of the suite. An id with a random value or a time matches
 * nothing in a second run, so it is replaced by the test's function, group or file.
 */
export async function rerunAlone(
  project: Lab,
  ids: readonly string[],
): Promise<Map<string, TestRun>> {
  const runs = new Map<string, TestRun>();
  let waiting = [...ids];
  while (waiting.length > 0) {
    const run = await project.run({ select: waiting });
    const wider = new Set<string>();
    for (const id of waiting) {
      const parent = outcomeOf(run, id) === 'absent' ? parentOf(id) : undefined;
      if (parent) wider.add(parent);
      else runs.set(id, run);
    }
    waiting = [...wider].filter((id) => !runs.has(id));
  }
  return runs;
}

function parentOf(id: string): string | undefined {
  if (withoutCase(id) !== id) return withoutCase(id);
  // Go joins a subtest's name with a slash.
  return /^(.*_test\.go::.*)\/[^/]*$/s.exec(id)?.[1] ?? /^(.*)::/s.exec(id)?.[1];
}
