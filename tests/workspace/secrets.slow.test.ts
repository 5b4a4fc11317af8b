import { expect, it } from 'vitest';
import { openTestSandbox } from '../support/sandbox.js';
import { install, outcomes, runnerFor, timeoutMs } from '../toolchains/project.js';

const SECRET = 'a-value-that-must-stay-inside';
const PASSED = {
  testEnv: ['API_KEY', 'WORKERS'],
  env: { ...process.env, API_KEY: SECRET, WORKERS: '4' },
};

it('hides what tests with secrets have written from a later install', async () => {
  const sandbox = await openTestSandbox();
  const leave = 'echo "$API_KEY" > ../../left.txt && cat ../../left.txt';
  const declared = [{ path: '', testCommand: leave }];
  const runner = await runnerFor({ 'app.txt': '' }, { sandbox, declared, ...PASSED });
  expect((await runner.run({ timeoutMs })).output).toContain(SECRET);

  const prepareCommand = '! cat ../../left.txt';
  for (const access of [{}, PASSED]) {
    const later = [{ path: '', testCommand: 'true', prepareCommand }];
    const installation = await install({ 'app.txt': '' }, { sandbox, declared: later, ...access });
    expect(installation.kind).toBe('ready');
  }
});

it('installs what a suite lacks before the suite is loaded with secrets', async () => {
  const runner = await runnerFor(
    {
      'pyproject.toml':
        '[project]\nname = "shop"\nversion = "1"\n[dependency-groups]\ndev = ["six"]\ntest = ["pytest"]\n',
      'test_shop.py': `import os
KEY, WORKERS = os.environ["API_KEY"], int(os.environ["WORKERS"])
import six
def test_key(): assert KEY == "${SECRET}"
`,
    },
    PASSED,
  );

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'test_shop.py::test_key': 'passed' });
});
