import type { Difference } from '../../core/records/comparison.js';
import { listSome } from '../../core/text/format.js';
import { exactCode } from '../../report/markdown/syntax.js';
import { shortenCall, shortenValues } from '../../report/wording/behaviour-changes.js';
import type { RegressionReason } from './regression-reason.js';

const MAX_TITLE_LENGTHS = { call: 60, value: 30 };
const MAX_VALUE_LENGTH = 200;
const RAISES = /^raises ([\w.]{1,60})/;
const HANGS = 'does not return';
/** The outcome of a statement that has no value. */
const RETURNS = 'returns';
const ACTION = /^(raises|prints) (.*)$/s;

const EXPLANATIONS = {
  crash: 'The input is legal, and nothing in the code raises that error on purpose.',
  hang: 'The input is legal, and the base answers at once.',
  docstring: 'The docstring still shows the old result, so one of the two is wrong.',
  refactoring: 'The change is called a refactoring, which should alter no result.',
  unintended: 'A model judged that this matters, and was not meant.',
} satisfies Record<RegressionReason, string>;

/** Such as "`mean([])` used to return, and now raises IndexError". */
export function formatTitle(difference: Difference, reason: RegressionReason): string {
  const { call, before, after } = difference;
  const isShort = call.length <= MAX_TITLE_LENGTHS.call;
  const subject = isShort ? exactCode(call) : `A call of ${exactCode(difference.function)}`;
  if (reason === 'docstring') return `${subject} no longer gives what the docstring shows`;

  const [oldError, newError] = [before, after].map((outcome) => RAISES.exec(outcome)?.[1]);
  const past = oldError ? `raise ${oldError}` : 'return';
  if (after === HANGS) return `${subject} used to ${past}, and now hangs`;
  if (oldError !== newError) {
    return `${subject} used to ${past}, and now ${newError ? `raises ${newError}` : 'returns'}`;
  }
  if (oldError) return `${subject} raises a different ${oldError}`;
  if (before.startsWith('prints ')) return `${subject} prints something else`;
  const areValues = before !== RETURNS && after !== RETURNS;
  return areValues && Math.max(before.length, after.length) <= MAX_TITLE_LENGTHS.value
    ? `${subject} used to give ${exactCode(before)}, and now gives ${exactCode(after)}`
    : `${subject} gives a different result`;
}

/** `others` are further differences with the same cause. */
export function formatMessage(
  difference: Difference,
  reason: RegressionReason,
  others: readonly Difference[],
  judgeComment?: string,
): string {
  const [before, after] = shortenValues(difference, MAX_VALUE_LENGTH).map(describeOutcome);
  const call = exactCode(shortenCall(difference.call, MAX_VALUE_LENGTH));
  const calls = others.map((other) => exactCode(shortenCall(other.call, MAX_TITLE_LENGTHS.call)));
  return [
    `Without this change ${call} ${before}, and with it ${after}.`,
    EXPLANATIONS[reason],
    judgeComment,
    calls.length > 0 && `The same edit changes ${listSome(calls)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeOutcome(outcome: string): string {
  if (outcome === HANGS || outcome === RETURNS) return outcome;
  const [, verb = 'gives', object = outcome] = ACTION.exec(outcome) ?? [];
  return `${verb} ${exactCode(object)}`;
}
