import { expect, it } from 'vitest';
import { complexityOf, countCodeLines, nestingDepthOf } from '../../src/syntax/complexity.js';
import { GO_FLOW, JAVA_FLOW, PYTHON_FLOW, SCRIPT_FLOW } from '../../src/syntax/control-flow.js';
import { languageOf } from '../../src/syntax/languages.js';
import { readTree } from '../../src/syntax/parser.js';

const CHAIN = 'if (a && b) {} else if (c) {} else if (d) {\n';

/** Each has three conditions in a chain, an `and`, one case beside a default, and an inner function. */
it.each([
  {
    path: 'a.py',
    flow: PYTHON_FLOW,
    text: 'def f():\n """One\n two."""\n if a and b: pass\n elif c: pass\n elif d:\n  # why\n\n  match e:\n   case 1: pass\n   case _: pass\n def g():\n  if h: pass\n',
    length: 9,
  },
  {
    path: 'a.ts',
    flow: SCRIPT_FLOW,
    text: `function f() {\n${CHAIN}/* a\nb */\nswitch (e) { case 1: default: } }\ng(() => {\nif (h) {} });\n}`,
    length: 5,
  },
  {
    path: 'a.go',
    flow: GO_FLOW,
    text: `package a\nfunc f() {\n${CHAIN}switch e { case 1:\ndefault:\n} }\ng(func() {\nif h {} })\n}`,
    length: 7,
  },
  {
    path: 'A.java',
    flow: JAVA_FLOW,
    text: `class A { void f() {\n${CHAIN}switch (e) { case 1: default: } }\ng(() -> {\nif (h) {} });\n} }`,
    length: 5,
  },
])('measures $path without its inner function, and its else-if as flat', async (sample) => {
  const { path, flow, text, length } = sample;
  const language = languageOf(path);
  const measures =
    language &&
    (await readTree(text, language, (root) => {
      const [outer = root] = root.descendantsOfType([...flow.functions]);
      return [complexityOf, nestingDepthOf, countCodeLines].map((measure) => measure(outer, flow));
    }));
  expect(measures).toEqual([6, 2, length]);
});
