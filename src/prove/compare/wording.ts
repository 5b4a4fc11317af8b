import type { Difference } from '../../core/records/comparison.js';
import { listSome } from '../../core/text/words.js';
import { contrast, shortenCall } from '../../report/behaviour.js';
import { literal } from '../../report/markdown/syntax.js';
import type { Ground } from './classify.js';

const LONGEST_IN_TITLE = { call: 60, value: 30 };
const LONGEST_IN_MESSAGE = 200;
const RAISES = /^raises ([\w.]{1,60})/;
const HANGS = 'does not return';
/** The outcome of a statement that has no value. */
const RETURNS = 'returns';
const ACTION = /^(raises|prints) (.*)$/s;

const REASONS = {
  crash: 'The input is legal, and nothing in the code raises that error on purpose.',
  hang: 'The input is legal, and the base answers at once.',
  docstring: 'The docstring still shows the old result, so one of the two is wrong.',
  refactoring: 'The change is called a refactoring, which should alter no result.',
  unintended: 'A model judged that this matters, and was not meant.',
} satisfies Record<Ground, string>;

/** Such as "`mean([])` used to return, and now raises IndexError". */
export function titleOf(difference: Difference, ground: Ground): string {
  const { call, before, after } = difference;
  const isShort = call.length <= LONGEST_IN_TITLE.call;
  const subject = isShort ? literal(call) : `A call of ${literal(difference.function)}`;
  if (ground === 'docstring') return `${subject} no longer gives what the docstring shows`;

  const [oldError, newError] = [before, after].map((outcome) => RAISES.exec(outcome)?.[1]);
  const past = oldError ? `raise ${oldError}` : 'return';
  if (after === HANGS) return `${subject} used to ${past}, and now hangs`;
  if (oldError !== newError) {
    return `${subject} used to ${past}, and now ${newError ? `raises ${newError}` : 'returns'}`;
  }
  if (oldError) return `${subject} raises a different ${oldError}`;
  if (before.startsWith('prints ')) return `${subject} prints something else`;
  const areValues = before !== RETURNS && after !== RETURNS;
  return areValues && Math.max(before.length, after.length) <= LONGEST_IN_TITLE.value
    ? `${subject} used to give ${literal(before)}, and now gives ${literal(after)}`
    : `${subject} gives a different result`;
}

/** `others` have the same cause. `remark` is the judge's. */
export function messageOf(
  difference: Difference,
  ground: Ground,
  { others, remark }: { readonly others: readonly Difference[]; readonly remark?: string },
): string {
  const [before, after] = contrast(difference, LONGEST_IN_MESSAGE).map(describeOutcome);
  const call = literal(shortenCall(difference.call, LONGEST_IN_MESSAGE));
  const calls = others.map((other) => literal(shortenCall(other.call, LONGEST_IN_TITLE.call)));
  return [
    `Without this change ${call} ${before}, and with it ${after}.`,
    REASONS[ground],
    remark,
    calls.length > 0 && `The same edit changes ${listSome(calls)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeOutcome(outcome: string): string {
  if (outcome === HANGS || outcome === RETURNS) return outcome;
  const [, verb = 'gives', object = outcome] = ACTION.exec(outcome) ?? [];
  return `${verb} ${literal(object)}`;
}
