import { expect, it } from 'vitest';
import { nearestSeries } from '../../../src/workspace/services/download-server.js';

const AVAILABLE = ['10.1.0', '8.0.33', '8.4.2', '8.0.9', '9.6.0'];

it.each([
  ['8.0.12', 2, '8.0'],
  ['8', 2, '8.4'],
  ['8.1-alpine', 2, '8.4'],
  ['5.7', 2, '8.0'],
  ['1', 2, '8.0'],
  ['11', 2, '10.1'],
  ['latest', 2, '10.1'],
  ['alpine3.20', 2, '10.1'],
  [undefined, 1, '10'],
  ['pg9', 1, '9'],
  ['8.2', 1, '8'],
])('installs for %s, with %i numbers, %s', (wanted, length, expected) => {
  expect(nearestSeries(AVAILABLE, wanted, length)).toBe(expected);
});
