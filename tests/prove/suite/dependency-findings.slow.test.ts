import { expect, it } from 'vitest';
import { runOn } from '../../support/analysis.js';
import { blamed, def, gaps, lines } from '../python.js';

const VERSIONS = {
  'requirements.txt': 'six==1.16.0\npackaging==21.3\n',
  'versions.py': lines(
    'from packaging.version import parse',
    def('is_newer(a, b)', 'return parse(a) > parse(b)'),
    def('one()', 'return 1'),
  ),
  'test_versions.py': lines(
    'from versions import is_newer, one',
    def('test_nightly()', 'assert is_newer("1.0", "nightly")'),
    def('test_one()', 'assert one() == 1'),
    def('test_red()', 'assert one() == 5'),
  ),
};

it('blames the requirement when a newer package breaks a test, separately from other faults', async () => {
  const { report } = await runOn('test', {
    baseFiles: VERSIONS,
    headFiles: {
      'requirements.txt': 'six==1.17.0\npackaging==24.2\n',
      'versions.py': VERSIONS['versions.py'].replace('return 1', 'return 2'),
    },
  });

  expect(blamed(report)).toEqual({
    'requirements.txt:2': ['test_nightly'],
    'versions.py:6': ['test_one'],
  });
  expect(report.findings[0]).toMatchObject({ rule: 'test/regression', severity: 'high' });
  expect(report.findings[0].message).toMatch(/passes without this change.*`packaging`, `six`/);
  expect(report.tests.alreadyFailing).toEqual(['test_versions.py::test_red']);
});

it('does not say that the base fails when the base cannot be installed', async () => {
  const { report } = await runOn('test', {
    baseFiles: { ...VERSIONS, 'requirements.txt': 'packaging==0.0.0\n' },
    headFiles: { 'requirements.txt': 'packaging==24.2\n' },
    settings: { 'allow-failing-tests': true },
  });
  expect(report).toMatchObject({ findings: [], tests: { alreadyFailing: [] } });
  expect(gaps(report)).toEqual([expect.stringContaining('the base could not be installed')]);
});

function manifest(version: string) {
  const dependencies = { 'escape-string-regexp': version };
  return JSON.stringify({ scripts: { test: 'node --test' }, dependencies }, undefined, 2);
}

it('blames the line of package.json when a newer npm package breaks a test', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': manifest('1.0.5'),
      'escape.js': "module.exports = require('escape-string-regexp');\n",
      'escape.test.js': lines(
        "const assert = require('node:assert');",
        "require('node:test')('keeps a dash', () => assert.equal(require('./escape')('-'), '-'));",
      ),
    },
    headFiles: { 'package.json': manifest('4.0.0') },
  });
  expect(blamed(report)).toEqual({ 'package.json:6': ['keeps a dash'] });
  expect(report.findings[0].message).toContain('the change to `escape-string-regexp`');
  expect(gaps(report)).toEqual([]);
});

it('blames an upgrade in an included requirements file, and reports the test that is skipped with it', async () => {
  const tests = (mark: string) =>
    lines(
      'import pytest',
      def('test_six()', 'import urllib3.packages.six'),
      mark,
      def('test_retry()', 'import urllib3', 'assert urllib3.Retry.BACKOFF_MAX'),
    );
  const { report } = await runOn('test', {
    baseFiles: {
      'requirements.txt': '-r deps/base.txt\n',
      'deps/base.txt': 'urllib3==1.26.18\n',
      'test_app.py': tests(''),
    },
    headFiles: { 'deps/base.txt': 'urllib3==2.2.3\n', 'test_app.py': tests('@pytest.mark.skip') },
  });
  expect(blamed(report)).toEqual({
    'deps/base.txt:1': ['test_six'],
    'test_app.py:5': ['test_retry'],
  });
});
