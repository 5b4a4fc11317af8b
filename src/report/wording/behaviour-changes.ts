import type { ChangedFunction } from '../../core/records/comparison.js';
import type { BehaviourChange, ComparisonSummary, Report } from '../../core/records/report.js';
import { count, truncate } from '../../core/text/format.js';

export const BEHAVIOUR_CHANGES_NOTE =
  'These differences may or may not be bugs. Check that each is intended.';

/** How many characters of two long values are shown before their first difference. */
const CONTEXT_LENGTH = 20;

export function behaviourHeading({ behaviourChanges }: Report): string {
  return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Comparison with the base';
}

/** Empty when no input ran the changed lines to a result. */
export function describeAgreement({ inputs, agreed }: ComparisonSummary): string {
  if (inputs === 0) return '';
  const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
  return `${share}${count(inputs, 'input')} gave the same results on the base and the head.`;
}

/** The groups of functions that the comparison could not check, each with its label. */
export function uncheckedFunctions(summary: ComparisonSummary) {
  const { functions, unreached, inconclusive = [], uncheckedDependents: dependents = [] } = summary;
  const share = ({ length }: readonly ChangedFunction[]) =>
    `${length < functions ? `${length} of ` : ''}${count(functions, 'changed function')}`;
  const unchanged = count(
    dependents.length,
    'unchanged function that mentions',
    'unchanged functions that mention',
  );
  const lists = [
    [`No input reached ${share(unreached)}`, unreached],
    [
      `No input both ran the changed lines and gave a comparable result in ${share(inconclusive)}`,
      inconclusive,
    ],
    [`No input checked ${unchanged} a changed constant, import or class attribute`, dependents],
  ] as const;
  return lists
    .filter(([, list]) => list.length > 0)
    .map(([label, list]) => ({ label, names: list.map((each) => each.function) }));
}

/** Cuts both values to `maxLength` characters, keeping their first difference visible. */
export function shortenValues(
  { before, after }: Pick<BehaviourChange, 'before' | 'after'>,
  maxLength: number,
): [before: string, after: string] {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared += 1;

  const fits = Math.max(before.length, after.length) <= maxLength;
  const start =
    fits || shared < Math.max(CONTEXT_LENGTH, maxLength - CONTEXT_LENGTH)
      ? 0
      : shared - CONTEXT_LENGTH;
  const cut = (value: string): string =>
    truncate(start > 0 ? `…${value.slice(start)}` : value, maxLength);
  return [cut(before), cut(after)];
}

/** Cuts the middle of a long call, because its start is the set-up and its end the function. */
export function shortenCall(call: string, maxLength: number): string {
  if (call.length <= maxLength) return call;
  const half = Math.floor((maxLength - 1) / 2);
  return `${call.slice(0, half)}…${call.slice(-half)}`;
}
