import { expect, it } from 'vitest';
import { changeScore, findingScore } from '../../../src/core/records/score.js';

it.each([
  ['critical', 9, 10],
  ['high', 7, 8.9],
  ['medium', 4, 6.9],
  ['low', 1, 3.9],
  ['info', 0, 0.9],
] as const)('scores %s from %d to %d, and stronger evidence higher', (severity, least, most) => {
  const [reviewed, scanned, proven] = (['reviewed', 'scanned', 'proven'] as const).map((kind) =>
    findingScore(severity, kind),
  );

  expect(least <= reviewed && reviewed < scanned && scanned < proven && proven <= most).toBe(true);
});

it.each([
  [[], 0, 100],
  [['high', 'medium', 'low', 'info'], 5, 73],
  [['medium', 'medium', 'medium', 'medium'], 20, 84],
  [['critical'], 100_000, 75],
  [Array(5).fill('critical'), 1, 0],
])('scores %j in %d lines as %d', (severities, lines, score) => {
  expect(changeScore(severities, lines)).toBe(score);
});
