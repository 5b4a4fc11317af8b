import { expect, it } from 'vitest';
import type { CheckProblem } from '../../../src/core/ports/checks.js';
import { compareProblems } from '../../../src/prove/checks/compare-problems.js';

const OLD: CheckProblem = {
  path: 'cart.py',
  line: 3,
  sourceLine: 'return order.total',
  code: 'attr-defined',
  message: '"Order" has no attribute "total"',
  output: '',
  kind: 'fault',
};

it.each<[string, Partial<CheckProblem>]>([
  ['moves down', { line: 30 }],
  ['moves to another file', { path: 'orders.py' }],
  ['names a renamed type', { message: '"Purchase" has no attribute "total"' }],
  ['lies on an edited line', { sourceLine: 'return order.total + tax' }],
  [
    'names a renamed attribute',
    { sourceLine: 'return order.sum', message: '"Order" has no attribute "sum"' },
  ],
])('takes an error for old if it only %s', (_, edit) => {
  expect(compareProblems([OLD], [{ ...OLD, ...edit }])).toEqual({ added: [], removed: [] });
});

it('follows a renamed file, even if the line is edited', () => {
  const moved = { ...OLD, path: 'basket.py', sourceLine: 'print(order.total)' };

  expect(compareProblems([OLD], [moved]).added).toEqual([moved]);
  expect(compareProblems([OLD], [moved], new Map([['cart.py', 'basket.py']])).added).toEqual([]);
});

it('reports a second error with the message of an old one, and tells which it is', () => {
  const second = { ...OLD, line: 1, sourceLine: 'print(order.total)' };

  expect(compareProblems([OLD], [second, OLD]).added).toEqual([second]);
});

it('reports a new error that takes the place of an old one', () => {
  const other = {
    ...OLD,
    sourceLine: 'return cart.size',
    message: '"Cart" has no attribute "size"',
  };

  expect(compareProblems([OLD], [other])).toEqual({ added: [other], removed: [OLD] });
});

it('does not report another import of a module that the base already lacks', () => {
  const missing = { ...OLD, kind: 'missing-module', message: "Cannot find module 'db'" } as const;
  const again = { ...missing, path: 'orders.py', sourceLine: 'import db' };

  expect(compareProblems([missing], [missing, again]).added).toEqual([]);
});

it('goes by the key alone if a problem has one', () => {
  const conflict = { ...OLD, key: 'conflict shop' };
  const later = { ...conflict, path: 'other.py', message: 'Other names' };
  const ofOtherApp = { ...conflict, key: 'conflict blog' };

  expect(compareProblems([conflict], [ofOtherApp, later]).added).toEqual([ofOtherApp]);
});
