import { expect, it } from 'vitest';
import { runOn } from '../../support/analysis.js';
import { checkFindings, plantedFault } from './planted.js';

const TSC = plantedFault('tsc', 'wider');
const MYPY = plantedFault('python-types', 'workflow');

it('makes one finding of the errors that one of several edits causes elsewhere', async () => {
  const tax =
    "import { priceOf } from './prices.js';\n\nexport const TAX: number = priceOf('tax');\n";
  const { report } = await runOn('test', {
    baseFiles: { ...TSC.baseFiles, 'src/tax.ts': tax },
    headFiles: { ...TSC.headFiles, 'src/amount.ts': 'export const amount = 1;\n' },
  });

  expect(report.checks).toEqual(['tsc']);
  expect(report.findings).toMatchObject([
    {
      ...{ path: 'src/prices.ts', line: 3, severity: 'medium', title: 'Causes 2 type errors' },
      evidence: { command: 'tsc --noEmit', output: expect.stringMatching(/cart\.ts.*\n.*tax\.ts/) },
    },
  ]);
});

it('checks a package that has no tests, with a pinned compiler if it installs none', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': '{ "name": "shop", "scripts": { "check": "npx tsc --noEmit" } }',
      'tsconfig.json': '{ "compilerOptions": { "lib": ["es5"] } }',
      'a.ts': 'export const a: number = 1;\n',
    },
    headFiles: { 'a.ts': "export const a: number = '1';\n" },
  });

  expect(report.findings).toMatchObject([{ rule: 'check/tsc', path: 'a.ts', severity: 'high' }]);
});

it("does not repeat an error that fails the suite's own build", async () => {
  const manifest = String(TSC.baseFiles['package.json']).replace(
    'node --test',
    'tsc --noEmit && $&',
  );
  const clean = { 'package.json': manifest, 'src/legacy.ts': '' };
  const { report } = await runOn('test', {
    baseFiles: { ...TSC.baseFiles, ...clean },
    headFiles: { ...TSC.headFiles, ...clean },
  });

  expect(report.findings).toMatchObject([{ title: 'Breaks the build' }]);
});

it('blames an upgrade for the errors that it brings to unchanged code', async () => {
  const manifest = (version: string) => ({
    'package.json': `{\n"scripts": { "check": "tsc --noEmit" },\n"devDependencies": { "typescript": "${version}" }\n}\n`,
  });
  const { report } = await runOn('test', {
    baseFiles: {
      ...manifest('5.4.5'),
      'tsconfig.json': '{ "compilerOptions": { "lib": ["es5"] } }',
      // Version 5.6 began to refuse a condition that is always true.
      'a.ts': 'export const a = /x/ ? 1 : 2;\n',
    },
    headFiles: manifest('5.9.3'),
  });

  expect(report.findings).toMatchObject([{ rule: 'check/tsc', path: 'package.json', line: 3 }]);
});

it.each([
  ['a check that the project runs', { check: 'tsc --noEmit' }, true],
  ['settings that it never uses', { test: 'node --test' }, false],
])('says so if %s cannot run on either side', async (_, scripts, incomplete) => {
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': JSON.stringify({ scripts, devDependencies: { typescript: '5.9.3' } }),
      'tsconfig.json': '{ "extends": "./generated.json", "compilerOptions": { "lib": ["es5"] } }',
      'a.ts': '',
      'a.test.js': '',
    },
    headFiles: { 'a.ts': 'export {};\n' },
  });

  expect(report.skipped.filter(({ stage }) => stage === 'check')).toMatchObject([
    { incomplete, reason: expect.stringContaining('generated.json') },
  ]);
  expect(report.checks ?? []).toEqual([]);
});

it('verifies only the fix that removes a type error, adds none and hides none', async () => {
  const attempt = (replace: string) => ({
    cause: 'The price may be missing.',
    edits: [{ path: 'shop/cart.py', search: 'return price_of(item) * amount', replace }],
  });
  const { report, requests } = await runOn('fix', {
    ...MYPY,
    script: {
      fix: [
        attempt('from typing import cast\n\n    return cast(int, price_of(item)) * amount'),
        attempt('return (price_of(item) or 0.0) * amount'),
        attempt('return (price_of(item) or 0) * amount'),
      ],
    },
  });

  expect(checkFindings(report)).toMatchObject([{ path: 'shop/prices.py', severity: 'high' }]);
  expect(report.fixes).toMatchObject([
    { status: 'verified', verification: expect.stringContaining('`mypy --strict shop` no longer') },
  ]);
  expect(JSON.stringify(requests)).toMatch(/It silences the check.*It adds an error to mypy/);
});

it.each([
  ['python-types', 'Pyright', 'Pyright'],
  ['python-types', 'ty from', 'ty'],
  ['go-vet', 'lock', 'go vet'],
])('finds the fault of %s, %s', async (project, kind, name) => {
  const { report } = await runOn('test', plantedFault(project, kind));

  expect(report.checks).toEqual([name]);
  expect(checkFindings(report)).toMatchObject([{ path: expect.stringMatching(/prices|stock/) }]);
});
