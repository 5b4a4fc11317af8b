import { expect, it } from 'vitest';
import { render } from '../../src/report/render.js';
import { runOn } from '../support/analysis.js';
import { def, gaps, lines } from './python.js';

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
