import { expect, it } from 'vitest';
import { outcomes, runnerFor } from '../project/project.js';

const timeoutMs = 400_000;

it('installs with pnpm 12, which keeps its locks in XDG_RUNTIME_DIR', async () => {
  const manifest = {
    packageManager: 'pnpm@12.31.0',
    scripts: { test: 'node --test' },
    dependencies: { ms: '2.1.3' },
  };
  const files = {
    'package.json': JSON.stringify(manifest),
    'ms.test.js': "require('node:test')('loads', () => void require('ms'));\n",
  };

  const runner = await runnerFor(files, { timeoutMs });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'ms.test.js::loads': 'passed' });
});
