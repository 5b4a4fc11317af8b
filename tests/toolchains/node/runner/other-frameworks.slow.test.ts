import { expect, it } from 'vitest';
import { failureOf, outcomes, runnerFor, write } from '../../project.js';

const timeoutMs = 400_000;

interface Sample {
  readonly name: string;
  readonly test: string;
  readonly devDependencies: Record<string, string>;
  /** Defines `test`, `skip` and `equal(t, a, b)`. */
  readonly header: string;
  readonly framework: string;
  readonly files?: Record<string, string>;
}

const ASSERT = "const equal = (t, a, b) => require('assert').equal(a, b);";
const T_EQUAL = 'const equal = (t, a, b) => t.equal(a, b);';
const MOCHA = {
  test: 'nyc mocha --bail -R dot',
  header: `const test = (name, body) => it(name, () => body()), { skip } = it; ${ASSERT}`,
  framework: 'Mocha',
};
const TAP = {
  test: 'tap --bail --100',
  header: `const { test, skip } = require('tap'); ${T_EQUAL}`,
  framework: 'tap',
};

const SAMPLES: readonly Sample[] = [
  {
    name: 'Mocha 11',
    ...MOCHA,
    devDependencies: { mocha: '11.7.5', nyc: '17.1.0' },
    files: { '.mocharc.yml': 'spec: test/*.js\nbail: true\n' },
  },
  { name: 'Mocha 5', ...MOCHA, test: 'mocha -b', devDependencies: { mocha: '5.2.0' } },
  {
    name: 'tape',
    test: "tape 'test/**/*.js' | tap-spec",
    devDependencies: { tape: '5.9.0' },
    header: `const test = require('tape'), skip = (name, body) => test(name, { skip: true }, body); ${T_EQUAL}`,
    framework: 'tape',
  },
  { name: 'tap 16', ...TAP, devDependencies: { tap: '16.3.10' } },
  {
    name: 'AVA',
    test: 'xo && ava --fail-fast',
    devDependencies: { ava: '6.4.1' },
    header: "const test = require('ava'), { skip } = test, equal = (t, a, b) => t.is(a, b);",
    framework: 'AVA',
  },
  {
    name: 'Bun',
    test: 'bun test --bail',
    devDependencies: {},
    header:
      "const { test: it, expect } = require('bun:test'), test = (name, body) => it(name, () => body()), { skip } = it, equal = (t, a, b) => expect(a).toBe(b);",
    framework: 'bun:test',
  },
];

it.for(SAMPLES)(
  'runs, selects and outlasts the tests of $name',
  { timeout: timeoutMs },
  async (sample) => {
    const { test, devDependencies, header } = sample;
    const allowsDuplicates = sample.framework !== 'AVA';
    const fileOf = (body: string) => `${header}\nconst { last } = require('../cart');\n${body}\n`;
    const runner = await runnerFor(
      {
        'package.json': JSON.stringify({ scripts: { test }, devDependencies }),
        ...sample.files,
        'cart.js': 'exports.last = (items) => {\n  return items[items.length].name;\n};\n',
        'test/a.test.js': fileOf(`test('raises', async () => last([]));
        test('asserts', async (t) => { equal(t, 1, 2); });
        test('passes', async (t) => { equal(t, 1, 1); });
        ${allowsDuplicates ? "test('asserts', async (t) => { equal(t, 1, 1); });" : ''}
        skip('waits', async () => {});`),
        'test/b.test.js': fileOf(
          "(global.describe ?? ((_, load) => load()))('b', () => require('./nowhere'));",
        ),
        'test/z.test.js': fileOf("test('passes', async (t) => { equal(t, 1, 1); });"),
      },
      { timeoutMs },
    );
    const last = { 'test/z.test.js::passes': 'passed' };

    const whole = await runner.run({ perTestTimeoutMs: 60_000, timeoutMs });
    expect([whole.ending, outcomes(whole)], whole.output).toEqual([
      'finished',
      {
        'test/a.test.js::raises': 'exception',
        'test/a.test.js::asserts': 'assertion',
        ...(allowsDuplicates && { 'test/a.test.js::asserts (duplicate 2)': 'passed' }),
        'test/a.test.js::passes': 'passed',
        'test/a.test.js::waits': 'skipped',
        'test/b.test.js': 'collection',
        ...last,
      },
    ]);
    expect(failureOf(whole, 'raises')?.frames.at(-1)).toEqual({ path: 'cart.js', line: 2 });
    expect(failureOf(whole, 'raises')?.message).toMatch(/^TypeError: /);
    expect(failureOf(whole, 'b.test.js')?.message).toContain('nowhere');

    const path = runner.newTestPath('last', 'cart.js');
    expect(runner.styleOf(path, 'cart.js').framework).toBe(sample.framework);
    const loops = write('test/a.test.js', fileOf("test('loops', async () => { for (;;); });"));
    const added = write(path, fileOf("test('is new', async (t) => { equal(t, 1, 1); });"));
    const chosen = await runner.run({ overlay: [loops, added], select: [path], timeoutMs });
    expect(outcomes(chosen), chosen.output).toEqual({ [`${path}::is new`]: 'passed' });

    const exits = write('test/b.test.js', fileOf("test('exits', async () => process.exit(0));"));
    const stopped = await runner.run({
      overlay: [loops, exits],
      perTestTimeoutMs: 1000,
      timeoutMs,
    });
    expect(stopped.ending, stopped.output).toBe('finished');
    expect(outcomes(stopped)).toMatchObject({ 'test/a.test.js': 'hang', ...last });
    const ofExit = stopped.results.filter((result) => result.path === 'test/b.test.js');
    expect(ofExit.map(({ outcome }) => outcome)).toContain('failed');
  },
);

it('reports while a test has polluted `Object.prototype`', { timeout: timeoutMs }, async () => {
  const runner = await runnerFor(
    {
      'package.json': JSON.stringify({
        scripts: { test: 'tape test/*.js' },
        devDependencies: { tape: '5.9.0' },
      }),
      'test/a.js': `const test = require('tape');
        test('pollutes', async (t) => {
          Object.defineProperty(Object.prototype, 'frozen', { value: 1, enumerable: true, configurable: true });
          t.pass();
          delete Object.prototype.frozen;
        });
        test('follows', async (t) => t.pass());`,
    },
    { timeoutMs },
  );

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({
    'test/a.js::pollutes': 'passed',
    'test/a.js::follows': 'passed',
  });
});

it("tells Mocha's retries from tests that share a name", { timeout: timeoutMs }, async () => {
  const runner = await runnerFor(
    {
      'package.json': JSON.stringify({
        scripts: { test: 'mocha --retries 2' },
        devDependencies: { mocha: '11.7.5' },
      }),
      'test/a.js': `let tries = 0;
        it('twin', () => require('assert').equal(++tries, 3));
        it('twin', () => require('assert').fail());
        describe('group', () => {
          let hooks = 0;
          beforeEach(() => hooks++ && null.size);
          it('twin', () => {});
          it('twin', () => {});
        });`,
    },
    { timeoutMs },
  );

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({
    'test/a.js::twin': 'passed',
    'test/a.js::twin (duplicate 2)': 'assertion',
    'test/a.js::group::twin': 'passed',
    'test/a.js::group::twin (duplicate 2)': 'setup',
  });
});
