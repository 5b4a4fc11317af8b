import type { TestRun } from '../../core/ports/tests.js';
import { languageOf } from '../../syntax/languages.js';
import type { BaseRunner } from '../base-runners.js';
import { errorName, failureOf, fileOf, outcomeOf, withoutParams } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, REQUIRED_RUNS, type TestedProject } from '../tested-project.js';
import type { BaseOutcome } from './base-outcomes.js';

/**
 * Runs on each side. A test that fails half the time is mistaken for a regression once in 32 tries
 * with three runs, once in 512 with five, and once in eight million with twelve.
 */
const RUNS = { quick: 5, quickAndNew: 8, maybeFlaky: 12 };
/** The time allowed for the runs beyond the three that are required. */
const EXTRA_MS = { quick: 10_000, maybeFlaky: 90_000 };

export interface RepeatRequest {
  readonly project: TestedProject;
  /** Tests that have failed twice on the head and, with a `baseId`, passed once on the base. */
  readonly candidates: readonly BaseOutcome[];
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

interface RepeatState extends RepeatRequest {
  readonly verdicts: Map<string, RepeatVerdict>;
  readonly runs: Record<Side, number>;
  lastSide: Side;
  /** The time that the extra runs would have taken after one more like the last. */
  extraMs: number;
}

/** Alternates between head and base, so that a period of high machine load affects both. */
export async function repeatOnBothSides(request: RepeatRequest): Promise<RepeatResults> {
  const { candidates } = request;
  const verdicts = new Map<string, RepeatVerdict>(candidates.map(({ id }) => [id, 'consistent']));
  const runs = { head: 2, base: 1 };
  const state: RepeatState = { ...request, verdicts, runs, lastSide: 'base', extraMs: 0 };

  for (let next = planRun(state); ; next = planRun(state)) {
    const { side, pending, mayBeFlaky, wantedRuns, allowedMs } = next;
    const isDone = pending.length === 0 || runs[side] >= wantedRuns;
    if (isDone) return { verdicts, isThorough: mayBeFlaky };
    const isExtra = runs[side] >= REQUIRED_RUNS;
    if (isExtra && state.extraMs > allowedMs) break;

    const work = runAndRecord(state, side, pending);
    if ((await (isExtra ? catchOutOfTime(work) : work)) instanceof OutOfTime) break;
  }
  return { verdicts, isThorough: false };
}

function planRun(state: RepeatState) {
  const { candidates, verdicts, runs, lastSide } = state;
  const withVerdict = (...wanted: RepeatVerdict[]): BaseOutcome[] =>
    candidates.filter(({ id }) => wanted.some((verdict) => verdict === verdicts.get(id)));
  // A test that is flaky on the base keeps running on the head, where it may still pass.
  const head = withVerdict('consistent', 'flaky-on-base');
  const base = withVerdict('consistent').filter(({ baseId }) => baseId !== undefined);
  const inconsistent = withVerdict('flaky', 'flaky-on-base').map(({ id }) => id);
  const mayBeFlaky = head.some(
    ({ id }) => inconsistent.includes(id) || state.mayBeFlaky(id, inconsistent),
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

async function runAndRecord(state: RepeatState, side: Side, tests: readonly BaseOutcome[]) {
  const { project, base, needsSuite } = state;
  const isExtra = state.runs[side] >= REQUIRED_RUNS;
  const priority = isExtra ? 'ordinary' : 'reserved';
  const ids = tests.map(({ id, baseId = id }) => (side === 'head' ? id : baseId));
  const select = needsSuite ? undefined : ids;
  const work = side === 'head' ? project.run({ select }, priority) : base.run({ select, priority });
  const run = await work;

  for (const { id, baseId = id } of tests) {
    const verdict = side === 'head' ? verdictOnHead(state, run, id) : verdictOnBase(run, baseId);
    if (verdict !== 'consistent') state.verdicts.set(id, verdict);
  }
  state.extraMs = (isExtra ? state.extraMs : 0) + run.milliseconds;
  state.runs[side] += 1;
  state.lastSide = side;
}

function verdictOnHead(request: RepeatRequest, run: TestRun, id: string): RepeatVerdict {
  const failure = failureOf(run, id);
  if (!failure) return outcomeOf(run, id) === 'passed' ? 'flaky' : 'varies';
  const isSameError = errorName(failure) === errorName(failureOf(request.project.suite, id));
  return request.needsSuite || isSameError ? 'consistent' : 'varies';
}

function verdictOnBase(run: TestRun, id: string): RepeatVerdict {
  const outcome = outcomeOf(run, id);
  if (outcome === 'passed') return 'consistent';
  return outcome === 'failed' ? 'flaky-on-base' : 'varies';
}

/**
 * Reruns failed tests without the rest of the suite. An id with a random value or a time matches
 * nothing in a second run, so it is replaced by the test's function, group or file.
 */
export async function rerunAlone(
  project: TestedProject,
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
  if (withoutParams(id) !== id) return withoutParams(id);
  const parentTest = languageOf(fileOf(id))?.hasSlashSubtests && /^(.*::.*)\/[^/]*$/s.exec(id)?.[1];
  return parentTest || /^(.*)::/s.exec(id)?.[1];
}
