import { expect, it } from 'vitest';
import { runOn } from '../../support/analysis.js';
import { githubToken } from '../../support/secrets.js';
import { blamed, def, gaps, lines } from '../python.js';

const APP = { 'app.py': def('one()', 'return 1') };
const HARMLESS = { 'app.py': def('one()', 'return 2 - 1') };

it('proves nothing from tests that are flaky, already failed, or need what this machine lacks', async () => {
  // The hash seed counts the runs, so one of these fails in the first, and each in every other.
  const flaky = [0, 1].map((parity) =>
    def(`test_luck_${parity}()`, `assert int(os.environ["PYTHONHASHSEED"]) % 2 == ${parity}`),
  );
  const moved = lines('import app', def('test_moved()', 'assert app.one() == 7'));
  const { report } = await runOn('test', {
    baseFiles: {
      ...APP,
      'tests/test_luck.py': lines('import os', ...flaky),
      'tests/test_red.py': lines('import app', def('test_red()', 'assert app.one() == 5')),
      'tests/test_before.py': moved,
      'tests/conftest.py': lines(
        'import pytest',
        '@pytest.fixture',
        def('db()', 'raise KeyError("DB")'),
      ),
      'tests/test_stored.py': def('test_stored(db)', 'pass'),
      'tests/test_named.py': def('test_old_name()', 'raise KeyError("old")'),
    },
    headFiles: {
      ...HARMLESS,
      'tests/test_before.py': null,
      'tests/test_after.py': moved,
      'tests/test_saved.py': def('test_saved(db)', 'assert db'),
      'tests/test_named.py': def('test_new_name()', 'raise KeyError("old")'),
      'tests/test_needs.py': lines(
        def('test_network()', 'raise OSError(101, "Network is unreachable")'),
        def('test_package()', 'import not_installed_here'),
        def('test_python()', 'from typing import FromTheFuture'),
      ),
    },
  });

  expect(report.findings).toEqual([]);
  expect(report.status).toBe('incomplete');
  expect(report.tests.flaky).toEqual([expect.stringContaining('test_luck_')]);
  expect(report.tests.alreadyFailing).toEqual([
    'tests/test_after.py::test_moved',
    'tests/test_named.py::test_new_name',
    'tests/test_red.py::test_red',
    'tests/test_stored.py::test_stored',
  ]);
  expect(gaps(report)).toEqual([
    expect.stringMatching(/test_network failed .*`test-network`/),
    expect.stringMatching(/test_package failed .*`prepare-command`/),
    expect.stringMatching(/test_python failed .*`requires-python`/),
    expect.stringMatching(/test_saved failed .*That is new, but .*test_stored has a similar/),
    expect.stringMatching(
      /test_moved, .*test_red failed.*runs changed lines.*`allow-failing-tests`/,
    ),
    expect.stringMatching(/test_new_name failed.*the change edits that test/),
  ]);
});

it('proves a failing test that the change adds, and no old one that the base cannot run', async () => {
  const token = githubToken();
  const pieces = `"${token.slice(0, 3)}" + "${[...token.slice(3)].reverse().join('')}"[::-1]`;
  const { report } = await runOn('test', {
    baseFiles: {
      ...APP,
      'tests/conftest.py': 'raise RuntimeError\n',
      'tests/test_old.py': def('test_old()', 'assert 1 == 2'),
    },
    headFiles: {
      'tests/conftest.py': '\n',
      'app.py': lines(APP['app.py'], def('two()', 'return 3'), def('log(n)', 'return n')),
      'tests/test_new.py': lines(
        'import app',
        def('test_two()', 'app.log(1)', 'assert app.two() == 2'),
        def('test_wrong()', `key = ${pieces}`, 'print(key)', 'assert key == "x" * 40'),
      ),
    },
    settings: { 'allow-failing-tests': true },
  });

  expect(blamed(report)).toEqual({
    'app.py:5': ['test_two'],
    'tests/test_new.py:9': ['test_wrong'],
  });
  expect(report.findings[0]).toMatchObject({ rule: 'test/failing', title: '`test_two` fails' });
  // Pytest shows the two ends of a long value.
  expect(JSON.stringify(report)).not.toContain(token.slice(-10));
  expect(report.tests.alreadyFailing).toEqual([]);
  expect(gaps(report)).toEqual([expect.stringMatching(/test_old failed .*The base cannot run/)]);
});
