import { expect, it } from 'vitest';
import { claim, runOn, TEST_IS_RIGHT, UPHOLD_ALL } from '../../support/analysis.js';
import type { ReceivedRequest } from '../../support/model-server.js';
import { def, lines } from '../python.js';

const SUITE = { 'tests/test_app.py': lines('import app', def('test_loads()', 'assert app')) };

function testOf(...body: string[]): string {
  return lines('import os, app', def('test_it()', ...body));
}

it('proves a finding only by a consistently failing test that the change breaks and the judge accepts', async () => {
  const expectsAdult = def('test_adult()', 'assert app.is_adult(18)');
  const assertsTheBug = def('test_minor()', 'assert not app.is_adult(18)');
  const drafts: Record<string, (string | null)[]> = {
    'age > 18': [testOf('app.is_adult()'), lines('import app', assertsTheBug, expectsAdult)],
    'n + n': [testOf('assert app.double(2) == 4')],
    // Wrong before the change too. The second draft only avoids the bug.
    'n // 3': [testOf('assert app.half(6) == 3'), testOf('assert app.half(0) == 0')],
    // The base cannot load this test, which does not count as passing.
    'n * 5': [
      lines('from app import sign, triple', def('test_it()', 'assert triple(1) == 3')),
      null,
    ],
    // The base has no such parameter, so it need not pass.
    'n + by': [testOf('assert app.scale(2, by=3) == 6')],
    'n > 0': [testOf('assert app.sign(1) == "whatever"')],
    // Only the first run measures coverage.
    'n - 1': [testOf('assert app.less(1) or "COVERAGE_PROCESS_START" not in os.environ'), null],
  };
  const suspected = (prompt: string) => /<suspected-bug>\n.*\) (.*)/.exec(prompt)?.[1] ?? '';

  const { report, requests } = await runOn('fix', {
    baseFiles: {
      ...SUITE,
      'app.py': lines(
        def('is_adult(age)', 'return age >= 18'),
        def('double(n)', 'return n * 2'),
        def('half(n)', 'return int(n / 3)'),
        def('triple(n)', 'return 5 * n'),
        def('scale(n)', 'return n'),
      ),
    },
    headFiles: {
      'app.py': lines(
        def('is_adult(age)', 'return age > 18'),
        def('double(n)', 'return n + n'),
        def('half(n)', 'return n // 3'),
        def('triple(n)', 'return n * 5'),
        def('scale(n, by=1)', 'return n + by'),
        def('sign(n)', 'return n > 0'),
        def('less(n)', 'return n - 1'),
      ),
    },
    settings: { agents: ['logic'], fix: 'off' },
    script: {
      logic: {
        findings: Object.keys(drafts).map((title) =>
          claim({ path: 'app.py', quote: `return ${title}`, title }),
        ),
      },
      judge: UPHOLD_ALL,
      test: ({ prompt }: ReceivedRequest) => ({ test: drafts[suspected(prompt)]?.shift() ?? null }),
      'test-judge': ({ prompt }: ReceivedRequest) => ({
        ...TEST_IS_RIGHT,
        expectationIsRight: !prompt.includes('whatever'),
      }),
    },
  });

  const evidence = report.findings
    .filter(({ category }) => category === 'logic')
    .map(({ title, evidence }) => [title, evidence.kind]);
  expect(Object.fromEntries(evidence)).toEqual({
    'age > 18': 'proven',
    'n + by': 'proven',
    'n // 3': 'reviewed',
    'n * 5': 'reviewed',
    'n > 0': 'reviewed',
    'n - 1': 'reviewed',
  });
  expect(report.findings[0]).toMatchObject({
    score: 8.9,
    evidence: { test: `import app\n${expectsAdult}`, testPath: 'tests/test_app_is_adult.py' },
  });
  expect(report.dropped).toMatchObject([{ finding: { title: 'n + n' } }]);
  const judged = requests.filter(({ agent }) => agent === 'test-judge');
  expect(judged.map(({ prompt }) => suspected(prompt)).sort()).toEqual([
    'age > 18',
    'n + by',
    'n > 0',
  ]);
});

it('keeps a passing test only if it is stable, adds coverage and runs no reported bug', async () => {
  const good = def('test_good()', 'assert app.sign(-2) == -1');
  const polluting = testOf('app.LIMIT = 0', 'assert app.sign(1) == 1');
  const mixed = lines(
    'import os, app',
    def('test_once()', 'os.mkdir("marker")', 'assert app.sign(1) == 1'),
    def('test_endless()', 'while app.sign(1): pass', 'assert app'),
    def('test_wrong()', 'assert app.sign(1) == 5'),
    def('test_checks_nothing()', 'app.sign(1)'),
    def('test_covers_nothing()', 'assert app.LIMIT'),
    def('test_pins_bug()', 'assert app.sign(1) and not app.is_adult(18)'),
    good,
  );
  const { report, requests } = await runOn('analyze', {
    baseFiles: {
      'app.py': 'LIMIT = 3\n',
      'tests/test_limit.py': testOf('assert app.LIMIT == 3'),
    },
    headFiles: {
      'app.py': lines(
        'LIMIT = 3',
        def('sign(n)', 'if n < 0:', '    return -1', 'return 1'),
        def('is_adult(age)', 'return age > 18'),
      ),
    },
    settings: { agents: ['logic'], fix: 'off', 'max-test-seconds': 0.5 },
    script: {
      logic: { findings: [claim({ path: 'app.py', quote: 'return age > 18', severity: 'low' })] },
      judge: UPHOLD_ALL,
      coverage: [{ test: polluting }, { test: mixed }],
    },
  });

  expect(report.tests.generated).toMatchObject([
    { source: `import os, app\n${good}`, covers: { path: 'app.py', lines: [3, 4] } },
  ]);
  const retry = requests.findLast(({ agent }) => agent === 'coverage')?.prompt;
  expect(retry).toContain('No test runs these lines: 3-5.');
  expect(retry).toContain('your file breaks tests/test_limit.py::test_it');
});
