import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { readImportGraph } from '../../../src/toolchains/imports/import-graph.js';
import { IMPORT_RULES, importRuleOf } from '../../../src/toolchains/imports/import-rules.js';
import { snapshotOf } from '../../support/change.js';

const PACKAGES = new Map([
  ['shop', ''],
  ['@shop/ui', 'packages/ui'],
  ['example.com/shop', 'api'],
]);

function imports(path: string, text: string, target: string): boolean {
  const used = importRuleOf(path)?.uses(newSource(path, text), PACKAGES) ?? [];
  return used.some((key) => importRuleOf(target)?.provides(target).includes(key));
}

it.each([
  ['t.py', 'import os, shop.cart as c', 'src/shop/cart.py'],
  ['t.py', 'from shop import (\r\n  tax,\r\n  cart,\r\n)', 'shop/cart.py'],
  ['t.py', 'from shop import tax, \\\n  cart', 'shop/cart.py'],
  ['t.py', '    from shop import total', 'shop/__init__.py'],
  ['shop/a/b.py', 'from ..cart import total', 'shop/cart.py'],
  ['shop/a.py', 'from . import cart', 'shop/cart.py'],
  ['t.py', 'patch("shop.cart.total")', 'shop/cart.py'],
  ['tests/unit/test_a.py', '', 'tests/conftest.py'],
  ['test/a.ts', "import { a } from '../src/cart.js';", 'src/cart.ts'],
  ['test/a.js', 'const a = require("../src/cart")', 'src/cart/index.js'],
  ['test/a.js', "require('..')", 'lib/cart.js'],
  ['test/a.js', "await import('../dist/index.js')", 'src/cart.ts'],
  ['test/a.js', "require('../lib/cart')", 'src/cart.ts'],
  ['src/a.tsx', "import Cart from '@/parts/Cart.vue'", 'src/parts/Cart.vue'],
  ['web/a.ts', "export * from '@shop/ui/button'", 'packages/ui/src/button.ts'],
  ['api/a_test.go', '', 'api/cart.go'],
  ['api/a.go', 'import (\n\tc "example.com/shop/cart"\n)', 'api/cart/total.go'],
  ['api/cmd/a.go', 'import "example.com/shop"', 'api/shop.go'],
  ['src/test/ATest.java', 'new Cart()', 'src/main/shop/Cart.java'],
  ['src/test/ATest.kt', '@SpringBootTest', 'src/main/shop/Cart.java'],
  ['tests/a.rs', 'use shop::total;', 'src/lib.rs'],
  ['spec/a_spec.rb', 'describe LineItem do', 'lib/line_item.rb'],
])('finds that %s, with `%s`, imports %s', (path, text, target) => {
  expect(imports(path, text, target)).toBe(true);
});

it.each([
  ['t.py', 'from shop import tax', 'shop/cart.py'],
  ['shop/a.py', 'from . import cart', 'other/cart.py'],
  ['test/a.js', "require('../src/tax')", 'src/cart.js'],
  ['test/a.js', "require('..')", 'test/b.js'],
  ['web/a.ts', "import '@shop/ui'", 'packages/api/a.ts'],
  ['api/a.go', 'import "other.org/cart"', 'api/cart/total.go'],
  ['src/test/ATest.java', 'new Tax()', 'src/main/shop/Cart.java'],
])('finds that %s, with `%s`, does not import %s', (path, text, target) => {
  expect(imports(path, text, target)).toBe(false);
});

it('reads any text', () => {
  const pieces = ['from ', 'import ', '.', '..', '/', '(', '"', "'", '\n', '\\', 'a', 'require'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((it) => it.join(''));
  const keysAreText = (text: string) =>
    IMPORT_RULES.flatMap((rule) => rule.uses(newSource('a/b', text), PACKAGES)).every(
      (key) => typeof key === 'string',
    );
  fc.assert(fc.property(texts, keysAreText), { seed: 1, numRuns: 300 });
});

it('counts the fewest imports to a file, through cycles, even if the file is gone', async () => {
  const snapshot = await snapshotOf({
    'a.py': 'import gone, b\n',
    'b.py': 'import a\n',
    'c.py': 'import b, a\n',
    'd.py': 'import os\n',
  });
  const distances = (await readImportGraph(snapshot)).importersOf(['gone.py']);
  expect(Object.fromEntries(distances)).toEqual({ 'gone.py': 0, 'a.py': 1, 'b.py': 2, 'c.py': 2 });
});
