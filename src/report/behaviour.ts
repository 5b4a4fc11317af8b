import type { BehaviourChange, ComparisonSummary, Report } from '../core/report.js';
import { count, truncate } from '../core/words.js';

export const NOT_BUGS = 'These are differences, not bugs. Check that each is meant.';

/** How much is kept of what two long values share before they part. */
const LEAD_IN = 20;

export function behaviourHeading({ behaviourChanges }: Report): string {
  return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Base against head';
}

/** Empty when no input ran. */
export function describeAgreement({ inputs, agreed }: ComparisonSummary): string {
  if (inputs === 0) return '';
  const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
  return `${share}${count(inputs, 'input')} gave the same results on the base and the head.`;
}

/** What leads the list of their names. */
export function unreachedLabel({ unreached, functions }: ComparisonSummary): string {
  const share = unreached.length < functions ? `${unreached.length} of ` : '';
  return `No input reached ${share}${count(functions, 'changed function')}`;
}

/** Both values in at most `most` characters each, cut so that where they part still shows. */
export function contrast(
  { before, after }: Pick<BehaviourChange, 'before' | 'after'>,
  most: number,
): [before: string, after: string] {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared += 1;

  const fits = Math.max(before.length, after.length) <= most;
  const start = fits || shared < Math.max(LEAD_IN, most - LEAD_IN) ? 0 : shared - LEAD_IN;
  const cut = (value: string): string =>
    truncate(start > 0 ? `…${value.slice(start)}` : value, most);
  return [cut(before), cut(after)];
}

/** A long call loses the middle: it starts with its set-up, and ends with what is called. */
export function shortenCall(call: string, most: number): string {
  if (call.length <= most) return call;
  const half = Math.floor((most - 1) / 2);
  return `${call.slice(0, half)}…${call.slice(-half)}`;
}
