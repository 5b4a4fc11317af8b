import { isTestFile } from '../../../core/paths/file-roles.js';
import { type Difference, HANGS, UNHANDLED } from '../../../core/records/comparison.js';
import type { ObservedOutcome } from '../../../core/records/observations.js';
import { type Expectation, GROWTH_ROWS } from '../../../core/records/variants.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { VariantResult } from '../variant-result.js';
import { compareBodies, withoutVarying } from './body-differences.js';
import { type OwnResponses, opensAccess } from './refusals.js';

const MAX_BODY_LENGTH = 200;

/** How the two sides of one variant differ. */
export interface VariantVerdict
  extends Pick<Difference, 'kind' | 'before' | 'after' | 'pins' | 'check'> {
  /** The same for verdicts that are likely to have one cause. That of a crash is found later. */
  readonly cause: string;
  readonly expectation: Expectation;
  /** The head's error, if it raises one. */
  readonly error?: ObservedOutcome['error'];
}

/** What the head's runs of unedited requests have shown. */
export interface UsualResponses extends OwnResponses {
  /** The places in any response's body that differ between two runs. */
  readonly varying: ReadonlySet<string>;
}

export function judgeRequest(
  result: VariantResult,
  usual: UsualResponses,
): VariantVerdict | undefined {
  const { variant, isNewRoute } = result;
  if (variant.growth) return judgeGrowth(result);
  const [base, head] = [result.base.get(0), result.head.get(0)];
  if (!head || base?.hangs || /Mock/.test(head.error?.message ?? '')) return undefined;
  if (!isNewRoute) return base && judgeResponses(base, head, variant, usual);

  // With no base to pass on, an error in the variant's own code would look like the route's.
  const { error } = head;
  const isOwnError =
    error?.isBuiltin && !error.isDeliberate && error.frames.every(({ path }) => isTestFile(path));
  if (!isCrash(head) || isOwnError) return undefined;
  const expectation = { kind: 'no-server-error' } as const;
  return { ...crashVerdict(head), kind: 'new-route', before: 'no such route', expectation };
}

function crashVerdict(head: ObservedOutcome) {
  return { after: describeResponse(head), cause: '', error: head.error, pins: 'base' } as const;
}

function judgeResponses(
  base: ObservedOutcome,
  head: ObservedOutcome,
  variant: PlannedVariant,
  usual: UsualResponses,
): VariantVerdict | undefined {
  const pinTo = (pins: 'base' | 'head', { status = 0 }: ObservedOutcome): VariantVerdict => ({
    kind: 'outcome',
    before: describeResponse(base),
    after: describeResponse(head),
    cause: `${base.status} ${head.status}`,
    pins,
    expectation: { kind: 'status', status },
  });
  if (isCrash(base)) return isCrash(head) ? undefined : pinTo('head', head);
  if (head.hangs)
    return {
      ...pinTo('base', base),
      kind: 'hang',
      expectation: { kind: 'ends', step: variant.steps.length },
    };
  if (isCrash(head)) {
    const settles = head.error?.isUnhandled;
    const expectation = {
      kind: 'status',
      status: base.status ?? 0,
      ...(settles && { settles }),
    } as const;
    return { ...pinTo('base', base), ...crashVerdict(head), kind: 'crash', expectation };
  }

  const kind = opensAccess(variant, base, head, usual) ? 'access' : 'outcome';
  const verdict = { ...pinTo('base', base), kind } as const;
  const { status = 0, location } = base;
  if (status !== head.status) return verdict;
  // A client that follows redirects has no such header in its last response.
  if (
    status >= 300 &&
    location &&
    withoutVarying(location) !== withoutVarying(head.location ?? '')
  ) {
    return { ...verdict, expectation: { kind: 'location', location } };
  }
  const found = compareBodies(base, head).find(({ place }) => !usual.varying.has(place));
  if (!found) return undefined;
  const { before, after, place, expectation } = found;
  return {
    ...verdict,
    before: `${status}, ${before}`,
    after: `${status}, ${after}`,
    cause: `${status} ${place}`,
    expectation,
  };
}

/** The statuses above 500 are left out: code chooses them, often because another service is missing. */
function isCrash({ status, error, madeError }: ObservedOutcome): boolean {
  return error !== undefined || (status === 500 && !madeError);
}

function judgeGrowth({ base, head }: VariantResult): VariantVerdict | undefined {
  const [few, many] = GROWTH_ROWS;
  const outcomes = [base.get(few), base.get(many), head.get(few), head.get(many)];
  const served = outcomes
    .filter((it) => it !== undefined)
    .filter(({ status = 0 }) => status >= 200 && status < 300);
  const [baseFew, baseMany, headFew = 0, headMany = 0] = served.map(({ queries }) => queries.count);
  const library = served.at(-1)?.queries.library;
  const grows = headMany - headFew >= many - few;
  if (served.length < outcomes.length || baseFew !== baseMany || !grows || !library)
    return undefined;
  const describe = (withFew = 0, withMany = 0) =>
    `${withFew} queries with ${few} more rows, and ${withMany} with ${many}`;
  return {
    kind: 'queries',
    pins: 'base',
    before: describe(baseFew, baseMany),
    after: describe(headFew, headMany),
    cause: '',
    expectation: { kind: 'queries', library },
  };
}

export function describeError({
  classes,
  message,
  isUnhandled,
}: NonNullable<ObservedOutcome['error']>): string {
  const error = [classes[0], message].filter(Boolean).join(': ');
  return `raises ${error}${isUnhandled ? UNHANDLED : ''}`;
}

function describeResponse({ status, location, json, error, hangs }: ObservedOutcome): string {
  if (hangs) return HANGS;
  if (error) return describeError(error);
  if (location) return `${status}, a redirect to ${location}`;
  const body = json === undefined ? '' : JSON.stringify(json);
  return body && body.length <= MAX_BODY_LENGTH ? `${status} ${body}` : String(status);
}
