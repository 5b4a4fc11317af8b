import type { Priority } from '../agent/budget.js';
import type { TestRun } from '../core/ports/tests.js';
import type { BaseRunner } from './base-runs.js';
import { type Lab, OutOfTime, REPEATS, unlessOutOfTime } from './lab.js';
import { errorName, failureOf, outcomeOf } from './outcomes.js';

/**
 * Runs on each side. A test that fails half the time is mistaken for a regression once in 32 tries
 * with three runs, once in 512 with five, and once in eight million with twelve.
 */
const RUNS = { quick: 5, quickAndNew: 8, doubtful: 12 };
/** The time allowed for the runs beyond the three that are required. */
const EXTRA_MS = { quick: 10_000, doubtful: 90_000 };

/** A test that has failed twice on the head and, if it has a `baseId`, passed once on the base. */
export interface Candidate {
  readonly id: string;
  readonly baseId?: string;
}

export interface RepeatRequest {
  readonly candidates: readonly Candidate[];
  readonly base: BaseRunner;
  readonly needsSuite: boolean;
  /** Whether the test may be flaky, given the tests found to be inconsistent so far. */
  isDoubtful(id: string, unsteady: readonly string[]): boolean;
}

/**
 * `flaky`: the test also passed on the head. `flaky-on-base`: it also failed on the base.
 * `varies`: it was skipped, was not found or failed in another way.
 */
export type RepeatVerdict = 'steady' | 'flaky' | 'unsteady-base' | 'varies';

export interface Repeats {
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
export async function repeatOnBothSides(lab: Lab, request: RepeatRequest): Promise<Repeats> {
  const verdicts = new Map<string, RepeatVerdict>(
    request.candidates.map(({ id }) => [id, 'steady']),
  );
  const state: RepeatState = { verdicts, runs: { head: 2, base: 1 }, lastSide: 'base', extraMs: 0 };

  for (let next = planRun(request, state); ; next = planRun(request, state)) {
    const { side, due, isDoubtful, wantedRuns, allowedMs } = next;
    if (due.length === 0 || state.runs[side] >= wantedRuns)
      return { verdicts, isThorough: isDoubtful };
    const isExtra = state.runs[side] >= REPEATS;
    if (isExtra && state.extraMs > allowedMs) break;

    const work = runSide(lab, request, side, due, isExtra ? 'ordinary' : 'reserved');
    const run = await (isExtra ? unlessOutOfTime(work) : work);
    if (run instanceof OutOfTime) break;
    record(lab, request, state, next, run);
  }
  return { verdicts, isThorough: false };
}

function planRun(request: RepeatRequest, { verdicts, runs, lastSide }: RepeatState) {
  const having = (...wanted: RepeatVerdict[]): Candidate[] =>
    request.candidates.filter(({ id }) => wanted.some((verdict) => verdict === verdicts.get(id)));
  // A test that is flaky on the base keeps running on the head, where it may still pass.
  const head = having('steady', 'unsteady-base');
  const base = having('steady').filter(({ baseId }) => baseId !== undefined);
  const unsteady = having('flaky', 'unsteady-base').map(({ id }) => id);
  const isDoubtful = head.some(
    ({ id }) => unsteady.includes(id) || request.isDoubtful(id, unsteady),
  );
  // On a tie the same side runs again, or one would get only odd hash seeds and the other even.
  const isBehind = runs.base < runs.head || (runs.base === runs.head && lastSide === 'base');
  const side: Side = isBehind && base.length > 0 ? 'base' : 'head';
  const usualRuns = base.length > 0 ? RUNS.quick : RUNS.quickAndNew;
  return {
    side,
    due: { head, base }[side],
    isDoubtful,
    wantedRuns: isDoubtful ? RUNS.doubtful : usualRuns,
    allowedMs: isDoubtful ? EXTRA_MS.doubtful : EXTRA_MS.quick,
  };
}

function record(
  lab: Lab,
  { needsSuite }: RepeatRequest,
  state: RepeatState,
  { side, due }: ReturnType<typeof planRun>,
  run: TestRun,
): void {
  for (const test of due) {
    const verdict = side === 'head' ? onHead(lab, run, test, needsSuite) : onBase(run, test);
    if (verdict) state.verdicts.set(test.id, verdict);
  }
  state.extraMs = (state.runs[side] >= REPEATS ? state.extraMs : 0) + run.milliseconds;
  state.runs[side] += 1;
  state.lastSide = side;
}

function runSide(
  lab: Lab,
  { base, needsSuite }: RepeatRequest,
  side: Side,
  due: readonly Candidate[],
  priority: Priority,
): Promise<TestRun> {
  const ids = due.map(({ id, baseId = id }) => (side === 'head' ? id : baseId));
  const select = needsSuite ? undefined : ids;
  return side === 'head' ? lab.run({ select }, priority) : base.run({ select, priority });
}

function onHead(
  { suite }: Lab,
  run: TestRun,
  { id }: Candidate,
  needsSuite: boolean,
): RepeatVerdict | undefined {
  const failure = failureOf(run, id);
  if (!failure) return outcomeOf(run, id) === 'passed' ? 'flaky' : 'varies';
  return needsSuite || errorName(failure) === errorName(failureOf(suite, id))
    ? undefined
    : 'varies';
}

function onBase(run: TestRun, { id, baseId = id }: Candidate): RepeatVerdict | undefined {
  const outcome = outcomeOf(run, baseId);
  if (outcome === 'passed') return undefined;
  return outcome === 'failed' ? 'unsteady-base' : 'varies';
}
