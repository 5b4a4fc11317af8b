import { groupBy } from '../../core/group-by.js';
import { interleave } from '../../core/interleave.js';
import type { Difference } from '../../core/records/comparison.js';

/** Empty, blank, negative, very large or unusual text: values that few callers pass. */
const EDGE_VALUE = /(['"]) ?\1|\[\]|\{\}|[(=,:] ?-\d|\d{6}|\\[xu]|\P{ASCII}/gu;
const FAILS = /^(raises |[45]\d\d\b)/;

/**
 * Puts first the behaviour changes that a user is likeliest to meet. Within each tier, the first row
 * of another route or function comes before the second of one.
 */
export function rankRows(rows: readonly Difference[]): Difference[] {
  const sorted = rows.toSorted((a, b) => tierOf(a) - tierOf(b) || oddnessOf(a) - oddnessOf(b));
  return [...groupBy(sorted, tierOf).values()].flatMap((tier) =>
    interleave([...groupBy(tier, (it) => it.route ?? `${it.path} ${it.function}`).values()]),
  );
}

function tierOf({ isLegal, isPublic, kind, before, after }: Difference): number {
  if (!isLegal || !isPublic) return 2;
  // A caller who got an error before, and still does, notices little.
  return kind === 'message' || (FAILS.test(before) && FAILS.test(after)) ? 1 : 0;
}

/** A call that used to work matters more than one that failed, and so does a simple one. */
function oddnessOf({ call, before }: Difference): number {
  const steps = call.split(/; |, (?:with|without|as) | \((?:with|without|as) /).length;
  return Math.log2(steps) + (call.match(EDGE_VALUE)?.length ?? 0) + 2 * Number(FAILS.test(before));
}
