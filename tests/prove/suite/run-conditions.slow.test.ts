import { expect, it } from 'vitest';
import { test as runTests } from '../../../src/index.js';
import { CLEAN_ENV, runOn } from '../../support/analysis.js';
import { createRepository } from '../../support/repository.js';
import { canConfine } from '../../support/sandbox.js';
import { blamed, def, gaps, lines } from '../python.js';

it('proves regressions in a test that relies on another, and in one with a random id', async () => {
  const app = lines(
    'ITEMS = []',
    def('create(name)', 'ITEMS.append(name)'),
    def('names()', 'return list(ITEMS)'),
    def('label(key)', 'return key.upper()'),
  );
  const { report } = await runOn('test', {
    baseFiles: {
      'app.py': app,
      'test_app.py': lines(
        'import uuid, pytest, app',
        def('test_create()', 'app.create("a")'),
        def('test_list()', 'assert app.names() == ["a"]'),
        '@pytest.mark.parametrize("key", [f"k{uuid.uuid4()}"])',
        def('test_label(key)', 'assert app.label(key) == key.upper()'),
      ),
    },
    headFiles: { 'app.py': app.replace('list(ITEMS)', 'ITEMS[1:]').replace('.upper()', '') },
  });
  expect(blamed(report)).toEqual({ 'app.py:6': ['test_list'], 'app.py:9': ['test_label'] });
  expect(report.tests.alreadyFailing).toEqual([]);
  expect(gaps(report)).toEqual([]);
});

it('proves a regression in a JavaScript test whose title is random', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': '{"scripts": {"test": "node --test"}}',
      'add.js': 'module.exports = (a, b) => a + b;\n',
      'add.test.js': lines(
        "require('node:test')('adds ' + Math.random(), () => {",
        "  require('node:assert').equal(require('./add')(1, 2), 3);",
        '});',
      ),
    },
    headFiles: { 'add.js': 'module.exports = (a, b) => a - b;\n' },
  });
  expect(report.findings).toMatchObject([{ path: 'add.js', rule: 'test/regression' }]);
  expect(gaps(report)).toEqual([]);
});

it('runs new tests as their own CI would, and names what this machine lacks', async () => {
  const { report } = await runOn('test', {
    baseFiles: { 'test_old.py': def('test_old()', 'assert True') },
    headFiles: {
      'test_new.py': lines(
        'import os, subprocess, pytest',
        '@pytest.mark.skipif(bool(os.environ.get("CI")), reason="needs a desk")',
        def('test_local()', 'assert False'),
        def('test_direct()', 'subprocess.run(["no-such-converter"], check=True)'),
        def('test_shell()', 'assert os.system("no-such-archiver") == 0'),
      ),
    },
  });
  expect(report).toMatchObject({ findings: [], tests: { skipped: 1 } });
  expect(gaps(report)).toEqual([
    expect.stringMatching(/test_direct .*the program `no-such-converter`/),
    expect.stringMatching(/test_shell .*the program `no-such-archiver`/),
  ]);
});

it('copies a submodule that is checked out, and names one that is not', async () => {
  const data = await createRepository({ 'rates.txt': '7\n' });
  const { path, git, commit } = await createRepository({
    'test_old.py': def('test_old()', 'pass'),
  });
  await git('-c', 'protocol.file.allow=always', 'submodule', 'add', data.path, 'shared/tables');
  await commit({});
  await git('switch', '--create', 'feature');
  await commit({
    'test_rates.py': def('test_rates()', 'assert open("shared/tables/rates.txt").read() == "7\\n"'),
  });
  const options = { repoPath: path, sandbox: await canConfine(), env: CLEAN_ENV };

  expect(await runTests(options)).toMatchObject({ status: 'clean', tests: { passed: 2 } });

  await git('submodule', 'deinit', '--all');
  const without = await runTests(options);
  expect(without.findings).toEqual([]);
  expect(gaps(without)).toEqual([expect.stringContaining('the submodule `shared/tables`')]);
});
