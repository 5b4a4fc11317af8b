import { expect, it } from 'vitest';
import { newSource } from '../../../../src/core/text/source.js';
import { inventCalls } from '../../../../src/toolchains/node/variants/invent-calls.js';
import { styleOfTests } from '../../../../src/toolchains/node/variants/test-styles.js';

async function callsOf(
  name: string,
  [path, text]: [string, string],
  others: Record<string, string> = {},
) {
  const example = newSource('test/a.test.ts', "import { test } from 'vitest';");
  const files = Object.entries(others).map((entry) => newSource(...entry));
  const request = { source: newSource(path, text), names: [name], others: files, example };
  const seeds = await inventCalls(request, styleOfTests(example, 'vitest'));
  return seeds.map(({ statements }) => statements.map((it) => it.text).join(' '));
}

it('makes calls from types, also those of another file', async () => {
  const source = 'export async function ship(items: Item[], speed?: "slow" | "fast") {}';
  const types =
    'export interface Item extends Named { count?: number }\ntype Named = { name: string };';

  expect(await callsOf('ship', ['src/a.ts', source], { 'src/types.ts': types })).toEqual([
    "await ship([{ name: 'abc' }, { name: 'abc', count: 2 }])",
    'await ship([])',
    "await ship([{ name: 'abc' }, { name: 'abc', count: 2 }], 'slow')",
    "await ship([{ name: 'abc' }, { name: 'abc', count: 2 }], 'fast')",
  ]);
});

it("takes JSDoc, callers' literals and the README's examples", async () => {
  const source = '/** @param {number} [size] */\nfunction pad(size) {}\nmodule.exports = { pad };';
  const others = {
    'README.md': '```js\nlib.pad(10) // wide\n```',
    'src/b.js': 'pad(4); pad(width);',
  };

  expect(await callsOf('pad', ['src/a.js', source], others)).toEqual([
    'pad(10)',
    'pad(4)',
    'pad()',
    'pad(2)',
  ]);
});

it('calls a method on a new instance, and nothing that is not exported', async () => {
  const source =
    'export class Cart { constructor(id: string) {} add(count: number) {} }\nfunction own(a: string) {}';

  expect(await callsOf('Cart.add', ['src/a.ts', source])).toEqual(["new Cart('abc').add(2)"]);
  expect(await callsOf('own', ['src/a.ts', source])).toEqual([]);
});
