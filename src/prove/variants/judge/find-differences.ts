import { groupBy } from '../../../core/group-by.js';
import { interleave } from '../../../core/interleave.js';
import type { Change } from '../../../core/records/change.js';
import type { Difference } from '../../../core/records/comparison.js';
import { type AffectedCode, changedLinesRun, functionLinesRun } from '../affected-code.js';
import { isChangedTest } from '../choose-tests.js';
import { isUnseen, type PlanContext } from '../plan/plan-variants.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { VariantResult } from '../run-variants.js';
import { compareBodies } from './body-differences.js';
import { isAccessIntended } from './intended-access.js';
import { judgeRequest, type VariantVerdict } from './judge-request.js';
import { judgeSteps } from './judge-steps.js';
import { isLegal, type JudgedResult, subjectOf, toDifference } from './to-difference.js';

const MAX_ROWS_PER_SUBJECT = 3;
const MAX_ROWS_ALIKE = 3;
const MAX_ROWS = 12;
const MAX_SUSPECTS = 12;

interface VariantDifferences {
  /** One for each cause, from its simplest variant. Those that may be bugs come first. */
  readonly differences: readonly Difference[];
  readonly differing: ReadonlySet<PlannedVariant>;
}

export async function findDifferences(
  change: Change,
  context: PlanContext,
  results: readonly VariantResult[],
): Promise<VariantDifferences> {
  const judged = judgeAll(results, context.affected).filter((it) => isInChange(it, context));
  const isMeant = intentOf(change, judged, results);
  const simplestFirst = judged.toSorted(
    (a, b) =>
      Number(isLegal(b)) - Number(isLegal(a)) ||
      a.variant.edits.length - b.variant.edits.length ||
      a.variant.rank - b.variant.rank,
  );
  const causes = groupBy(simplestFirst, (it) => `${groupKeyOf(it)} ${isMeant(it)}`);
  const distinct = [...causes.values()].map(([first]) => first);
  const suspects = distinct.filter((it) => it.verdict.kind !== 'outcome' && !isMeant(it));
  const others = distinct.filter((it) => !suspects.includes(it));
  // A user is likelier to meet the first row of another route than the third of one.
  const bySubject = groupBy(others, ({ subject }) => subject);
  const spread = interleave([...bySubject.values()].map((it) => it.slice(0, MAX_ROWS_PER_SUBJECT)));
  // A new key shows in every response that holds its object, at any depth.
  const alike = groupBy(spread, ({ verdict }) =>
    verdict.cause.replace(/^\d+ (?!\d{3}$)(.*\.)?/, ''),
  );
  const rows = interleave([...alike.values()].map((it) => it.slice(0, MAX_ROWS_ALIKE)));

  const chosen = [...suspects.slice(0, MAX_SUSPECTS), ...rows.slice(0, MAX_ROWS)];
  const differences = await Promise.all(chosen.map((it) => toDifference(it, context, isMeant(it))));
  return {
    differences: differences.flat(),
    differing: new Set(judged.map(({ variant }) => variant)),
  };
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
  return results.flatMap((result) => {
    const { request, seed } = result.variant;
    const usual = { varying: places, unedited: unedited.get(seed), missing: missing.get(seed) };
    const found = request ? judgeRequest(result, usual) : judgeSteps(result);
    const verdict = found && { ...found, cause: causeOf(found, result, affected) };
    return verdict ? { ...result, verdict, subject: subjectOf(result, affected) } : [];
  });
}

/** An application that turns an error into a 500 hides it, so how far the request got stands in. */
function causeOf(
  { kind, cause, error }: VariantVerdict,
  { variant, coverage }: VariantResult,
  affected: AffectedCode,
): string {
  if (error || (kind !== 'crash' && kind !== 'new-route')) return cause;
  const last = changedLinesRun(affected, coverage, variant.key).at(-1);
  return `${last?.file.path}:${last?.line}`;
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

/** The author expects a difference that a test of the change shows, since that passes on the head. */
function intentOf(change: Change, judged: readonly JudgedResult[], all: readonly VariantResult[]) {
  const asserted = judged.filter(
    ({ variant }) => isUnedited(variant) && isChangedTest(change, variant.test),
  );
  const opened = judged.filter(({ verdict }) => verdict.kind === 'access');
  const handlers = new Set(opened.map(({ variant }) => variant.seed?.routeEntry?.handler.name));
  const isOnlyOne = handlers.size === 1 && !all.some(({ isNewRoute }) => isNewRoute);
  return (result: JudgedResult): boolean => {
    if (asserted.some((it) => groupKeyOf(it) === groupKeyOf(result))) return true;
    const { seed, request } = result.variant;
    const names = `${seed?.route} ${seed?.routeEntry?.handler.name}`;
    const route = { names, isOnlyOne, isAnonymous: request?.client.code === 'anonymous' };
    return result.verdict.kind === 'access' && isAccessIntended(change.whole ?? change, route);
  };
}

function isUnedited({ edits, seed }: PlannedVariant): boolean {
  return edits.length === 0 && !seed?.isInvented;
}

function groupKeyOf({ subject, verdict }: JudgedResult): string {
  return `${subject} ${verdict.kind} ${verdict.cause}`;
}
