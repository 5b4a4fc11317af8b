import { execa } from 'execa';
import { expect, it } from 'vitest';
import type { Report } from '../../../src/core/records/report.js';
import { runOn } from '../../support/analysis.js';
import type { Files } from '../../support/directory.js';
import { gaps, lines } from '../python.js';

const timeout = 900_000;
const json = JSON.stringify;
const TEST = "require('node:test')('unrelated', () => {});\n";
const TSCONFIG = json({
  compilerOptions: { outDir: 'dist', types: [], lib: ['es5'] },
  include: ['src'],
});

/** The change renames `price`, and updates `a-bill.ts` but not `cart.ts`. */
function sources(folder: string, name: string): Files {
  const user = (used: string) =>
    lines(`import { ${used} } from './prices';`, '', `export const total = ${used}();`);
  return {
    [`${folder}src/a-bill.ts`]: user(name),
    [`${folder}src/cart.ts`]: user('price'),
    [`${folder}src/index.ts`]: lines(
      "export { total as bill } from './a-bill';",
      "export { total } from './cart';",
    ),
    [`${folder}src/prices.ts`]: lines(
      'export const tax = 1;',
      '',
      `export function ${name}() {`,
      '  return 1;',
      '}',
    ),
    [`${folder}tsconfig.json`]: TSCONFIG,
  };
}

function expectBrokenBuild(report: Report, place: string, command: string, error: RegExp): void {
  const found = report.findings.map(({ path, line, title }) => `${path}:${line} ${title}`);
  expect(found, gaps(report).join('\n')).toEqual([`${place} Breaks the build`]);
  expect(report.findings[0]).toMatchObject({
    message: expect.stringMatching(error),
    evidence: { kind: 'proven', command, output: expect.stringMatching(error) },
  });
  expect(json(report.findings)).not.toMatch(/unrelated|ELIFECYCLE/i);
  expect(gaps(report)).toEqual([]);
}

const devDependencies = { typescript: '5.8.3', esbuild: '0.25.5' };
const BUNDLE = 'esbuild src/index.ts --bundle --format=cjs --outdir=dist';

it.for([
  [
    'before the tests',
    { pretest: 'npm run build', build: 'tsc --pretty', test: 'node --test' },
    'npm run build',
  ],
  ['in a type check', { test: 'tsc --noEmit && node --test' }, 'tsc --noEmit'],
  ['at install time', { prepare: BUNDLE, test: 'node --test' }, 'npm run prepare'],
] as const)('blames a renamed export that fails %s', { timeout }, async ([, scripts, command]) => {
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': json({ scripts, devDependencies }),
      'a.test.js': TEST,
      ...sources('', 'price'),
    },
    headFiles: sources('', 'cost'),
  });

  expectBrokenBuild(report, 'src/prices.ts:3', command, /export.*['"]price['"]/);
});

it('blames a renamed export in a dependency of a pnpm workspace', { timeout }, async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': json({ devDependencies }),
      'pnpm-workspace.yaml': 'packages: [lib, app]\n',
      'lib/package.json': json({ name: 'lib', main: 'dist/index.js', scripts: { build: 'tsc' } }),
      'app/package.json': json({
        scripts: { test: 'node --test' },
        dependencies: { lib: 'workspace:*' },
      }),
      'app/a.test.js': TEST,
      ...sources('lib/', 'price'),
    },
    headFiles: sources('lib/', 'cost'),
  });

  expectBrokenBuild(report, 'lib/src/prices.ts:3', 'cd lib && pnpm run build', /TS2305/);
});

it('proves nothing if the base does not build either', { timeout }, async () => {
  const scripts = { test: 'tsc && node --test' };
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': json({ scripts, devDependencies }),
      'a.test.js': TEST,
      ...sources('', 'cost'),
    },
    headFiles: sources('', 'amount'),
  });

  expect(report.findings).toEqual([]);
  expect(gaps(report)).toEqual([expect.stringContaining('TS2305')]);
});

it('blames a changed signature in Go, for a package with no tests', { timeout }, async ({
  skip,
}) => {
  skip((await execa('go', ['version'], { reject: false })).failed, 'Go is not installed.');
  const call = (name: string, argument: string) =>
    lines(`package ${name}`, '', 'import "shop/prices"', '', `var Total = prices.Of(${argument})`);
  const prices = (parameter: string) =>
    lines('package prices', '', `func Of(${parameter}) int { return 1 }`);
  const { report } = await runOn('test', {
    baseFiles: {
      'go.mod': 'module shop\n\ngo 1.20\n',
      'bill/bill.go': call('bill', ''),
      'cart/cart.go': call('cart', ''),
      'prices/prices.go': prices(''),
      'prices/prices_test.go':
        'package prices\n\nimport "testing"\n\nfunc TestUnrelated(t *testing.T) {}\n',
    },
    headFiles: { 'bill/bill.go': call('bill', '2'), 'prices/prices.go': prices('count int') },
  });

  expectBrokenBuild(report, 'prices/prices.go:3', 'go test ./cart', /not enough arguments/);
});

it('says that the suite cannot start when conftest.py does not load', { timeout }, async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'shop.py': 'TAX = 1\n\n\ndef price():\n    return 1\n',
      'conftest.py': 'from shop import price\n',
      'test_shop.py': 'def test_unrelated():\n    pass\n',
    },
    headFiles: { 'shop.py': 'TAX = 1\n\n\ndef cost():\n    return 1\n' },
  });

  expect(report.findings).toMatchObject([
    {
      path: 'shop.py',
      line: 4,
      message: expect.stringMatching(/^The test suite .* cannot start: .*'price'/),
    },
  ]);
});

it('says that the suite cannot start when a set-up file does not load', { timeout }, async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': json({ scripts: { test: 'node --import ./setup.mjs --test' } }),
      'setup.mjs': "import { price } from './shop.mjs';\n",
      'shop.mjs': 'export const price = 1;\n',
      'a.test.js': TEST,
      'b.test.js': TEST,
    },
    headFiles: { 'shop.mjs': 'export const cost = 1;\n' },
  });

  expect(report.findings).toMatchObject([
    {
      path: 'shop.mjs',
      message: expect.stringMatching(/^The test suite .* cannot start: .*'price'/),
    },
  ]);
});

it("quotes Maven's compiler for a renamed method", { timeout }, async ({ skip }) => {
  skip((await execa('mvn', ['--version'], { reject: false })).failed, 'Maven is not installed.');
  const path = (name: string) => `src/main/java/${name}.java`;
  const caller = (name: string, method: string) =>
    `class ${name} {\n  int total = Prices.${method}();\n}\n`;
  const prices = (method: string) => `class Prices {\n  static int ${method}() { return 1; }\n}\n`;
  const { report } = await runOn('test', {
    baseFiles: {
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
        <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies></project>`,
      [path('Bill')]: caller('Bill', 'price'),
      [path('Cart')]: caller('Cart', 'price'),
      [path('Prices')]: prices('price'),
      'src/test/java/ShopTest.java':
        'public class ShopTest { @org.junit.Test public void unrelated() {} }\n',
    },
    headFiles: { [path('Bill')]: caller('Bill', 'cost'), [path('Prices')]: prices('cost') },
  });

  expectBrokenBuild(report, `${path('Prices')}:2`, 'mvn test-compile', /cannot find symbol/);
});
