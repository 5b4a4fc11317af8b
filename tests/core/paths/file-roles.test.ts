import { expect, it } from 'vitest';
import { isTestFile } from '../../../src/core/paths/file-roles.js';

it.each([
  ['src/cart.spec.ts', true],
  ['src/cart.bench.ts', true],
  ['src/cart.benchmark.mjs', true],
  ['src/bench.ts', false],
  ['src/workbench.ts', false],
])('%s is a test file: %s', (path, expected) => {
  expect(isTestFile(path)).toBe(expected);
});
