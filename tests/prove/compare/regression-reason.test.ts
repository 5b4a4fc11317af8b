import { expect, it } from 'vitest';
import type { Difference } from '../../../src/core/records/comparison.js';
import { regressionReason } from '../../../src/prove/compare/regression-reason.js';
import { sampleDifference } from './sample-difference.js';

const KINDS = ['crash', 'hang', 'docstring', 'outcome', 'message'] as const;

function reasonsFor(overrides: Partial<Difference>, isRefactoring: boolean) {
  const titles = [isRefactoring ? 'Refactor the taxes' : 'Add a tax'];
  return KINDS.flatMap(
    (kind) => regressionReason(sampleDifference({ ...overrides, kind }), { titles }) ?? [],
  );
}

it('counts only a crash, a hang or a broken docstring as a regression in an ordinary change', () => {
  expect(reasonsFor({}, false)).toEqual(['crash', 'hang', 'docstring']);
});

it('counts any changed result in a refactoring, but not a changed error message', () => {
  expect(reasonsFor({}, true)).toEqual(['crash', 'hang', 'docstring', 'refactoring']);
});

it.each([{ isLegal: false }, { isPublic: false }, { isAsserted: true }])(
  'ignores all but a broken docstring when %j',
  (excuse) => {
    expect(reasonsFor(excuse, true)).toEqual(['docstring']);
  },
);

it('proves nothing with a test that passes on the head', () => {
  expect(reasonsFor({ pins: 'head' }, true)).toEqual([]);
});

it('counts another value in a change of upkeep, but no error that comes or goes', () => {
  const reasonFor = (overrides) =>
    regressionReason(sampleDifference(overrides), { titles: ['Apply Ruff fixes'] });

  expect(reasonFor({})).toBe('upkeep');
  expect(reasonFor({ before: 'raises TypeError' })).toBeUndefined();
  expect(reasonFor({ after: 'raises ValueError: no amount' })).toBeUndefined();
});

it.each([
  ['returns { last: NaN }', 'returns { last: 1 }', undefined],
  ['returns nan', 'returns 0.0', undefined],
  ["returns 'Invalid Date'", "returns ''", undefined],
  ['returns { last: 1 }', 'returns { last: NaN }', 'refactoring'],
  ['returns [NaN, 1]', 'returns [NaN, 2]', 'refactoring'],
])('in a refactoring, judges `%s` against `%s` as %s', (before, after, reason) => {
  const difference = sampleDifference({ before, after });

  expect(regressionReason(difference, { titles: ['Refactor the pages'] })).toBe(reason);
});
