import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findQuote } from '../../../src/review/claims/find-quote.js';

const CODE = 'def f(a):\r\n\treturn g(\r\n\t\ta,\r\n\t)\r\n\r\nx = g(a,)\r\n';

it('finds a quote whatever its spacing, and with the numbers of the listing on it', () => {
  expect(findQuote(CODE, 'return g(a,)')).toEqual([{ line: 2, endLine: 4 }]);
  expect(findQuote(CODE, '1 +| def f(a):\n2 |     return g(')).toEqual([{ line: 1, endLine: 2 }]);
  expect(findQuote(CODE, 'g(a,)')).toHaveLength(2);
});

it('finds nothing for invented code, or for a quote too short to locate', () => {
  expect(findQuote(CODE, 'return g(b)')).toEqual([]);
  expect(findQuote(CODE, ' a ')).toEqual([]);
});

it('finds any run of lines at its own position', () => {
  const lines = fc.array(fc.stringMatching(/^ {0,4}[a-c(]{4,8}$/), { minLength: 1 });
  const property = fc.property(lines, fc.nat(), fc.nat(3), (code, pick, extra) => {
    const line = (pick % code.length) + 1;
    const endLine = Math.min(code.length, line + extra);
    const quote = code.slice(line - 1, endLine).join('\n');

    expect(findQuote(code.join('\n'), quote)).toContainEqual({ line, endLine });
  });
  fc.assert(property, { seed: 1 });
});
