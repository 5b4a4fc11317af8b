import { expect, it } from 'vitest';
import type { TestRunner } from '../../../../src/core/ports/tests.js';
import { outcomes, runnerFor, write } from '../../project.js';

const timeoutMs = 400_000;
const FAILS = "test('fails', () => { throw new Error('no'); });\n";

async function ran(runner: TestRunner, select?: string[]) {
  const run = await runner.run({ select, perTestTimeoutMs: 60_000, timeoutMs });
  expect(run.ending, run.output).toBe('finished');
  return outcomes(run);
}

it.for(['29.7.0', '30.0.5'])('runs the script of Jest %s', { timeout: timeoutMs }, async (jest) => {
  const test =
    'dotenv -e .env.test -- nyc --require ./first.js node --no-warnings node_modules/.bin/jest unit ' +
    '--setupFilesAfterEnv ./a.js ./b.js --testPathIgnorePatterns e2e slow --bail --coverage';
  const runner = await runnerFor(
    {
      'package.json': JSON.stringify({
        scripts: { test },
        devDependencies: { jest, 'dotenv-cli': '8.0.0', nyc: '17.1.0' },
      }),
      '.env.test': 'C=3\n',
      'first.js': "process.env.D = '4';\n",
      'a.js': 'globalThis.a = 1;\n',
      'b.js': 'globalThis.b = 2;\n',
      'unit/set-up.test.js':
        "test('is set up', () => expect([a, b, process.env.C, process.env.D].join()).toBe('1,2,3,4'));\n",
      'unit/retry.test.js': `jest.retryTimes(2); let tries = 0;\ntest('retries', () => expect(++tries).toBe(3));\n${FAILS}`,
      'unit/e2e.test.js': FAILS,
      'unit/slow.test.js': FAILS,
      'other.test.js': FAILS,
    },
    { timeoutMs },
  );

  const setUp = { 'unit/set-up.test.js::is set up': 'passed' };
  expect(await ran(runner)).toEqual({
    ...setUp,
    'unit/retry.test.js::retries': 'passed',
    'unit/retry.test.js::fails': 'exception',
  });
  const select = ['unit/set-up.test.js', 'unit/slow.test.js', 'other.test.js'];
  expect(await ran(runner, select)).toEqual(setUp);
});

it.for([
  ['0.25.8', '3.2.11'],
  ['2.0.5', '5.4.19'],
  ['4.0.8', '6.3.5'],
])('runs the script of Vitest %s', { timeout: timeoutMs }, async ([vitest, vite]) => {
  const config = (test: object) => `export default ${JSON.stringify({ test })};\n`;
  const runner = await runnerFor(
    {
      'package.json': JSON.stringify({
        type: 'module',
        scripts: { test: 'vitest --run unit --globals --coverage && vitest run -c dom.config.js' },
        devDependencies: { vitest, vite },
      }),
      'vitest.config.js': config({ bail: 1, coverage: { enabled: true } }),
      'dom.config.js': config({ globals: true, include: ['*.dom.js'], setupFiles: './dom.js' }),
      'dom.js': 'globalThis.dom = true;\n',
      'a.dom.js': "test('has a DOM', () => { expect(dom).toBe(true); });\n",
      'unit/a.test.js': `${FAILS}let tries = 0;
        afterEach(() => new Promise((done) => setTimeout(done, 150)));
        test('retries', () => { expect(++tries).toBe(3); }, { retry: 3 });\n`.replace(
        // The options moved before the body in version 2.
        /(\(\) => \{ expect.*\}), (\{ retry: 3 \})/,
        vitest?.startsWith('0.') ? '$&' : '$2, $1',
      ),
      'other.test.js': FAILS,
    },
    { timeoutMs },
  );

  const dom = { 'a.dom.js::has a DOM': 'passed' };
  expect(await ran(runner)).toEqual({
    ...dom,
    'unit/a.test.js::fails': 'exception',
    'unit/a.test.js::retries': 'passed',
  });
  expect(await ran(runner, ['a.dom.js', 'other.test.js'])).toEqual(dom);

  const rejects = write(
    'unit/a.test.js',
    "test('rejects', async () => { Promise.reject(new Error('no')); await new Promise((done) => setTimeout(done, 50)); });\n",
  );
  const lenient = write('vitest.config.js', config({ dangerouslyIgnoreUnhandledErrors: true }));
  expect(outcomes(await runner.run({ overlay: [rejects, lenient], timeoutMs }))).toEqual({
    ...dom,
    'unit/a.test.js::rejects': 'passed',
  });

  const overlay = [write('vitest.config.js', "throw new RangeError('No port.');\n")];
  const { failure } = await runner.run({ overlay, timeoutMs });
  expect(failure).toMatchObject({ kind: 'collection', message: 'RangeError: No port.' });
});

it("runs a member as a project of its workspace's Vitest", { timeout: timeoutMs }, async () => {
  const scripts = { test: 'vitest run' };
  const runner = await runnerFor(
    {
      'package.json': JSON.stringify({
        scripts,
        workspaces: ['packages/*'],
        devDependencies: { vitest: '4.0.8', vite: '6.3.5' },
      }),
      'vitest.config.mjs': "export default { test: { projects: ['packages/*'] } };\n",
      'packages/cart/package.json': JSON.stringify({ name: 'cart', scripts }),
      'packages/cart/a.test.mjs': "import { test } from 'vitest';\ntest('runs', () => {});\n",
    },
    { id: 'node:packages/cart', timeoutMs },
  );

  expect(await ran(runner)).toEqual({ 'packages/cart/a.test.mjs::runs': 'passed' });
});
