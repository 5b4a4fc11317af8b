import type { Difference } from '../../../src/core/records/comparison.js';

/** A changed result for a legal call of the public API. */
export function sampleDifference(overrides: Partial<Difference> = {}): Difference {
  return {
    path: 'shop.py',
    function: 'tax',
    line: 2,
    kind: 'outcome',
    call: 'tax(105)',
    before: '21',
    after: '20',
    test: 'from shop import tax\n\n\ndef test_tax():\n    assert tax(105) == 21\n',
    pins: 'base',
    isLegal: true,
    isPublic: true,
    isAsserted: false,
    ...overrides,
  };
}
