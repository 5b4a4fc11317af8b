import { expect, it } from 'vitest';
import { rankRows } from '../../../src/prove/compare/rank-rows.js';
import { sampleDifference } from './sample-difference.js';

it('puts ordinary calls that worked first, and private or guessed ones last', () => {
  const ranked = [
    { call: 'tax(105)' },
    { call: 'fee(-1, "")', function: 'fee' },
    { call: 'tax(-1, "", [])' },
    { call: 'tax(3)', before: 'raises ValueError', after: 'raises TypeError' },
    { call: '_rate(1)', isPublic: false },
  ].map(sampleDifference);

  expect(rankRows(ranked.toReversed())).toEqual(ranked);
});
