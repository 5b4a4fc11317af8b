import { expect, it } from 'vitest';
import { render } from '../../../src/report/render.js';
import { runOn } from '../../support/analysis.js';
import { def, gaps, lines } from '../python.js';

const APP = lines(
  ...['one', 'two', 'three', 'four'].map((name, at) => def(`${name}()`, `return ${at + 1}`)),
);
const testOf = (name: string, value: number, title = name) =>
  def(`test_${title}()`, `assert app.${name}() == ${value}`);
const file = (...tests: string[]) => lines('import pytest', 'import app', ...tests);
const SKIP = '@pytest.mark.skip';

function summary({ findings }) {
  return findings.map(({ rule, severity, path, line }) => `${severity} ${rule} ${path}:${line}`);
}

it('reports each test that a change skips or deletes, and says which would fail', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'app.py': APP,
      'test_a.py': file(testOf('one', 1)),
      'test_b.py': file(testOf('two', 2)),
      'test_c.py': file(testOf('one', 1, 'first')),
      'test_d.py': file(testOf('three', 3)),
      'test_e.py': file(testOf('four', 4)),
      'test_f.py': file(testOf('four', 4, 'moved')),
      'test_h.py': file('@pytest.mark.parametrize("a", [1])', def('test_cases(a)', 'assert a')),
    },
    headFiles: {
      'app.py': APP.replace('return 1', 'return 0').replace(/def three.*\n.*\n/, ''),
      'test_a.py': file(SKIP, testOf('one', 1)),
      'test_b.py': file(SKIP, testOf('two', 2)),
      'test_c.py': null,
      'test_d.py': null,
      'test_e.py': file(testOf('four', 4, 'renamed')),
      'test_f.py': null,
      'test_h.py': file(
        '@pytest.mark.parametrize("a, b", [(1, 2)])',
        def('test_cases(a, b)', 'assert b'),
      ),
      'test_g.py': file(testOf('four', 4, 'moved')),
    },
  });

  expect(summary(report)).toEqual([
    'high test/disabled test_a.py:3',
    'medium test/deleted app.py:2',
    'medium test/disabled test_b.py:3',
  ]);
  expect(report.findings[0].message).toMatch(/no longer runs.*fails with `.*assert 0 == 1/);
  expect(report.tests.noLongerRun).toEqual([
    'test_a.py::test_one',
    'test_b.py::test_two',
    'test_c.py::test_first',
    'test_d.py::test_three',
  ]);
  expect(render(report, 'markdown')).toContain('4 tests of the base no longer run');
});

it('reports tests that new settings no longer collect', async () => {
  const settings = (pattern: string) => `[tool.pytest.ini_options]\npython_files = "${pattern}"\n`;
  const { report } = await runOn('test', {
    baseFiles: {
      'app.py': APP,
      'pyproject.toml': settings('test_*.py'),
      'test_a.py': file(testOf('one', 1), testOf('two', 2)),
    },
    headFiles: {
      'app.py': APP.replace('return 1', 'return 0'),
      'pyproject.toml': settings('check_*.py'),
    },
  });
  expect(summary(report)).toEqual(['high test/disabled pyproject.toml:2']);
  expect(report.tests.noLongerRun).toHaveLength(2);
  expect(gaps(report)).toEqual([expect.stringContaining('test_a.py were not run')]);
});

it('reports a test that the code itself switches off', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'app.py': `FAST = False\n${APP}`,
      'test_a.py': file(
        '@pytest.mark.skipif(app.FAST, reason="")',
        testOf('one', 1),
        testOf('two', 2),
      ),
    },
    headFiles: { 'app.py': `FAST = True\n${APP}` },
  });
  expect(summary(report)).toEqual(['medium test/disabled app.py:1']);
});

it('reports a JavaScript test that is skipped as its code breaks', async () => {
  const tests = (call: string) =>
    lines(
      "const { test } = require('node:test');",
      `${call}('adds', () => require('node:assert').equal(require('./add')(1, 2), 3));`,
      "test('loads', () => void require('./add'));",
    );
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': '{"scripts": {"test": "node --test"}}',
      'add.js': 'module.exports = (a, b) => a + b;\n',
      'add.test.js': tests('test'),
    },
    headFiles: {
      'add.js': 'module.exports = (a, b) => a - b;\n',
      'add.test.js': tests('test.skip'),
    },
  });
  expect(summary(report)).toEqual(['high test/disabled add.test.js:2']);
});

it('distinguishes a disabled test from a replaced one, wherever it is defined', async () => {
  const method = (name: string, check: string) => `    def ${name}(self):\n        assert ${check}`;
  const contract = (name: string) =>
    lines('import app', 'class Contract:', method(name, 'app.one() == 1'));
  const classes = (name: string, value: number) =>
    file(
      'class TestA:',
      method(name, `app.two() == ${value}`),
      'class TestB:',
      method('test_it', 'app.four()'),
    );
  const none = def('test_three()', 'assert app.three().real == 3');
  const random = lines(
    '@pytest.mark.parametrize("key", [__import__("uuid").uuid4().hex])',
    def('test_random(key)', 'assert app.one() == 1'),
  );
  const outside = (value: number) => file(testOf('four', 4), `X = ${value}`);
  const { report } = await runOn('test', {
    baseFiles: {
      'app.py': APP,
      'pytest.ini': '[pytest]\ntestpaths = tests\npythonpath = tests\n',
      'tests/contract.py': contract('test_one'),
      'tests/test_heir.py': lines(
        'from contract import Contract',
        'class TestHeir(Contract): pass',
      ),
      'tests/test_classes.py': classes('test_it', 2),
      'tests/test_none.py': file(none),
      'tests/test_random.py': file(random),
      'manual/test_outside.py': outside(1),
    },
    headFiles: {
      'app.py': APP.replace('return 1', 'return 0')
        .replace('return 2', 'return 5')
        .replace('return 3', 'pass'),
      'tests/contract.py': contract('_test_one'),
      'tests/test_classes.py': classes('test_five', 5),
      'tests/test_none.py': file(SKIP, none),
      'tests/test_random.py': file(SKIP, random),
      'manual/test_outside.py': outside(2),
    },
  });
  expect(summary(report)).toEqual([
    'high test/disabled tests/contract.py:3',
    'high test/disabled tests/test_none.py:3',
    'high test/disabled tests/test_random.py:3',
  ]);
});

it('is misled neither by similar titles nor by a file that exits before its tests', async () => {
  const test = (title: string, check: string, call = 'test') =>
    `${call}('${title}', () => require('node:assert').ok(${check}));`;
  const suite = (...tests: string[]) =>
    lines("const { test } = require('node:test');", "const app = require('./app');", ...tests);
  const item = test('GET /users/:id', 'app.slugify');
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': '{"scripts": {"test": "node --test"}}',
      'app.js': "exports.users = [1];\nexports.slugify = () => '_';\n",
      'cli.js': 'if (require.main === module) process.exit(0);\n',
      'cli.test.js': suite("require('./cli');", test('starts', 'true')),
      'routes.test.js': suite(test('GET /users', 'app.users[0]'), item),
      'slug.test.js': suite(test('slugify', "app.slugify() === '_'")),
    },
    headFiles: {
      'app.js': "exports.users = [];\nexports.slugify = () => '-';\n",
      'cli.js': 'process.exit(0);\n',
      'routes.test.js': suite(test('GET /users', 'app.users[0]', 'test.skip'), item),
      'slug.test.js': suite(test('slugify uses dashes', "app.slugify() === '-'")),
    },
  });
  expect(report.findings.map(({ severity, title }) => `${severity} ${title}`)).toEqual([
    'high Breaks and disables `GET /users`',
    'medium Disables `starts`',
  ]);
});
