import { expect, it } from 'vitest';
import { outcomes, runnerFor, timeoutMs, write } from '../../project.js';
import { workflowRunning } from '../recipes.js';

const TESTS = `import os, pytest, shop
@pytest.mark.parametrize("n", range(4))
def test_double(n): assert shop.double(n) == 2 * n
@pytest.mark.xdist_group("one")
def test_half(): assert shop.half(2) == 1
def test_worker(): assert "PYTEST_XDIST_WORKER" in os.environ
@pytest.mark.slow
def test_slow(): assert False
`;

it("uses the project's xdist workers for a whole suite, with its paths and markers", async () => {
  const runner = await runnerFor({
    ...workflowRunning(
      'pip install pytest-xdist',
      'pytest -n 2 --dist loadgroup -m "not slow" unit',
    ),
    'shop.py': 'def double(n):\n    return n * 2\ndef half(n):\n    return n // 2\n',
    'unit/test_shop.py': TESTS,
    'browser/test_site.py': 'def test_site(): assert False\n',
  });
  const crash = write('unit/test_crash.py', 'import os\ndef test_crash(): os._exit(3)\n');

  const run = await runner.run({ coverage: ['shop.py'], coverageByTest: true, timeoutMs });
  const one = await runner.run({ select: ['unit/test_shop.py::test_worker'], timeoutMs });
  const crashed = await runner.run({ overlay: [crash], timeoutMs });

  expect(runner.testFiles).toEqual(['unit/test_shop.py']);
  expect([run.ending, Object.values(outcomes(run))]).toEqual(['finished', Array(6).fill('passed')]);
  expect(run.coverage.get('shop.py')).toEqual({
    executed: [1, 2, 3, 4],
    missed: [],
    byTest: { 'unit/test_shop.py::test_double': [2], 'unit/test_shop.py::test_half': [4] },
  });
  expect(outcomes(one)).toEqual({ 'unit/test_shop.py::test_worker': 'assertion' });
  expect([crashed.ending, outcomes(crashed)['unit/test_crash.py::test_crash']]).toEqual([
    'broken',
    'crash',
  ]);
});
