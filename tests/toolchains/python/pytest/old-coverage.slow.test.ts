import { expect, it } from 'vitest';
import { runnerFor, timeoutMs } from '../../project.js';

it('reads what coverage 5.0.4 measured, although it reports a line 0', async () => {
  const runner = await runnerFor({
    'requirements-test.txt': 'coverage==5.0.4\n',
    'app.py': 'def one():\n    return 1\n\ndef two():\n    return 2\n',
    'test_app.py': 'def test_one():\n    import app\n    assert app.one() == 1\n',
  });

  const run = await runner.run({ coverage: ['app.py'], coverageByTest: true, timeoutMs });

  expect(run.coverage.get('app.py')).toMatchObject({ executed: [1, 2, 4], missed: [5] });
});
