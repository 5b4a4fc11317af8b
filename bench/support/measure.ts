import { formatTable } from './table.js';

export interface Measure {
  readonly name: string;
  readonly result: string;
  readonly target?: string;
  /** Missing if there is no target, or nothing was measured. */
  readonly isMet?: boolean;
}

export const NOT_MEASURED = { result: 'not measured' };

export function shareAtLeast(
  name: string,
  count: number,
  total: number,
  minPercent: number,
): Measure {
  const measure = { name, target: `at least ${minPercent}%` };
  if (total === 0) return { ...measure, ...NOT_MEASURED };
  return {
    ...measure,
    result: formatShare(count, total),
    isMet: count * 100 >= total * minPercent,
  };
}

export function formatShare(count: number, total: number): string {
  return `${count} of ${total} (${Math.round((count * 100) / total)}%)`;
}

export function formatMeasures(measures: readonly Measure[]): string {
  const rows = measures.map(({ name, result, target = '', isMet }) => {
    const verdict = isMet === undefined ? '' : `: ${isMet ? 'met' : 'missed'}`;
    return { Measure: name, Result: result, Target: `${target}${verdict}` };
  });
  return formatTable(rows);
}
