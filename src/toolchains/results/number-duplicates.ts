import { groupBy } from '../../core/group-by.js';
import type { TestResult } from '../../core/ports/tests.js';

export interface PositionedResult extends TestResult {
  /**
   * Orders the tests of a file as they were defined. Results with the same id and position are of
   * one test. Without it, each result is a test of its own.
   */
  readonly position?: number;
}

/**
 * Gives each test its own id, by numbering those that repeat an earlier one's. The results must be
 * of one process, since a second one runs the same tests again.
 */
export function numberDuplicates(results: readonly PositionedResult[]): TestResult[] {
  const numbers = new Map<PositionedResult, number>();
  const tests = results.filter(({ id, path }) => id !== path);
  for (const group of groupBy(tests, ({ id }) => id).values()) {
    const known = new Map<number | PositionedResult, number>();
    for (const result of group.toSorted(byDefinition)) {
      const test = result.position ?? result;
      const number = known.get(test) ?? known.size + 1;
      known.set(test, number);
      numbers.set(result, number);
    }
  }
  return results.map((each) => {
    const { position: _, ...result } = each;
    const number = numbers.get(each) ?? 1;
    return number === 1 ? result : { ...result, id: `${result.id} (duplicate ${number})` };
  });
}

export function withoutDuplicateNumber(name: string): string {
  return name.replace(/ \(duplicate \d+\)$/, '');
}

/** A runner may shuffle its tests, and each must keep its number. */
function byDefinition(a: PositionedResult, b: PositionedResult): number {
  return (a.line ?? 0) - (b.line ?? 0) || (a.position ?? 0) - (b.position ?? 0);
}
