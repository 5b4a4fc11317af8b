import { expect, it } from 'vitest';
import type { Files } from '../../support/directory.js';
import { brokenFiles, findCallers } from './find-callers.js';

const SHOP = {
  'cart.ts': 'export function total(items: number[]) {\n  return items.length;\n}\n',
  'app.ts': "import { total } from './cart.js';\ntotal([1]);\n",
};

it('follows ES modules, aliases and workspaces to a renamed export, and no look-alike', async () => {
  const broken = {
    'extension.ts': "import { total } from './src/cart.js';\n",
    'index-file.ts': "import { total } from './src';\n",
    'alias.ts': "import { total } from '@/cart';\n",
    'private.ts': "import { total } from '#cart';\n",
    'workspace.ts': "import { total } from '@shop/tax';\n",
    'namespace.ts': "import * as cart from './src/cart';\ncart.total([]);\n",
    'nested.ts': "import { cart } from './src';\ncart.total([]);\n",
    'again.ts': "export { total as sum } from './src/cart';\n",
    'lazy.ts': "const { total } = await import('./src/cart');\ntotal([]);\n",
    'View.vue': "<script setup>\nimport { total } from './src/cart';\n</script>\n",
  };
  const harmless = {
    'other.ts': "import { total } from './src/other';\n",
    'registry.ts': "import { total } from 'cart';\n",
    'shadowed.ts':
      "import * as cart from './src/cart';\ncarts.map((cart) => cart.total);\nfor (const cart of carts) cart.total();\n",
    'probed.ts': "import * as cart from './src/cart';\ncart.total?.([]);\n",
    'expected.ts': "// @ts-expect-error\nimport { total } from './src/cart';\n",
    'gone.test.ts': "import * as cart from './src/cart';\nexpect(cart.total).toBeUndefined();\n",
    'text.ts': "// import { total } from './src/cart';\n",
    'libs/old/package.json': '{"dependencies":{"@shop/tax":"^1.0.0"}}',
    'libs/old/main.ts': "import { total } from '@shop/tax';\n",
  };
  const base = {
    'package.json': '{"workspaces":["libs/*"],"imports":{"#cart":"./src/cart.ts"}}',
    'tsconfig.base.json': '{"compilerOptions":{"paths":{"@/*":["./src/*"]}}}',
    'tsconfig.json': '{"extends":"./tsconfig.base", /* shared */}',
    'src/cart.ts': 'export function total(items: number[]) {\n  return items.length;\n}\n',
    'src/index.ts': "export * from './cart.js';\nexport * as cart from './cart.js';\n",
    'src/other.ts': 'export function total(items: number[]) {\n  return items.length;\n}\n',
    'libs/tax/package.json':
      '{"name":"@shop/tax","version":"2.0.0","exports":{".":{"import":"./dist/esm/index.js"}}}',
    'libs/tax/src/index.ts':
      'export function total(items: number[]) {\n  return items.length;\n}\n',
  };

  const found = await brokenFiles(
    { ...base, ...broken, ...harmless },
    {
      'src/cart.ts': 'export function subtotal(items: number[]) {\n  return items.length;\n}\n',
      'libs/tax/src/index.ts':
        'export function subtotal(items: number[]) {\n  return items.length;\n}\n',
    },
  );

  expect(found).toEqual(Object.keys(broken).sort());
});

it('follows CommonJS', async () => {
  const broken = {
    'taken.js': "const { total } = require('./a');\ntotal([]);\n",
    'member.js': "var b = require('./b.js');\nb.total();\n",
    'inline.js': "require('./c').total([]);\n",
    'interop.mjs': "import a from './a.js';\na.total([]);\n",
  };
  const harmless = {
    'unused.js': "const { total } = require('./a');\n",
    'default.js': "const { total = () => 0 } = require('./a');\ntotal();\n",
    'optional.js': "try {\n  require('./a').total();\n} catch {}\n",
    'replaced.js': "let a = require('./a');\na = load();\na.total();\n",
  };
  const base = {
    'a.js': 'function total(items) {\n  return items.length;\n}\nmodule.exports = { total };\n',
    'b.js': 'exports.total = () => 1;\nexports.tax = 2;\n',
    'c.js': "module.exports = require('./a');\n",
  };

  const found = await brokenFiles(
    { ...base, ...broken, ...harmless },
    {
      'a.js':
        'function total(items) {\n  return items.length;\n}\nmodule.exports = { sum: total };\n',
      'b.js': 'exports.tax = 2;\n',
    },
  );

  expect(found).toEqual(Object.keys(broken).sort());
});

it('reports the members and the constructor of a class', async () => {
  const broken = {
    'build.ts': "import Basket from './cart';\nnew Basket('a');\n",
    'method.ts': "import Basket from './cart';\nexport const f = (b: Basket) => b.total();\n",
    'static.ts': "import Basket from './cart';\nBasket.load();\n",
    'child.ts':
      "import Basket from './cart';\nclass Gift extends Basket {\n  show() { this.total(); }\n}\n",
    'parent.ts':
      "import Basket from './cart';\nclass Gift extends Basket {\n  constructor() { super('a'); }\n}\n",
  };
  const harmless = {
    'spread.ts': "import Basket from './cart';\nnew Basket(...args);\n",
    'inner.ts':
      "import Basket from './cart';\nclass Gift extends Basket {\n  show() { return function () { this.total(); }; }\n}\n",
    'plain.js': "import Basket from './cart';\nnew Basket('a');\n",
  };
  const base = {
    'cart.ts':
      'export default class Cart {\n  constructor(owner: string) {}\n  total() {}\n  static load() {}\n}\n',
  };

  const found = await brokenFiles(
    { ...base, ...broken, ...harmless },
    { 'cart.ts': 'export default class Cart {\n  constructor(owner: string, tax: number) {}\n}\n' },
  );

  expect(found).toEqual(Object.keys(broken).sort());
});

it.each([
  ['(a)', '(a, b) { return b.x; }', 'f(1)', 'now needs `b`'],
  ['(a)', '(a, { b }) {}', 'f(1)', 'now needs `{ b }`'],
  ['(a, b)', '(b) {}', 'f(1, 2)', 'no longer takes `a`, so the arguments after it'],
  ['({ tax })', '({ rate }) {}', 'f({ tax: 1 })', 'probably renamed to `rate`'],
  ['(a)', '(a, b) { return b ? b.x : 0; }', 'f(1)', undefined],
  ['(a)', '(a, b) { if (a) return 0; return b.x; }', 'f(1)', undefined],
  ['(a)', '(a, { b } = {}) {}', 'f(1)', undefined],
  ['(a, b)', '(a) {}', 'f(1, 2)', undefined],
  ['(a, b)', '(b) { return arguments; }', 'f(1, 2)', undefined],
  ['({ tax, zone })', '({ zone }) {}', 'f({ tax: 1 })', undefined],
])('in plain JavaScript, judges %s becoming %s', async (before, after, call, words) => {
  const base = {
    'f.js': `module.exports = function ${before} {};\n`,
    'use.js': `const f = require('./f');\n${call};\n`,
  };

  const findings = await findCallers(base, { 'f.js': `module.exports = function ${after};\n` });

  expect(findings).toMatchObject(
    words ? [{ severity: 'medium', message: expect.stringContaining(words) }] : [],
  );
});

it('reports a lost type below a lost value, in a file with syntax that is newer than the grammar', async () => {
  const rest = 'export interface Get<out T> {\n  <K>(key: K): T\n  <K>(): T\n}\n';
  const base = {
    'a.ts': `${rest}export type Id = string;\n`,
    'b.ts': "import type { Id } from './a';\n",
  };

  expect(await findCallers(base, { 'a.ts': rest })).toMatchObject([
    { path: 'a.ts', line: 4, severity: 'medium' },
  ]);
});

it('reports a deleted module on its import, and a rename that its own file missed', async () => {
  const own = (name: string) =>
    `function ${name}(items) {\n  return items.length;\n}\ncount([]);\n`;

  expect(await findCallers(SHOP, { 'cart.ts': null })).toMatchObject([
    { path: 'app.ts', line: 1, rule: 'callers/removed-module' },
  ]);
  expect(await brokenFiles({ 'a.js': own('count') }, { 'a.js': own('countAll') })).toEqual([
    'a.js',
  ]);
});

it('finds the one caller among many files that use the same word', async () => {
  const others = Array.from({ length: 100 }, (_, at) => [`n${at}.ts`, 'order.total();\n']);

  expect(
    await brokenFiles({ ...SHOP, ...Object.fromEntries(others) }, { 'cart.ts': 'export {};\n' }),
  ).toEqual(['app.ts']);
});

it.each<[string, Files, Files]>([
  [
    'the name moved and is re-exported',
    {},
    {
      'cart.ts': "export { total } from './prices.js';\n",
      'prices.ts': 'export function total(items: number[]) {\n  return items.length;\n}\n',
    },
  ],
  [
    'the old name is kept as an alias',
    {},
    {
      'cart.ts':
        'export function subtotal(items: number[]) {\n  return items.length;\n}\nexport { subtotal as total };\n',
    },
  ],
  ['another package may supply the name', {}, { 'cart.ts': "export * from 'prices';\n" }],
  ['the export is now a constant', {}, { 'cart.ts': 'export const { total } = createCart();\n' }],
  [
    'the new parameter is optional',
    {},
    {
      'cart.ts':
        'export function total(items: number[], tax?: number, zone = 1) {\n  return items.length;\n}\n',
    },
  ],
  [
    'an overload takes the old call',
    {},
    {
      'cart.ts':
        'export function total(a: number[]): void;\nexport function total(a: number[], b: number): void;\nexport function total(a, b) {}\n',
    },
  ],
  [
    'a declared type decides the call',
    {},
    { 'cart.ts': 'export const total: Total = (items, tax) => 0;\n' },
  ],
  [
    'the file became a folder',
    { 'app.ts': "import { total } from './cart';\n" },
    {
      'cart.ts': null,
      'cart/index.ts': 'export function total(items: number[]) {\n  return items.length;\n}\n',
    },
  ],
  [
    'the file became TypeScript',
    { 'a.js': 'export const x = 1;\n', 'b.js': "import './a.js';\n" },
    { 'a.js': null, 'a.ts': 'export const x = 1;\n' },
  ],
  [
    'the file was split by platform',
    { 'app.ts': "import { total } from './cart';\n" },
    {
      'cart.ts': null,
      'cart.web.ts': 'export function total(items: number[]) {\n  return items.length;\n}\n',
      'cart.ios.ts': 'export function total(items: number[]) {\n  return items.length;\n}\n',
    },
  ],
  [
    'the import now names a package',
    {},
    { 'cart.ts': null, 'app.ts': "import { total } from 'cart';\ntotal([1]);\n" },
  ],
  [
    'exports are copied in at run time',
    { 'a.js': 'exports.x = 1;\n', 'b.js': "require('./a').x;\n" },
    { 'a.js': 'Object.assign(exports, load());\n' },
  ],
  [
    'a script now relies on a global',
    { 'a.js': 'function idle() {}\nidle();\n' },
    { 'a.js': 'idle();\n' },
  ],
  [
    'a method is now added to the prototype',
    { 'a.js': 'class A {\n  x() {}\n}\nnew A().x();\n' },
    { 'a.js': 'class A {}\nObject.assign(A.prototype, mixin);\nnew A().x();\n' },
  ],
])('is silent when %s', async (_, base, head) => {
  expect(await findCallers({ ...SHOP, ...base }, head)).toEqual([]);
});
