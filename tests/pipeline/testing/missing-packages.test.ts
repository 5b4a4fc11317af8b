import { expect, it } from 'vitest';
import type { TestRun } from '../../../src/core/ports/tests.js';
import { reportMissingPackages } from '../../../src/pipeline/testing/unrun-tests.js';
import { changeOf } from '../../support/change.js';

it('names a missing package, and is incomplete if a skipped test can reach the change', async () => {
  const change = await changeOf(
    { 'app.py': '', 'test_app.py': 'import app\n', 'test_other.py': 'import os\n' },
    { 'app.py': 'a = 1\n' },
  );
  function reportSkipOf(path: string, packages: string[]) {
    const results = [{ id: path, path, outcome: 'skipped' } as const];
    const suite: TestRun = {
      ending: 'finished',
      results,
      coverage: new Map(),
      output: '',
      milliseconds: 1,
    };
    return reportMissingPackages({ change, suite }, packages);
  }

  expect(await reportSkipOf('test_app.py', [])).toEqual([]);
  expect(await reportSkipOf('test_other.py', ['lxml'])).toMatchObject([
    { reason: expect.stringContaining('without `lxml`'), incomplete: false },
  ]);
  expect(await reportSkipOf('test_app.py', ['lxml'])).toMatchObject([
    { reason: expect.stringMatching(/`lxml`.*test_app\.py/), incomplete: true },
  ]);
});
