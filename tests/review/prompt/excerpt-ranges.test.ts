import { expect, it } from 'vitest';
import { lineNumbers, splitLines } from '../../../src/core/text/lines.js';
import { selectExcerptRanges } from '../../../src/review/prompt/excerpt-ranges.js';
import { changeOf } from '../../support/change.js';

async function shown(path: string, before: string, after: string) {
  const [file] = (await changeOf({ [path]: before }, { [path]: after })).files;
  const lines = splitLines(after);
  return (await selectExcerptRanges(file)).flatMap(lineNumbers).map((line) => lines[line - 1]);
}

const CART = `# Part of the shop.
import json
from shop.stock import count
from shop.tax import (
    rate,
)

FREE_FROM = 5000


class Cart:
    def dump(self):
        return json.dumps(count())

    def total(self, shop):
        tax = rate(shop)
        cents = self.cents * tax
        return cents if cents > FREE_FROM else cents + 400

    def clear(self):
        self.cents = 0
`;

it('shows a changed method whole, its class, and only the names that it uses', async () => {
  const lines = await shown('cart.py', CART, CART.replace('* tax', '* (1 + tax)'));

  expect(lines).toEqual([
    'from shop.tax import (',
    '    rate,',
    ')',
    'FREE_FROM = 5000',
    'class Cart:',
    '    def total(self, shop):',
    '        tax = rate(shop)',
    '        cents = self.cents * (1 + tax)',
    '        return cents if cents > FREE_FROM else cents + 400',
  ]);
});

it('shows the function from whose end a line was removed', async () => {
  const lines = await shown('cart.py', CART, CART.replace(/ +return cents .*\n/, ''));

  expect(lines).toContain('    def total(self, shop):');
});

it('shows the signature of a function that is too long to show whole', async () => {
  const steps = Array.from({ length: 200 }, (_, step) => `  run(${step});`).join('\n');
  const before = `export function migrate(run) {\n${steps}\n}\n`;

  const lines = await shown('migrate.js', before, before.replace('run(100)', 'run(-100)'));

  expect(lines[0]).toBe('export function migrate(run) {');
  expect(lines.slice(1)).toHaveLength(17);
});

it.each([
  ['tax.py', 'from rates import *', 'import json', 'def tax():\n    return RATE * 1'],
  [
    'tax.py',
    'from __future__ import annotations',
    'import json',
    'def tax() -> Rate:\n    return 1',
  ],
  [
    'Tax.java',
    'import static shop.Rates.*;',
    'import java.io.File;',
    'class Tax {\n  int tax() { return RATE * 1; }\n}',
  ],
])(
  'in %s, shows `%s`, which affects the code without sharing a name with it',
  async (path, blanket, unused, code) => {
    const before = `${blanket}\n${unused}\n\n\n\n\n${code}\n`;

    const lines = await shown(path, before, before.replace(' 1', ' 2'));

    expect(lines).toContain(blanket);
    expect(lines).not.toContain(unused);
  },
);
