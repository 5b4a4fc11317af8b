import { describe, expect, it } from 'vitest';
import type { TestFailure, TestRun } from '../../../src/core/ports/tests.js';
import { newSource } from '../../../src/core/text/source.js';
import {
  minimalProbesOn,
  probesOn,
  wasProbeHit,
  withProbes,
} from '../../../src/prove/probes/insert-probes.js';
import { outline } from '../../../src/syntax/outline.js';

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

/** The sizes, of a few, for which `fee` hits the last probe on the line. */
async function sizesThatHitProbe(line: number): Promise<number[]> {
  const probes = (await probesOn(SCRIPT, [line])).slice(-1);
  const fee = new Function(`${withProbes(SCRIPT, probes).text} return fee;`)();
  return [-1, 1, 7, 100].filter((size) => {
    try {
      fee(size);
      return false;
    } catch {
      return true;
    }
  });
}

describe('a probe', () => {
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
  ])('on %s is hit exactly when that runs', async (_, line, sizes) => {
    expect(await sizesThatHitProbe(line)).toEqual(sizes);
  });

  it('is left out where a later one shows that it ran', async () => {
    const probes = await minimalProbesOn(SCRIPT, [7, 8, 9, 10]);
    expect(probes).toMatchObject([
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
    const probes = await probesOn(file, [1, 2, 3, 4, 5, 6, 7]);
    expect(probes).toHaveLength(statements);
    expect((await outline(withProbes(file, probes))).parses).toBe(true);
  });
});

function runOf(failure?: Partial<TestFailure>): TestRun {
  const failed = failure && { kind: 'assertion', message: '', output: '', frames: [], ...failure };
  const result = { id: 'a::b', path: 'a', outcome: failed ? 'failed' : 'passed', failure: failed };
  return { ending: 'finished', results: [result], output: '' } as TestRun;
}

it('counts a changed test outcome as a hit, unless the test is flaky or did not compile', async () => {
  const quoted = withProbes(SCRIPT, await probesOn(SCRIPT, [7])).text;
  expect(wasProbeHit(runOf({}), runOf())).toBe(true);
  expect(wasProbeHit(runOf({ message: 'Error: codecraft-probe' }), runOf({}))).toBe(true);
  expect(wasProbeHit({ ...runOf(), output: 'codecraft-probe' }, runOf())).toBe(false);
  expect(wasProbeHit(runOf({}), runOf(), ['a::b'])).toBe(false);
  expect(wasProbeHit(runOf({ kind: 'collection', output: quoted }), runOf())).toBe(false);
});
