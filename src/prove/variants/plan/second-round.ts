import { groupBy } from '../../../core/group-by.js';
import { functionLinesRun } from '../affected-code.js';
import type { VariantResult } from '../variant-result.js';
import { editRowCount } from './growth-edits.js';
import { editsOf, identityOf, type PlanContext } from './plan-variants.js';
import { applyEdit, type PlannedVariant } from './variant.js';

/** Adds rows for each request whose SQL has changed, since only those can have gained a query. */
export async function planGrowths(
  results: readonly VariantResult[],
  { writer }: PlanContext,
): Promise<PlannedVariant[]> {
  const changed = results.filter(({ variant, base, head }) => {
    const [old, current] = [base.get(0), head.get(0)];
    const isRead =
      variant.request?.method === 'GET' && old?.status === 200 && current?.status === 200;
    return isRead && old.queries.digest !== current.queries.digest;
  });
  const growths = [...groupBy(changed, ({ variant }) => variant.seed)].map(
    async ([seed, [{ variant }]]) =>
      (seed ? await editRowCount(variant, seed, writer) : []).map((edit) =>
        applyEdit(variant, edit),
      ),
  );
  return (await Promise.all(growths)).flat();
}

/** The edits that did not fit in the first round, and those of variants that ran new lines. */
export function planFurtherEdits(
  results: readonly VariantResult[],
  context: PlanContext,
): PlannedVariant[] {
  const seen = new Set<string>();
  const parents = results
    .toSorted((a, b) => a.variant.rank - b.variant.rank)
    .filter(({ variant, coverage, head }) => {
      const lines = functionLinesRun(context.affected, coverage, variant.key);
      const isNew = lines.some((line) => !seen.has(line));
      for (const line of lines) seen.add(line);
      const isServed = [...head.values()].every(({ status = 0, error }) => status < 400 && !error);
      return variant.edits.length === 0 || (isNew && isServed);
    });
  const entering = results
    .filter(
      ({ variant, coverage }) =>
        functionLinesRun(context.affected, coverage, variant.key).length > 0,
    )
    .map(({ variant }) => variant.seed);
  const informed = { ...context, entering: new Set([...context.entering, ...entering]) };
  const done = new Set(results.map(({ variant }) => identityOf(variant)));
  return parents
    .flatMap(({ variant }) => editsOf(variant, informed))
    .filter((it) => !done.has(identityOf(it)));
}
