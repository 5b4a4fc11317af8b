import { expect, it } from 'vitest';
import { outcomes, runnerFor, timeoutMs, write } from '../../project.js';

const COUNTER = `import collections, pytest, unittest
tries = collections.Counter()
def passes_on(attempt, name):
    tries[name] += 1
    assert tries[name] >= attempt
`;

function suiteWith(twoRetries: string): string {
  return `${COUNTER}
@${twoRetries}
def test_third(): passes_on(3, "third")
@${twoRetries}
def test_fourth(): passes_on(4, "fourth")
@${twoRetries}
def test_raises(): {}["key"]
def test_unmarked(): passes_on(2, "unmarked")
class Case(unittest.TestCase):
    @${twoRetries}
    def test_method(self): passes_on(2, "method")
`;
}

it.each([
  ['pytest-rerunfailures', 'pytest.mark.flaky(reruns=2)', '--reruns 1'],
  ['flaky', '__import__("flaky").flaky(max_runs=3)', '--force-flaky --max-runs 2'],
  ['pytest-retry', 'pytest.mark.flaky(retries=2)', '--retries 1'],
  ['', 'pytest.mark.flaky(reruns=2)', '--reruns 1 --reruns-delay=0'],
  ['', 'pytest.mark.flaky(max_runs=3)', '--force-flaky'],
  ['', 'pytest.mark.flaky(retries=2)', '\nretries = 1'],
])('counts declared retries, with "%s" installed and %s', async (plugin, mark, forAll) => {
  const settings = '[pytest]\naddopts = --strict-markers --strict-config';
  const runner = await runnerFor({
    'requirements-test.txt': `pytest\n${plugin}\n`,
    'pytest.ini': `${settings}\n`,
    'tests/test_app.py': suiteWith(mark),
  });
  const generated = runner.newTestPath('generated');
  const overlay = [
    write('pytest.ini', `${settings} ${forAll}\n`),
    write(generated, `${COUNTER}def test_new(): passes_on(2, "new")\n`),
  ];

  const marked = await runner.run({ timeoutMs });
  const all = await runner.run({ overlay, timeoutMs });

  expect([marked.ending, all.ending]).toEqual(['finished', 'finished']);
  expect(outcomes(marked)).toEqual({
    'tests/test_app.py::test_third': 'passed',
    'tests/test_app.py::test_fourth': 'assertion',
    'tests/test_app.py::test_raises': 'exception',
    'tests/test_app.py::test_unmarked': 'assertion',
    'tests/test_app.py::Case::test_method': 'passed',
  });
  expect(outcomes(all)).toMatchObject({
    'tests/test_app.py::test_unmarked': 'passed',
    [`${generated}::test_new`]: 'assertion',
  });
});

it("obeys a retry's conditions, and leaves the project's own options alone", async () => {
  const runner = await runnerFor({
    'pytest.ini': '[pytest]\naddopts = --retries 5\n',
    'conftest.py': 'def pytest_addoption(parser): parser.addoption("--retries")\n',
    'test_app.py': `${COUNTER}
def test_option(request): passes_on(2, "option")
@pytest.mark.flaky(reruns=2, condition=False)
def test_condition(): passes_on(2, "condition")
@pytest.mark.flaky(reruns=2, only_rerun=["OSError"])
def test_other_error(): passes_on(2, "other")
@pytest.mark.flaky(2, only_rerun="Assertion")
def test_named_error(): passes_on(3, "named")
@pytest.fixture
def slow_start(): passes_on(2, "fixture")
@pytest.mark.flaky
def test_fixture(slow_start): pass
@pytest.mark.flaky(reruns=500)
def test_hangs():
    while True: pass
`,
  });
  const strict = write('pytest.ini', '[pytest]\naddopts = --fail-on-flaky\n');

  const run = await runner.run({ perTestTimeoutMs: 1000, timeoutMs });
  const strictRun = await runner.run({
    overlay: [strict],
    select: ['test_app.py::test_named_error'],
    timeoutMs,
  });

  expect(Object.values(outcomes(run))).toEqual([
    'assertion',
    'assertion',
    'assertion',
    'passed',
    'passed',
    'hang',
  ]);
  expect(Object.values(outcomes(strictRun))).toEqual(['assertion']);
});
