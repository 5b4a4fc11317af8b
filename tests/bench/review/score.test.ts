import { expect, it } from 'vitest';
import { listMeasures } from '../../../bench/review/score.js';

const BUG = { kind: 'bug', path: 'cart.py', functions: ['Cart.total'] };

function reviewOf(commit: object, findings: object[], passingOnFix: string[] = []) {
  const report = {
    findings: findings.map((it) => ({ id: 'a', path: 'cart.py', severity: 'high', ...it })),
    fixes: [{ findingId: 'a', status: 'verified' }],
    usage: { inputTokens: 90, outputTokens: 10 },
    timings: { total: 2000 },
  };
  return { commit, report, passingOnFix };
}

it('finds a bug by its function, and proves it only by a test that passes on its fix', () => {
  const measures = listMeasures([
    reviewOf(BUG, [{ definition: 'Cart.total' }]),
    reviewOf(BUG, [{ definition: 'Cart.total', severity: 'low' }, { definition: 'Cart.totals' }]),
    reviewOf(BUG, [{ definition: 'checkout' }], ['a']),
    { commit: BUG, passingOnFix: [] },
    reviewOf({ kind: 'harmless' }, [{}, { severity: 'info' }]),
  ]);

  expect(measures.map(({ result }) => result)).toEqual([
    '2 of 4 (50%)',
    '1 of 4 (25%)',
    '1 of 4 (25%)',
    '1 on 1',
    'median 100, most 100',
    'median 2.0, worst 2.0',
  ]);
});
