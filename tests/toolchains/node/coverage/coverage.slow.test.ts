import { expect, it } from 'vitest';
import { outcomes, runnerFor } from '../../project.js';

const timeoutMs = 400_000;
const json = JSON.stringify;

/** Types take up lines that the compiled code lacks. */
const TYPED = `interface Item {
  price: number;
}

export function price(item: Item): number {
  if (item.price < 0) {
    return 0;
  }
  return item.price;
}

export function unused(): string {
  return 'é';
}
`;
const PLAIN = TYPED.replace(/^interface[^}]*\}/, '/*\n * A comment.\n */').replaceAll(/: \w+/g, '');
const COMMON_JS = `${PLAIN.replaceAll('export ', '')}module.exports = { price, unused };\n`;

interface Setup {
  name: string;
  script: string;
  packages?: Record<string, string>;
  files: Record<string, string>;
  /** The start of a test file, and the end of its name. */
  header: string;
  extension: string;
}

function vitest(version: string, vite: string, settings: object = {}): Setup {
  return {
    name: `Vitest ${version} ${json(settings)}`,
    script: 'vitest run',
    packages: { vitest: version, vite, 'happy-dom': '15.11.7' },
    files: {
      'src/cart.ts': TYPED,
      'vitest.config.mjs': `export default ${json({ test: settings })};`,
    },
    header: "import { test } from 'vitest';\nimport { price } from '../src/cart';",
    extension: 'ts',
  };
}

const REQUIRE = "const { price } = require('../src/cart');";
const NODE_TEST = "const { test } = require('node:test');";
const IN_JAVASCRIPT = { files: { 'src/cart.js': COMMON_JS }, extension: 'js' };

const SETUPS: Setup[] = [
  vitest('4.0.8', '6.3.5'),
  vitest('4.0.8', '6.3.5', { pool: 'threads', isolate: false, environment: 'happy-dom' }),
  vitest('2.0.5', '5.4.19', { pool: 'vmThreads', environment: 'happy-dom' }),
  {
    name: 'Jest with Babel',
    script: 'jest --runInBand',
    packages: { jest: '29.7.0' },
    header: REQUIRE,
    ...IN_JAVASCRIPT,
  },
  {
    name: 'ts-jest in workers, whose script sets NODE_OPTIONS',
    script: 'NODE_OPTIONS=--no-warnings jest --maxWorkers 2 --no-cache --preset ts-jest',
    packages: { jest: '30.0.5', 'ts-jest': '29.4.0', typescript: '5.9.3' },
    files: { 'src/cart.ts': TYPED, 'tsconfig.json': '{}' },
    header: "import { test } from '@jest/globals';\nimport { price } from '../src/cart';",
    extension: 'ts',
  },
  {
    name: 'Mocha with tsx',
    script: 'mocha --require tsx "test/*.ts"',
    packages: { mocha: '11.7.5', tsx: '4.20.6' },
    files: { 'src/cart.ts': TYPED },
    header: "import { it as test } from 'mocha';\nimport { price } from '../src/cart';",
    extension: 'ts',
  },
  {
    name: 'node:test on built output',
    script: 'tsc --sourceMap --outDir out src/cart.ts && node --test',
    packages: { typescript: '5.9.3' },
    files: { 'src/cart.ts': TYPED },
    header: `${NODE_TEST}\n${REQUIRE.replace('src', 'out')}`,
    extension: 'js',
  },
  {
    name: 'tape',
    script: 'tape test/*.js',
    packages: { tape: '5.9.0' },
    header: `const test = require('tape');\n${REQUIRE}`,
    ...IN_JAVASCRIPT,
  },
];

it.for(SETUPS)(
  'measures the lines of the source under $name',
  { timeout: timeoutMs },
  async (setup) => {
    const { script, packages, files, header, extension } = setup;
    const [calls, loads] = [`test/calls.test.${extension}`, `test/loads.test.${extension}`];
    const runner = await runnerFor(
      {
        'package.json': json({ scripts: { test: script }, devDependencies: packages }),
        ...files,
        [calls]: `${header}\ntest('calls', async () => { price({ price: 1 }); });\n`,
        [loads]: `${header}\ntest('loads', async () => { String(price); });\n`,
        'src/other.js': 'exports.other = 1;\n',
      },
      { timeoutMs },
    );
    const [source = ''] = Object.keys(files);

    const run = await runner.run({ coverage: [source, 'src/other.js'], timeoutMs });

    expect(Object.values(outcomes(run)), run.output).toEqual(['passed', 'passed']);
    const { executed = [], missed = [], byTestFile = {} } = run.coverage.get(source) ?? {};
    const inBodies = (lines: readonly number[] = []) =>
      lines.filter((it) => [2, 6, 7, 9, 13].includes(it));
    expect([inBodies(executed), inBodies(missed)]).toEqual([
      [6, 9],
      [7, 13],
    ]);
    expect([inBodies(byTestFile[calls]), inBodies(byTestFile[loads])]).toEqual([[6, 9], []]);
    // Nothing shows that it did not run in a bundle.
    expect(run.coverage.has('src/other.js')).toBe(false);
  },
);

it('leaves a file unmeasured if its built output has no source map', {
  timeout: timeoutMs,
}, async () => {
  const runner = await runnerFor({
    'package.json': json({ scripts: { test: 'cp -r src out && node --test' } }),
    'src/cart.js': COMMON_JS,
    'test/a.test.js': `${NODE_TEST}\ntest('calls', () => { require('../out/cart').price({}); });\n`,
  });

  const run = await runner.run({ coverage: ['src/cart.js'], timeoutMs });

  expect([Object.values(outcomes(run)), run.coverage.size]).toEqual([['passed'], 0]);
});
