import { groupBy } from '../../../core/group-by.js';
import { interleave } from '../../../core/interleave.js';
import { isTestFile } from '../../../core/paths/file-roles.js';
import type { Difference } from '../../../core/records/comparison.js';
import type { TestedProject } from '../../tested-project.js';
import { type AffectedCode, changedLinesRun, functionLinesRun } from '../affected-code.js';
import { isUnseen, type PlanContext } from '../plan/plan-variants.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { VariantResult } from '../variant-result.js';
import { compareBodies } from './body-differences.js';
import { keepWellTyped } from './check-types.js';
import { groupKeyOf, intentOf, isUnedited } from './intent.js';
import { judgeRequest, type VariantVerdict } from './judge-request.js';
import { differingMembers } from './judge-snapshots.js';
import { judgeSteps } from './judge-steps.js';
import { isLegal, type JudgedResult, subjectOf, toDifference } from './to-difference.js';

const MAX_ROWS_PER_SUBJECT = { usual: 3, ofCalls: 5 };
const MAX_ROWS_ALIKE = 3;
const MAX_ROWS = 12;
const MAX_SUSPECTS = 12;

interface VariantDifferences {
  /** One for each cause, from its simplest variant. Those that may be bugs come first. */
  readonly differences: readonly Difference[];
  readonly differing: ReadonlySet<PlannedVariant>;
}

export async function findDifferences(
  project: TestedProject,
  context: PlanContext,
  results: readonly VariantResult[],
): Promise<VariantDifferences> {
  const judged = judgeAll(results, context.affected).filter((it) => isInChange(it, context));
  const isMeant = intentOf(project.change, context.affected, judged, results);
  const byCause = (all: readonly JudgedResult[]) => [
    ...groupBy(all.toSorted(simplestFirst), (it) => `${groupKeyOf(it)} ${isMeant(it)}`).values(),
  ];
  const urgencyOf = (it: JudgedResult) =>
    Number(it.verdict.kind === 'outcome') + Number(isMeant(it));
  const causes = byCause(judged).sort(([a], [b]) => urgencyOf(a) - urgencyOf(b));
  const legal = await keepWellTyped(project, context, causes);
  const distinct = withoutNeedlessRepeats(byCause(legal).map(([first]) => first));
  const suspects = distinct.filter((it) => it.verdict.kind !== 'outcome' && !isMeant(it));
  // The author knows of what the change's own tests show.
  const others = distinct
    .filter((it) => !suspects.includes(it))
    .sort((a, b) => Number(isMeant(a)) - Number(isMeant(b)));
  // A user is likelier to meet the first row of another route than the third of one.
  const bySubject = groupBy(others, ({ subject, variant }) => variant.repeatsCall ?? subject);
  const spread = interleave(
    [...bySubject.values()].map((it) =>
      it.slice(0, MAX_ROWS_PER_SUBJECT[it[0].variant.recorded ? 'ofCalls' : 'usual']),
    ),
  );
  // A new key shows in every response that holds its object, at any depth.
  const alike = groupBy(spread, ({ verdict }) =>
    verdict.cause.replace(/^\d{3} (?!\d{3}$)(.*\.)?| by .*/, ''),
  );
  const rows = interleave([...alike.values()].map((it) => it.slice(0, MAX_ROWS_ALIKE)));

  const chosen = [...suspects.slice(0, MAX_SUSPECTS), ...rows.slice(0, MAX_ROWS)];
  const differences = await Promise.all(chosen.map((it) => toDifference(it, context, isMeant(it))));
  return {
    differences: differences.flat(),
    differing: new Set(judged.map(({ variant }) => variant)),
  };
}

export function listDiffering(results: readonly VariantResult[], affected: AffectedCode) {
  return judgeAll(results, affected).map(({ variant }) => variant);
}

/** Those that repeat a call matter only if no lone call is confirmed, so one of each order is enough. */
function withoutNeedlessRepeats(distinct: readonly JudgedResult[]): JudgedResult[] {
  const byOrder = groupBy(distinct, (it) => it.variant.repeatsCall ?? it);
  return [...byOrder.values()].map(([first]) => first);
}

function simplestFirst(a: JudgedResult, b: JudgedResult): number {
  // The edits of a call are random, so their order says nothing.
  const sizeOf = ({ variant: { recorded, steps, rank } }: JudgedResult) =>
    recorded ? steps.reduce((sum, { text }) => sum + text.length, 0) : rank;
  return (
    Number(isLegal(b)) - Number(isLegal(a)) ||
    a.variant.edits.length - b.variant.edits.length ||
    sizeOf(a) - sizeOf(b)
  );
}

/** By seed, the parts of a call's result that differ between two runs of the head. */
function findVaryingMembers(results: readonly VariantResult[]) {
  const pairs = results.flatMap(({ variant: { recorded, edits, test, steps }, head }) => {
    const [first, second] = [recorded?.snapshot, head.get(steps.length - 1)?.snapshot];
    return first && second && edits.length === 0
      ? [[test, new Set(differingMembers(first, second))] as const]
      : [];
  });
  return new Map(pairs);
}

function judgeAll(results: readonly VariantResult[], affected: AffectedCode): JudgedResult[] {
  // The recording and the unedited variant are two runs of one request on the head.
  const varying = results.flatMap(({ variant, head }) =>
    variant.seed && isUnedited(variant)
      ? compareBodies(variant.seed.outcome, head.get(0) ?? {})
      : [],
  );
  const places = new Set(varying.map(({ place }) => place));
  const bySeed = (matches: (variant: PlannedVariant) => boolean | undefined) =>
    new Map(
      results.flatMap(({ variant, head }) =>
        matches(variant) ? [[variant.seed, head.get(0)]] : [],
      ),
    );
  const unedited = bySeed(({ edits }) => edits.length === 0);
  const missing = bySeed(({ edits, asksForMissing }) => edits.length === 1 && asksForMissing);
  const varyingMembers = findVaryingMembers(results);
  return results.flatMap((result) => {
    const { request, seed, test } = result.variant;
    const usual = { varying: places, unedited: unedited.get(seed), missing: missing.get(seed) };
    const found = request
      ? judgeRequest(result, usual)
      : judgeSteps(result, varyingMembers.get(test));
    const verdict = found && { ...found, cause: causeOf(found, result, affected) };
    return verdict ? { ...result, verdict, subject: subjectOf(result, affected) } : [];
  });
}

function causeOf(
  { kind, cause, error }: VariantVerdict,
  { variant, coverage }: VariantResult,
  affected: AffectedCode,
): string {
  const changed = changedLinesRun(affected, coverage, variant.key);
  if (kind === 'crash' || kind === 'new-route') {
    // An application that turns an error into a 500 hides it, so how far the request got stands in.
    const last = changed.at(-1);
    if (variant.repeatsCall) return variant.repeatsCall;
    return error
      ? `${error.classes[0]} ${JSON.stringify(error.frames.findLast(({ path }) => !isTestFile(path)))}`
      : `${last?.file.path}:${last?.line}`;
  }
  if (!variant.recorded || kind !== 'outcome') return cause;
  // Two results of one kind may have other causes if they come by other paths. A test that expects
  // one for odd text says nothing of ordinary text, and a call alone nothing of one after another.
  const hasOddText = variant.steps.some(({ text }) =>
    text.match(/'[^']*'/g)?.some((it) => /[^\w'.-]/.test(it)),
  );
  return `${cause} by ${changed.map(({ line }) => line)} ${hasOddText} ${variant.repeatsCall}`;
}

function isInChange({ verdict, variant, coverage }: JudgedResult, context: PlanContext): boolean {
  const { affected } = context;
  if (variant.edits.length === 0) return true;
  // A new route may crash in code that all routes share, and that the change did not touch.
  if (verdict.kind === 'new-route') {
    return changedLinesRun(affected, coverage, variant.key).length > 0;
  }
  // Among hundreds of requests, some differ by chance, as when a search matches a random id.
  const mustEnter = verdict.kind === 'outcome' && isUnseen(variant.seed, context);
  return !mustEnter || functionLinesRun(affected, coverage, variant.key).length > 0;
}
