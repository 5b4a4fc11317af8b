import { expect, it } from 'vitest';
import { install, outcomes, runnerFor, timeoutMs } from '../../project.js';
import { workflowRunning } from '../recipes.js';

const PASSING = 'def test_it(): pass\n';
const CASE = 'import unittest\nclass Case(unittest.TestCase):\n    def test_it(self): pass\n';

it("runs a second command's targets beside `testpaths`, and names another runner's tests", async () => {
  const installation = await install({
    ...workflowRunning(
      'pytest',
      'pytest tests/web tests/unit/test_a.py',
      'python -m unittest shop.tests',
    ),
    'pytest.ini': '[pytest]\ntestpaths = tests/unit\n',
    'tests/unit/test_a.py': PASSING,
    'tests/unit/test_b.py': PASSING,
    'tests/web/test_c.py': PASSING,
    'shop/tests.py': CASE,
  });
  if (installation.kind !== 'ready') throw new Error(installation.reason);

  expect(installation.uncollected).toEqual(['shop/tests.py']);
  expect(outcomes(await installation.runner.run({ timeoutMs }))).toEqual({
    'tests/unit/test_a.py::test_it': 'passed',
    'tests/unit/test_b.py::test_it': 'passed',
    'tests/web/test_c.py::test_it': 'passed',
  });
});

it('has a gap for a label that names no module', async () => {
  const runner = await runnerFor({
    ...workflowRunning('python -m unittest tests.test_a tests.test_renamed'),
    'tests/__init__.py': '',
    'tests/test_a.py': CASE,
  });

  expect(runner.gaps).toEqual([expect.stringContaining("No module named 'tests.test_renamed'")]);
});
