import { groupBy } from '../../core/group-by.js';
import type { BaseRunners } from '../base-runners.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { causeOf, failureOf, without } from '../test-outcomes.js';
import { catchOutOfTime, OutOfTime, type TestedProject } from '../tested-project.js';
import { type BaseOutcome, runOnBase } from './base-outcomes.js';

/** Up to this many failures are each confirmed. Repeating more can take as long as a suite. */
const MAX_UNSAMPLED = 32;
const SAMPLE_SIZE = 16;
const MAX_FOR_ONE_CAUSE = 3;

interface SampledFailures {
  /** The failures to confirm by repeating them: all if they are few, or else some of each cause. */
  readonly sample: string[];
  readonly unsampled: BrokenTest[];
  /** The failures that one run of the base has already shown to be old. */
  readonly old: readonly BaseOutcome[];
}

export async function sampleFailures(
  project: TestedProject,
  bases: BaseRunners,
  ids: readonly string[],
): Promise<SampledFailures> {
  if (ids.length <= MAX_UNSAMPLED) return { sample: [...ids], unsampled: [], old: [] };
  const found = await catchOutOfTime(lookForOldFailures(project, bases, ids));
  const outcomes = found instanceof OutOfTime ? [] : found;
  const old = outcomes.filter(({ onBase }) => onBase === 'fails');
  const onBase = new Map(outcomes.map((outcome) => [outcome.id, outcome.onBase]));

  const suspected = ids.filter((id) => onBase.get(id) !== 'fails');
  const sample = suspected.length > MAX_UNSAMPLED ? someOfEachCause(project, suspected) : suspected;
  const unsampled = without(suspected, sample).flatMap((id): BrokenTest[] => {
    const failure = failureOf(project.suite, id);
    return failure
      ? [{ id, failure, passesOnBase: onBase.get(id) !== 'new', needsSuite: false }]
      : [];
  });
  return { sample, unsampled, old };
}

/**
 * Runs the base's suite if some of a sample fail there. A test is old only if it fails in that run
 * itself, since a regression can have the same error as hundreds of old failures.
 */
async function lookForOldFailures(
  project: TestedProject,
  { inHeadInstall, inOwnInstall }: BaseRunners,
  ids: readonly string[],
): Promise<BaseOutcome[]> {
  const base = inOwnInstall ? await inOwnInstall() : inHeadInstall;
  if (!base) return [];
  const sampled = await runOnBase(project, base, someOfEachCause(project, ids), false);
  const hasOld = sampled.some(({ onBase }) => onBase === 'fails');
  return hasOld ? runOnBase(project, base, ids, true) : [];
}

function someOfEachCause({ suite }: TestedProject, ids: readonly string[]): string[] {
  const causes = [...groupBy(ids, (id) => causeOf(failureOf(suite, id))).values()];
  const turns = Array.from({ length: MAX_FOR_ONE_CAUSE }, (_, turn) =>
    causes.flatMap((group) => group[turn] ?? []),
  );
  return turns.flat().slice(0, SAMPLE_SIZE);
}
