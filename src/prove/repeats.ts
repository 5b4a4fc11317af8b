import type { TestRun } from '../core/ports/tests.js';
import type { BaseRunner } from './base-runs.js';
import { type Lab, OutOfTime, REPEATS, unlessOutOfTime } from './lab.js';
import { errorName, failureOf, outcomeOf, withoutCase } from './outcomes.js';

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
  const { candidates, base, needsSuite } = request;
  const verdicts = new Map<string, RepeatVerdict>(candidates.map(({ id }) => [id, 'steady']));
  const state: RepeatState = { verdicts, runs: { head: 2, base: 1 }, lastSide: 'base', extraMs: 0 };

  /** Makes one run and records its verdicts. Only an extra run may run out of time. */
  async function runSide(side: Side, due: readonly Candidate[], isExtra: boolean) {
    const ids = due.map(({ id, baseId = id }) => (side === 'head' ? id : baseId));
    const select = needsSuite ? undefined : ids;
    const priority = isExtra ? 'ordinary' : 'reserved';
    const work = side === 'head' ? lab.run({ select }, priority) : base.run({ select, priority });
    const run = await (isExtra ? unlessOutOfTime(work) : work);
    if (run instanceof OutOfTime) return run;
    for (const test of due) {
      const verdict = side === 'head' ? onHead(lab, run, test, needsSuite) : onBase(run, test);
      if (verdict) verdicts.set(test.id, verdict);
    }
    return run;
  }

  while (true) {
    const { side, due, isDoubtful, wantedRuns, allowedMs } = planRun(request, state);
    const isDone = due.length === 0 || state.runs[side] >= wantedRuns;
    if (isDone) return { verdicts, isThorough: isDoubtful };
    const isExtra = state.runs[side] >= REPEATS;
    if (isExtra && state.extraMs > allowedMs) break;

    const run = await runSide(side, due, isExtra);
    if (run instanceof OutOfTime) break;
    state.extraMs = (isExtra ? state.extraMs : 0) + run.milliseconds;
    state.runs[side] += 1;
    state.lastSide = side;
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

function onHead(
  { suite }: Lab,
  run: TestRun,
  { id }: Candidate,
  needsSuite: boolean,
): RepeatVerdict | undefined {
  const failure = failureOf(run, id);
  if (!failure) return outcomeOf(run, id) === 'passed' ? 'flaky' : 'varies';
  const isSameError = errorName(failure) === errorName(failureOf(suite, id));
  return needsSuite || isSameError ? undefined : 'varies';
}

function onBase(run: TestRun, { id, baseId = id }: Candidate): RepeatVerdict | undefined {
  const outcome = outcomeOf(run, baseId);
  if (outcome === 'passed') return undefined;
  return outcome === 'failed' ? 'unsteady-base' : 'varies';
}

/**
 * Reruns failed tests without the rest of the suite. An id with a random value or a time matches
 * nothing in a second run, so it is replaced by the test's function, group or file.
 */
export async function repeatAlone(lab: Lab, ids: readonly string[]): Promise<Map<string, TestRun>> {
  const runs = new Map<string, TestRun>();
  let waiting = [...ids];
  while (waiting.length > 0) {
    const run = await lab.run({ select: waiting });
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
