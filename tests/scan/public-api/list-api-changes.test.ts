import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readChangedModules } from '../../../src/scan/callers/changed-modules.js';
import { listApiChanges } from '../../../src/scan/public-api/list-api-changes.js';
import { openToolbox } from '../../../src/workspace/toolbox.js';
import { changeOf } from '../../support/change.js';
import { type Files, temporaryDirectory } from '../../support/directory.js';
import { SILENT_LOG, testToolbox } from '../../support/tools.js';

async function compare(base: Files, head: Files, toolbox = testToolbox()) {
  const modules = await readChangedModules(await changeOf(base, head), () => false);
  if (!modules) throw new Error('The change touches no module.');
  const results = await listApiChanges(modules, { folder: toolbox.griffe, env: process.env });
  const rows = results.apiChanges.map(({ kind, name, detail, isBreaking }) =>
    [isBreaking && 'breaking', kind, name, detail].filter(Boolean).join(' '),
  );
  return { ...results, rows };
}

async function offlineToolbox() {
  const env = { PATH: process.env.PATH, PIP_NO_INDEX: '1' };
  return openToolbox({ cacheDir: await temporaryDirectory(), env, log: SILENT_LOG });
}

const CART = `VERSION = "1"

def total(items, tax=0):
    return sum(items)

def old(): ...

class Cart:
    def __init__(self, owner): ...
    def clear(self): ...
`;
const LIBRARY = {
  'pyproject.toml': '[project]\nname = "shop"\nclassifiers = ["Typing :: Typed"]\n',
  'src/shop/__init__.py': 'from ._cart import Cart, total\nfrom .cart import old\n',
  'src/shop/_cart.py': CART,
  'src/shop/cart.py': 'VERSION = "1"\ndef old(): ...\n',
};

it("lists a Python package's changes under the names that users import", async () => {
  const { rows, checks, apiChanges } = await compare(LIBRARY, {
    'src/shop/__init__.py': 'import os\nfrom ._cart import Cart, total\n',
    'src/shop/_cart.py': CART.replace('tax=0', 'tax')
      .replace('owner', 'owner, size=1')
      .replace('clear', 'empty'),
    'src/shop/cart.py': 'VERSION = "2"\ndef _hidden(): ...\n',
    'src/shop/tax.py': 'def rate(): ...\n',
  });

  expect(rows).toEqual([
    'breaking removed shop.Cart.clear',
    'breaking removed shop.old',
    'breaking changed shop.total parameter `tax` is now required',
    'changed shop.Cart new optional parameter `size`',
    'added shop.Cart.empty',
    'added shop.tax',
  ]);
  expect(apiChanges[0]?.path).toBe('src/shop/_cart.py');
  expect(checks).toEqual(['griffe']);
});

it('imports none of the code that it compares', async () => {
  const mark = join(await temporaryDirectory(), 'ran');
  const code = `open(${JSON.stringify(mark)}, "w")\ndef added(): ...\n`;

  const { rows } = await compare(LIBRARY, {
    'src/shop/__init__.py': LIBRARY['src/shop/__init__.py'] + code,
  });

  expect(rows).toEqual(['added shop.added']);
  expect(existsSync(mark)).toBe(false);
});

const ADDED = { 'src/shop/cart.py': 'def new(): ...\n' };

it.each<[string, Files, Files]>([
  ['an edit of a body', {}, { 'src/shop/_cart.py': CART.replace('sum', 'max') }],
  [
    'a new import and a private helper',
    {},
    { 'src/shop/_cart.py': `import os\ndef _round(): ...\n${CART}` },
  ],
  ['a test', {}, { 'tests/test_cart.py': 'def test_it(): ...\n' }],
  ['an application', { 'pyproject.toml': '[project]\nname = "shop"\n' }, ADDED],
  [
    'a private package',
    { 'pyproject.toml': '[project]\nname = "shop"\nclassifiers = ["Private :: Do Not Upload"]\n' },
    ADDED,
  ],
])('does not need griffe for %s', async (_, base, head) => {
  const results = await compare({ ...LIBRARY, ...base }, head, await offlineToolbox());

  expect(results).toMatchObject({ rows: [], checks: [], skipped: [] });
});

it('is incomplete if griffe is needed and cannot be set up', async () => {
  expect(await compare(LIBRARY, ADDED, await offlineToolbox())).toMatchObject({
    checks: [],
    skipped: [{ incomplete: true, reason: expect.stringContaining('Could not set up griffelib') }],
  });
});

const MANIFEST = {
  name: 'shop',
  exports: { '.': './dist/index.js', './tax/*': './dist/tax/*.js' },
};
const SOURCE = `export function total(items: number[], tax?: number): number { return 0; }
export interface Options { zone?: string; size: number }
export type Id = string;
export class Cart { clear() {} private reset() {} }
export const old = 1;
`;
const PACKAGE = {
  'package.json': JSON.stringify(MANIFEST),
  'src/index.ts': "export * from './cart.js';\n",
  'src/cart.ts': SOURCE,
  'src/inner.ts': 'export const inner = 1;\n',
  'src/tax/eu.ts': 'export const rate = 1;\n',
};
const EDITS = {
  'src/cart.ts': `export function total(items: number[], tax: number): number { return 0; }
export interface Options { zone?: string; size: number; owner: string; note?: string }
export type Id = string | number;
export class Cart { empty() {} }
`,
  'src/inner.ts': 'export const other = 1;\n',
  'src/tax/us.ts': 'export const zone = 2;\n',
};

it("lists the changes that can be reached from an npm package's entry points", async () => {
  expect((await compare(PACKAGE, EDITS)).rows).toEqual([
    'breaking removed shop.Cart.clear',
    'breaking removed shop.old',
    'breaking added shop.Options.owner',
    'breaking changed shop.total parameter `tax` is now required',
    'added shop.Cart.empty',
    'changed shop.Id its type changed',
    'added shop.Options.note',
    'added shop/tax/us',
  ]);
});

it('lists CommonJS exports, and an entry point that only the manifest drops', async () => {
  const manifest = (exports: object) => JSON.stringify({ name: 'shop', exports });
  const base = {
    'package.json': manifest({ '.': './index.js', './tax': './tax.js' }),
    'index.js': 'module.exports = { total(items) {}, old() {} };\n',
    'tax.js': 'exports.rate = 1;\n',
  };

  const edited = await compare(base, {
    'index.js': 'module.exports = { total(items, tax) {} };\n',
  });
  const dropped = await compare(base, { 'package.json': manifest({ '.': './index.js' }) });

  expect(edited.rows).toEqual([
    'breaking removed shop.old',
    'changed shop.total new parameter `tax`',
  ]);
  expect(dropped.rows).toEqual(['breaking removed shop/tax']);
});

it('lists nothing for a private package, or for code that is moved and reformatted', async () => {
  const hidden = { ...PACKAGE, 'package.json': JSON.stringify({ ...MANIFEST, private: true }) };
  const moved = {
    'src/cart.ts': "export * from './basket.js';\n",
    'src/basket.ts': SOURCE.replaceAll('(items', '(\n  /** The prices. */ items').replace(
      '; size',
      ',\n  size',
    ),
  };

  expect((await compare(hidden, EDITS)).rows).toEqual([]);
  expect((await compare(PACKAGE, moved)).rows).toEqual([]);
});
