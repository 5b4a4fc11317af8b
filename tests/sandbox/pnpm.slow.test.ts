import { expect, it } from 'vitest';
import { outcomes, runnerFor } from '../toolchains/project.js';

const timeoutMs = 400_000;

// pnpm 12.31 keeps its locks in XDG_RUNTIME_DIR. 12.8 can only use /tmp, so we replace it.
it.for(['12.31.0', '12.8.1'])(
  'installs a project that pins pnpm %s',
  { timeout: timeoutMs },
  async (version) => {
    const manifest = {
      packageManager: `pnpm@${version}`,
      scripts: { test: 'node --test' },
      dependencies: { ms: '2.1.3' },
    };
    const files = {
      'package.json': JSON.stringify(manifest),
      'ms.test.js': "require('node:test')('loads', () => void require('ms'));\n",
    };

    const runner = await runnerFor(files, { timeoutMs });

    expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'ms.test.js::loads': 'passed' });
  },
);
