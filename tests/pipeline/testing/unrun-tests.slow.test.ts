import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { conclusion, exitCode } from '../../../src/core/records/verdict.js';
import { render } from '../../../src/report/render.js';
import { def, gaps, lines } from '../../prove/python.js';
import { runOn } from '../../support/analysis.js';
import { NO_CONDA } from '../../support/tools.js';

const DJANGO_TESTS = lines(
  'from unittest import TestCase',
  'class PollTests(TestCase):',
  '    def test_vote(self):',
  '        self.assertTrue(True)',
);
const PASSING = def('test_a()', 'assert True');
const RUST = { 'src/lib.rs': 'pub fn one() {}\n#[test]\nfn works() {}\n' };
const script = (test: string) => ({ 'package.json': JSON.stringify({ scripts: { test } }) });

it.each([
  [
    'Jasmine',
    { ...script('jasmine'), 'spec/a.js': "describe('a', () => {});\n" },
    'a.js',
    'cannot read the results of',
  ],
  ['a script of its own', script('node scripts/check.js'), 'a.js', 'cannot read the results of'],
  ['Rust without a manifest', RUST, 'src/main.rs', 'src/lib.rs'],
  ['RSpec', { 'spec/a_spec.rb': 'RSpec.describe A do\nend\n' }, 'Gemfile', 'spec/a_spec.rb'],
  [
    'nothing, as all are skipped',
    { 'test_a.py': `import pytest\n@pytest.mark.skip\n${PASSING}` },
    'a.py',
    'skipped all',
  ],
])(
  'gives no pass and no score where the tests are run by %s',
  async (_, baseFiles, path, cause) => {
    const { report } = await runOn('analyze', { baseFiles, headFiles: { [path]: 'a = 1\n' } });
    expect(report).toMatchObject({ status: 'incomplete', score: null });
    expect(gaps(report)).toEqual([expect.stringContaining(cause)]);
    expect([exitCode(report), conclusion(report)]).toEqual([3, 'neutral']);
    expect(render(report, 'markdown')).toMatch(/^## CodeCraft: Incomplete.*\(no test ran\)/);
    expect(render(report, 'text')).toContain('Not checked: no test ran');
  },
);

it.each([
  [
    "Django's tests",
    { 'polls/tests.py': `import nowhere\n${DJANGO_TESTS}` },
    'polls/views.py',
    'polls/tests.py',
  ],
  ['the tests of the changed language', RUST, 'src/main.rs', 'src/lib.rs'],
])('is incomplete when other tests pass and %s do not run', async (_, files, path, cause) => {
  const baseFiles = { ...files, 'test_a.py': PASSING };
  const { report } = await runOn('analyze', { baseFiles, headFiles: { [path]: 'a = 1\n' } });
  expect(report).toMatchObject({ status: 'incomplete', tests: { passed: 1 } });
  expect(gaps(report)).toEqual([expect.stringContaining(cause)]);
});

it.each([
  [
    "only Django's empty template",
    { 'polls/tests.py': '# Create your tests here.\n' },
    'polls/views.py',
  ],
  ["npm's placeholder script", script('echo "Error: no test specified" && exit 1'), 'a.js'],
  ['tests only among its examples', { 'examples/a/a_spec.rb': 'describe A do\nend\n' }, 'a.rb'],
])('passes a project with %s, and says that no test ran', async (_, baseFiles, path) => {
  const { report } = await runOn('analyze', { baseFiles, headFiles: { [path]: 'a = 1\n' } });
  expect(report).toMatchObject({ status: 'clean', score: 100 });
  expect(render(report, 'markdown')).toContain('No findings (no test ran)');
});

it("does not take a package's `test.py` of helpers for tests that did not run", async () => {
  const baseFiles = { 'shop/test.py': DJANGO_TESTS, 'test_a.py': PASSING };
  const { report } = await runOn('analyze', { baseFiles, headFiles: { 'a.py': 'a = 1\n' } });
  expect(report.status).toBe('clean');
});

it('is incomplete for a Go module with tests where Go cannot be had', async ({ skip }) => {
  skip(['/usr/bin/go', '/usr/local/bin/go'].some(existsSync), 'Go is system software here.');
  const { report } = await runOn('analyze', {
    baseFiles: { 'go.mod': 'module shop\n', 'a_test.go': 'package shop\n\nfunc TestA() {}\n' },
    headFiles: { 'a.go': 'package shop\n' },
    env: { ...NO_CONDA, PATH: '/usr/bin:/bin' },
  });
  expect(report).toMatchObject({ status: 'incomplete', score: null });
  expect(gaps(report)).toEqual([expect.stringMatching(/a_test\.go\. Go is not installed/)]);
});

it('runs the suite for a change to docs whose examples are tests', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'pytest.ini': '[pytest]\naddopts = --doctest-glob=*.md\n',
      'app.py': '',
      'README.md': '>>> 1 + 1\n2\n',
    },
    headFiles: { 'README.md': '>>> 1 + 1\n3\n' },
  });
  expect(report.findings).toMatchObject([{ path: 'README.md', rule: 'test/regression' }]);
});
