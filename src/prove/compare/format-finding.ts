import { type Difference, HANGS, UNHANDLED } from '../../core/records/comparison.js';
import { listSome, truncate } from '../../core/text/format.js';
import { exactCode } from '../../report/markdown/syntax.js';
import { shortenCall, shortenValues } from '../../report/wording/behaviour-changes.js';
import type { RegressionReason } from './regression-reason.js';

const MAX_TITLE_LENGTHS = { call: 60, value: 30 };
const MAX_VALUE_LENGTH = 200;
const RAISES = /^raises ([\w.]{1,60})/;
/** The outcome of a statement that has no value. */
const RETURNS = 'returns';
const ACTION = /^(raises|prints|leaves) (.*)$/s;

const ANY_CLIENT = 'Any client can send that request.';
const EXPLANATIONS = {
  crash: 'The input is legal, and nothing in the code raises that error on purpose.',
  'new-route': ANY_CLIENT,
  access: "Neither the change's title nor its tests say that this caller is to be served.",
  'loosened-check':
    "Nothing in the change's tests, documents or title asks for this input to be accepted.",
  queries: 'With many rows, the request becomes slow. Load the related rows in one query.',
  hang: 'The input is legal, and the base answers at once.',
  docstring: 'The docstring still shows the old result, so one of the two is wrong.',
  refactoring: 'The change is called a refactoring, which should alter no result.',
  upkeep: "The change's title names only linters, types or layout, which should alter no result.",
  unintended: 'A model judged that this matters, and was not meant.',
} satisfies Record<RegressionReason, string>;

/** Such as "`mean([])` used to return, and now raises IndexError". */
export function formatTitle(difference: Difference, reason: RegressionReason): string {
  const { call, before, after, route } = difference;
  if (route)
    return formatRequestTitle(
      exactCode(truncate(route, MAX_TITLE_LENGTHS.call)),
      difference,
      reason,
    );
  const isShort = call.length <= MAX_TITLE_LENGTHS.call;
  const subject = isShort ? exactCode(call) : `A call of ${exactCode(difference.function)}`;
  if (reason === 'docstring') return `${subject} no longer gives what the docstring shows`;
  if (reason === 'loosened-check')
    return `${exactCode(difference.function)} now accepts an input that it used to refuse`;

  return `${subject} ${describeChange(before, after)}`;
}

function describeChange(before: string, after: string): string {
  const [oldError, newError] = [before, after].map((outcome) => RAISES.exec(outcome)?.[1]);
  const past = `used to ${oldError ? `raise ${oldError}` : 'return'}`;
  if (after === HANGS) return `${past}, and now hangs`;
  if (after.endsWith(UNHANDLED)) return `${past}, and now leaves a rejection unhandled`;
  if (oldError !== newError)
    return `${past}, and now ${newError ? `raises ${newError}` : 'returns'}`;
  if (oldError) return `raises a different ${oldError}`;
  if (before.startsWith('prints ')) return 'prints something else';
  if (before.startsWith('leaves ')) return 'treats its argument differently';
  const areValues = before !== RETURNS && after !== RETURNS;
  return areValues && Math.max(before.length, after.length) <= MAX_TITLE_LENGTHS.value
    ? `used to give ${exactCode(before)}, and now gives ${exactCode(after)}`
    : 'gives a different result';
}

function formatRequestTitle(
  route: string,
  { before, after }: Difference,
  reason: RegressionReason,
) {
  const [oldStatus, newStatus] = [before, after].map((outcome) => outcome.slice(0, 3));
  const error = RAISES.exec(after)?.[1];
  if (after === HANGS) return `${route} used to answer ${oldStatus}, and now hangs`;
  const now = error ? `raises ${error}` : `answers ${newStatus}`;
  if (reason === 'new-route') return `The new route ${route} ${now}`;
  if (reason === 'access') return `${route} now serves a caller that it used to refuse`;
  if (reason === 'queries') return `${route} now makes more queries with every row`;
  if (oldStatus === newStatus) return `${route} gives a different response`;
  return `${route} used to answer ${oldStatus}, and now ${now}`;
}

/** `others` are further differences with the same cause. */
export function formatMessage(
  difference: Difference,
  reason: RegressionReason,
  others: readonly Difference[],
  judgeComment?: string,
): string {
  const verb = difference.route ? 'answers' : 'gives';
  const [before, after] = shortenValues(difference, MAX_VALUE_LENGTH).map((outcome) =>
    reason === 'queries' ? `makes ${outcome}` : describeOutcome(outcome, verb),
  );
  const call = exactCode(shortenCall(difference.call, MAX_VALUE_LENGTH));
  const calls = [
    ...new Set(others.map((other) => exactCode(shortenCall(other.call, MAX_TITLE_LENGTHS.call)))),
  ];
  return [
    reason === 'new-route'
      ? `${call} ${after}.`
      : `Without this change ${call} ${before}, and with it ${after}.`,
    difference.route && reason === 'crash' ? ANY_CLIENT : EXPLANATIONS[reason],
    judgeComment,
    calls.length > 0 && `The same edit changes ${listSome(calls)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeOutcome(outcome: string, usualVerb: string): string {
  if (outcome === HANGS || outcome === RETURNS) return outcome;
  const [, verb = usualVerb, object = outcome] = ACTION.exec(outcome) ?? [];
  return `${verb} ${exactCode(object)}`;
}
