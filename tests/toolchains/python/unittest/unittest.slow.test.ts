import { expect, it } from 'vitest';
import { failureOf, outcomes, runnerFor, timeoutMs, write } from '../../project.js';
import { workflowRunning } from '../recipes.js';

const KINDS = `import doctest, unittest, shop
events = []
def setUpModule(): events.append("module")

class Kinds(unittest.TestCase):
    @classmethod
    def setUpClass(cls): events.append("class")
    def test_fixtures(self): self.assertEqual(events, ["module", "class"])
    def test_asserts(self): self.assertEqual(shop.double(2), 5)
    def test_sub(self):
        for n in (1, None):
            with self.subTest(n=n): shop.double(n)
    @unittest.skip("later")
    def test_skips(self): self.fail()
    @unittest.expectedFailure
    def test_expected(self): self.fail()
    @unittest.expectedFailure
    def test_unexpected(self): pass
    def test_own_suite(self):
        result = unittest.TestSuite([unittest.FunctionTestCase(lambda: 1 / 0)])(unittest.TestResult())
        self.assertEqual(len(result.errors), 1)

class Waits(unittest.IsolatedAsyncioTestCase):
    async def test_awaits(self): self.fail()

class NoDisk(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("no disk")
    def test_one(self): pass

def load_tests(loader, tests, pattern):
    tests.addTests([doctest.DocTestSuite(shop), Kinds("test_skips")])
    return tests
`;

it("runs what the project's unittest command discovers, with unittest's own rules", async () => {
  const runner = await runnerFor({
    ...workflowRunning("python -m unittest discover -v -s checks -p 'check_*.py'"),
    'shop.py': 'def double(n):\n    """\n    >>> double(1)\n    2\n    """\n    return n * 2\n',
    'checks/check_kinds.py': KINDS,
    'checks/check_broken.py': '\nimport nowhere\n',
    'checks/check_optional.py': 'import unittest\nraise unittest.SkipTest("no server")\n',
    'checks/test_other.py': 'raise OSError\n',
  });

  const run = await runner.run({ timeoutMs });

  expect([run.ending, outcomes(run)]).toEqual([
    'finished',
    {
      'checks/check_broken.py': 'collection',
      'checks/check_optional.py': 'skipped',
      'checks/check_kinds.py::Kinds::test_asserts': 'assertion',
      'checks/check_kinds.py::Kinds::test_expected': 'skipped',
      'checks/check_kinds.py::Kinds::test_fixtures': 'passed',
      'checks/check_kinds.py::Kinds::test_own_suite': 'passed',
      'checks/check_kinds.py::Kinds::test_skips': 'skipped',
      'checks/check_kinds.py::Kinds::test_skips[2]': 'skipped',
      'checks/check_kinds.py::Kinds::test_sub': 'exception',
      'checks/check_kinds.py::Kinds::test_unexpected': 'assertion',
      'checks/check_kinds.py::NoDisk::test_one': 'setup',
      'checks/check_kinds.py::Waits::test_awaits': 'assertion',
      'shop.py::shop.double': 'passed',
    },
  ]);
  expect(run.results.find(({ id }) => id.endsWith('test_asserts'))?.line).toBe(9);
  expect(failureOf(run, 'check_broken.py')).toMatchObject({
    message: "ModuleNotFoundError: No module named 'nowhere'",
    frames: [{ path: 'checks/check_broken.py', line: 2 }],
  });
  expect(runner.newTestPath('shop')).toBe('checks/check_shop.py');
});

it("runs a script's set-up before its tests, and a new test file that it does not know", async () => {
  const runner = await runnerFor({
    ...workflowRunning('python tests.py'),
    'tests.py': `import os, unittest
class Case(unittest.TestCase):
    def test_mode(self): self.assertEqual(os.environ["MODE"], "test")
if __name__ == "__main__":
    os.environ["MODE"] = "test"
    unittest.main()
`,
  });
  const path = runner.newTestPath('mode');
  const text =
    'import unittest\nclass New(unittest.TestCase):\n    def test_it(self): self.fail()\n';

  expect(outcomes(await runner.run({ overlay: [write(path, text)], timeoutMs }))).toEqual({
    'tests.py::Case::test_mode': 'passed',
    'test_mode.py::New::test_it': 'assertion',
  });
});
