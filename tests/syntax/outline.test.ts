import { expect, it } from 'vitest';
import { newSource } from '../../src/core/text/source.js';
import { LANGUAGES } from '../../src/syntax/languages.js';
import { definitionAt, isInFunctionBody, outline } from '../../src/syntax/outline.js';

const SAMPLES = {
  python: 'class Cart:\n    def total(self):\n        return 1\n',
  javascript: 'class Cart {\n  total() {\n    return <b />;\n  }\n}\n',
  typescript: 'const Cart = () => {\n  const total = (): number => {\n    return 1;\n  };\n};\n',
  tsx: 'class Cart {\n  total(): Node {\n    return <b />;\n  }\n}\n',
  go: 'package shop\nfunc (c *Cart[T]) total() int {\n\treturn 1\n}\n',
  java: 'class Cart {\n  int total() {\n    return 1;\n  }\n}\n',
  rust: 'impl Cart {\n    fn total(&self) -> u32 {\n        1\n    }\n}\n',
};

it.each(LANGUAGES)('finds the function around a line in $name', async ({ name, extensions }) => {
  const shape = await outline(newSource(`cart${extensions[0]}`, SAMPLES[name]));

  expect(shape.parses).toBe(true);
  expect(definitionAt(shape, 3)).toMatchObject({
    kind: 'function',
    line: 2,
    name: 'Cart.total',
  });
});

it('starts a definition at its decorator, and separates its body from its header', async () => {
  const shape = await outline(
    newSource('a.py', '@cached\ndef f(\n    x,\n):\n    return x\n\ny = 1\n'),
  );

  expect(shape.definitions).toMatchObject([{ name: 'f', line: 1, endLine: 5 }]);
  expect([2, 3, 5, 7].map((line) => isInFunctionBody(shape, line))).toEqual([
    false,
    false,
    true,
    false,
  ]);
});

it.each([
  ['pass', true],
  ['"""To do."""\n    ...', true],
  ['# later\n    raise NotImplementedError("soon")', true],
  ['raise ValueError', false],
  ['"""Done."""\n    return 1', false],
])('detects whether %j is a stub', async (body, isStub) => {
  const { definitions } = await outline(newSource('a.py', `def f():\n    ${body}\n`));

  expect(definitions).toMatchObject([{ isStub }]);
});

it('says when a file does not parse', async () => {
  expect((await outline(newSource('a.py', 'def f(:\n'))).parses).toBe(false);
});
