import { describe, expect, it } from 'vitest';
import type { AppCase } from '../../../bench/apps/cases.js';
import { formatResults } from '../../../bench/apps/results.js';
import { listMeasures, scoreCase } from '../../../bench/apps/score.js';
import { sampleFinding, sampleReport } from '../../support/report.js';

const PIN = { name: 'acme/shop', base: 'b'.repeat(40), commit: 'b'.repeat(40) };

function score(kind: AppCase['kind'], ...rules: string[]) {
  const evidence = { kind: 'proven', test: 'test_pay', output: '500' } as const;
  const findings = rules.map((rule) => sampleFinding({ rule, evidence }));
  return scoreCase(
    { ...PIN, id: kind, kind, title: 'Tidy', edits: [] },
    sampleReport({ findings }),
  );
}

describe('scoreCase', () => {
  it.each([
    ['crash', 'compare/crash', true],
    ['optional', 'compare/crash', true],
    ['access', 'compare/access', true],
    ['queries', 'compare/queries', true],
    ['new-route', 'compare/new-route', true],
    ['access', 'compare/crash', false],
    ['harmless', 'compare/crash', false],
  ] as const)('%s is proven by %s: %s', (kind, rule, isProven) => {
    expect(score(kind, rule).isProven).toBe(isProven);
  });
});

describe('the results', () => {
  const scores = [
    score('crash', 'compare/crash'),
    score('crash'),
    score('access', 'compare/access'),
    score('queries', 'compare/queries', 'test/regression'),
    score('harmless', 'compare/access'),
    score('harmless'),
    score('harmless', 'test/failing'),
  ];

  it('count by kind, without the cases that break the suite', () => {
    expect(listMeasures(scores).slice(0, 5)).toMatchObject([
      { name: 'Bugs exposed', result: '2 of 3 (67%)', isMet: false },
      { name: 'Bugs proven, other than wrong values', result: '2 of 3 (67%)', isMet: false },
      { name: 'Bugs proven: crash', result: '1 of 2 (50%)' },
      { name: 'Bugs proven: access', result: '1 of 1 (100%)' },
      { name: 'Harmless changes with a proven finding', result: '1 of 2 (50%)', isMet: false },
    ]);
  });

  it('list those cases apart', () => {
    const [counted, leftOut] = formatResults(scores, listMeasures(scores)).split('Left out');
    expect(counted).not.toContain('acme+shop+queries');
    expect(leftOut).toContain('- acme+shop+queries: test/regression at shop/orders.py:12.');
  });
});
