import { expect, it } from 'vitest';
import type { Difference } from '../../../src/core/records/comparison.js';
import { groundOf } from '../../../src/prove/compare/classify.js';
import { sampleDifference } from './difference.js';

const KINDS = ['crash', 'hang', 'docstring', 'outcome', 'message'] as const;

function groundsOf(overrides: Partial<Difference>, isRefactoring: boolean) {
  return KINDS.flatMap(
    (kind) => groundOf(sampleDifference({ ...overrides, kind }), isRefactoring) ?? [],
  );
}

it('calls only a crash, a hang and a broken docstring wrong in an ordinary change', () => {
  expect(groundsOf({}, false)).toEqual(['crash', 'hang', 'docstring']);
});

it("holds a refactoring to every result, but not to an error's words", () => {
  expect(groundsOf({}, true)).toEqual(['crash', 'hang', 'docstring', 'refactoring']);
});

it.each([{ isLegal: false }, { isPublic: false }, { isAsserted: true }])(
  'excuses all but a broken docstring when %j',
  (excuse) => {
    expect(groundsOf(excuse, true)).toEqual(['docstring']);
  },
);

it('proves nothing with a test that passes on the head', () => {
  expect(groundsOf({ pins: 'head' }, true)).toEqual([]);
});
