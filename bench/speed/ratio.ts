import type { Row } from '../support/table.js';

export interface Ratio {
  readonly measure: string;
  readonly unit: 's' | 'MB' | 'tokens' | 'calls';
  readonly ours: number;
  readonly theirs: number;
  /** The most that ours may be, as a multiple of theirs. */
  readonly target?: number;
}

export function rowOf({ measure, unit, ours, theirs, target }: Ratio): Row {
  const amount = (value: number): string => `${value.toFixed(unit === 's' ? 2 : 0)} ${unit}`;
  const ratio = ours / theirs;
  const verdict = target && `${target.toPrecision(2)}: ${ratio <= target ? 'met' : 'missed'}`;
  return {
    Measure: measure,
    CodeCraft: amount(ours),
    Against: amount(theirs),
    Ratio: ratio.toPrecision(3),
    'At most': verdict ?? '',
  };
}
