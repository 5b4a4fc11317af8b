import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { newSource } from '../../../../src/core/text/source.js';
import { withCounters } from '../../../../src/toolchains/node/variants/counters.js';

const SOURCE = `class Base {}
class Sign extends Base {
  constructor(number) {
    super()
    this.text = sign(number)
  }
}
const twice = (number) => ({ number: number * 2 })
function sign(number) {
  'use strict'
  const doubled = twice(
    number,
  )
  if (doubled.number < 0) return '-'
  else if (number === 0)
    throw new RangeError('Zero.')
  return '+'
}
`;

it.for([
  { number: -1, result: '-', lines: [5, 8, 11, 12, 13, 14], makesError: false },
  { number: 1, result: '+', lines: [5, 8, 11, 12, 13, 14, 15, 17], makesError: false },
  { number: 0, result: 'Zero.', lines: [5, 8, 11, 12, 13, 14, 15, 16], makesError: true },
])('counts the lines that $number runs, and changes nothing else', async (row) => {
  const { file, lines } = await withCounters(newSource('a.js', SOURCE), 1);
  const counted: number[] = [];
  const call = `try { new Sign(${row.number}).text } catch (error) { error.message }`;

  const result = runInNewContext(file.text + call, {
    codecraftCount: (it: number) => counted.push(it),
  });

  expect(result).toBe(row.result);
  expect(new Set(counted.flatMap((it) => lines[Math.abs(it) - 1]))).toEqual(new Set(row.lines));
  expect(counted.some((it) => it < 0)).toBe(row.makesError);
  expect(file.text.split('\n')).toHaveLength(SOURCE.split('\n').length);
});
