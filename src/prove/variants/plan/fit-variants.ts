import { groupBy } from '../../../core/group-by.js';
import type { Recording } from '../recording.js';
import { identityOf } from './plan-variants.js';
import type { PlannedVariant } from './variant.js';

const MAX_PER_GROUP = 25;

export interface RoundLimits {
  /** The time for the tests of one side. */
  readonly sideMs: number;
  readonly maxVariants?: number;
}

type Group = [PlannedVariant, ...PlannedVariant[]];

/**
 * The best variants that fit, in groups that each run as one test. Requests that only read share
 * their set-up, which usually takes far longer than they do.
 */
export function fitVariants(
  variants: readonly PlannedVariant[],
  { sideMs, maxVariants }: RoundLimits,
  recording: Recording,
): { groups: Group[]; milliseconds: number } {
  const bestFirst = variants.toSorted((a, b) => a.rank - b.rank);
  const distinct = [...groupBy(bestFirst, identityOf).values()].map(([first]) => first);
  const groups: Group[] = [];
  const latest = new Map<string | undefined, Group>();
  let totalMs = 0;
  for (const variant of distinct.slice(0, maxVariants)) {
    const setUp = sharedSetUpOf(variant);
    const group = setUp === undefined ? undefined : latest.get(setUp);
    const isShared = group !== undefined && group.length < MAX_PER_GROUP;
    const costMs = costOf(variant, isShared, recording);
    const fits = totalMs + costMs <= sideMs && (isShared || groups.length < recording.maxTests);
    if (!fits && variant.rank > 0) continue;

    totalMs += costMs;
    if (isShared) {
      group.push(variant);
    } else {
      const own: Group = [variant];
      groups.push(own);
      latest.set(setUp, own);
    }
  }
  return { groups, milliseconds: totalMs };
}

function sharedSetUpOf(variant: PlannedVariant): string | undefined {
  const onlyReads = variant.request?.method === 'GET' && !variant.growth;
  return onlyReads
    ? `${identityOf({ ...variant, request: undefined })} ${variant.fixtures}`
    : undefined;
}

function costOf(
  { test, seed, growth }: PlannedVariant,
  isShared: boolean,
  recording: Recording,
): number {
  const testMs = recording.costOf(test);
  const requestMs = Math.min(testMs, seed?.outcome.milliseconds ?? 0);
  if (isShared) return requestMs;
  return growth ? testMs + 4 * requestMs : testMs;
}
