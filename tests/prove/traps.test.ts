import { describe, expect, it } from 'vitest';
import type { TestFailure, TestRun } from '../../src/core/ports/tests.js';
import { newSource } from '../../src/core/text/source.js';
import { deepestTrapsOn, isSprung, trapsOn, withTraps } from '../../src/prove/traps.js';
import { outline } from '../../src/syntax/outline.js';

const SCRIPT = newSource(
  'fee.js',
  `const RATE = 2;
const twice = (n) => n * RATE;
function fee(
  size = 1,
) {
  // Naïve — but enough.
  const least = 1;
  if (size < 0) return 0;
  else if (size > 99) {
    return twice(size);
  }
  switch (size) {
    case 7:
      return [7].map((n) => n)[0];
  }
  return least;
}
`,
);

/** The sizes, of a few, for which `fee` meets the last trap on the line. */
async function springers(line: number): Promise<number[]> {
  const traps = (await trapsOn(SCRIPT, [line])).slice(-1);
  const fee = new Function(`${withTraps(SCRIPT, traps).text} return fee;`)();
  return [-1, 1, 7, 100].filter((size) => {
    try {
      fee(size);
      return false;
    } catch {
      return true;
    }
  });
}

describe('a trap', () => {
  it.each([
    ['a constant at the top level', 1, []],
    ['an arrow function without braces', 2, [100]],
    ["a function's header", 4, [-1, 1, 7, 100]],
    ['a comment', 6, []],
    ['a branch on the line of its condition', 8, [-1]],
    ['an `else if`', 9, [1, 7, 100]],
    ['a block', 10, [100]],
    ['a case', 14, [7]],
    ['the last statement', 16, [1]],
  ])('on %s springs just when that runs', async (_, line, sizes) => {
    expect(await springers(line)).toEqual(sizes);
  });

  it('is left out where a later one shows that it ran', async () => {
    const traps = await deepestTrapsOn(SCRIPT, [7, 8, 9, 10]);
    expect(traps).toMatchObject([
      { line: 8, sharesLine: true },
      { line: 10, sharesLine: false },
    ]);
  });

  it.each([
    ['a.py', 'def f(n):\n    if n: return 1\n    for i in n:\n        n -= 1\n    return n\n', 5],
    ['a.go', 'package a\nfunc F(n int) int {\n\tif n > 0 {\n\t\treturn 1\n\t}\n\treturn n\n}\n', 3],
    ['A.java', 'class A {\n  A() {\n    super();\n    if (b) c();\n    else d();\n  }\n}\n', 3],
    ['a.ts', 'export const f = (n: number): object =>\n  ({ n });\n', 1],
  ])('leaves %s parsing, on every statement at once', async (path, text, statements) => {
    const file = newSource(path, text);
    const traps = await trapsOn(file, [1, 2, 3, 4, 5, 6, 7]);
    expect(traps).toHaveLength(statements);
    expect((await outline(withTraps(file, traps))).parses).toBe(true);
  });
});

function runOf(failure?: Partial<TestFailure>): TestRun {
  const failed = failure && { kind: 'assertion', message: '', output: '', frames: [], ...failure };
  const result = { id: 'a::b', path: 'a', outcome: failed ? 'failed' : 'passed', failure: failed };
  return { ending: 'finished', results: [result], output: '' } as TestRun;
}

it('takes a test that ends another way for a sign, unless it is flaky or did not compile', async () => {
  const quoted = withTraps(SCRIPT, await trapsOn(SCRIPT, [7])).text;
  expect(isSprung(runOf({}), runOf())).toBe(true);
  expect(isSprung(runOf({ message: 'Error: codecraft-trap' }), runOf({}))).toBe(true);
  expect(isSprung({ ...runOf(), output: 'codecraft-trap' }, runOf())).toBe(false);
  expect(isSprung(runOf({}), runOf(), ['a::b'])).toBe(false);
  expect(isSprung(runOf({ kind: 'collection', output: quoted }), runOf())).toBe(false);
});
