import { expect, it } from 'vitest';
import { changeOf } from '../../support/change.js';
import { type Files, temporaryDirectory } from '../../support/directory.js';
import { SILENT_LOG } from '../../support/tools.js';
import { outcomes, runnerFor, timeoutMs } from '../../toolchains/project.js';
import { cacheIn } from './request.js';

/** Makes an entry for one change, and returns what a second change's install and tests did. */
async function runWarm(base: Files, first: Files, second: Files, id?: string) {
  const cache = cacheIn(await temporaryDirectory());
  const install = async (files: Files) => {
    const lines: string[] = [];
    const log = { ...SILENT_LOG, debug: (line: string) => void lines.push(line) };
    const change = await changeOf(base, files);
    const runner = await runnerFor({}, { ...cache, head: change.head, base: change.base, log, id });
    return { runner, log: lines.join('\n') };
  };
  expect((await install(first)).log).toMatch(/^Saved /m);
  const { runner, log } = await install(second);
  expect(log).toMatch(/^Restored /m);
  expect(log).not.toMatch(/^Saved |cannot be cached/m);
  return { log, outcomes: Object.values(outcomes(await runner.run({ timeoutMs }))) };
}

it.each([
  ['npm@10.8.2', '*'],
  ['pnpm@9.15.9', 'workspace:*'],
  ['yarn@1.22.22', '*'],
  ['yarn@4.5.3', 'workspace:*'],
])('restores a workspace of %s, with its links and programs', async (packageManager, range) => {
  const base = {
    'package.json': JSON.stringify({
      private: true,
      packageManager,
      workspaces: ['tool', 'app'],
      scripts: { postinstall: 'node setup.js' },
    }),
    ...(packageManager.startsWith('pnpm') && { 'pnpm-workspace.yaml': 'packages: [tool, app]\n' }),
    'setup.js': '',
    'tool/package.json': JSON.stringify({ name: 'tool', version: '1.0.0', bin: 'cli.js' }),
    'tool/cli.js': "#!/usr/bin/env node\nconsole.log(require('./index.js'));\n",
    'tool/index.js': "module.exports = 'old';\n",
    'copied/package.json': JSON.stringify({ name: 'copied', version: '1.0.0' }),
    'copied/index.js': 'module.exports = 7;\n',
    'app/package.json': JSON.stringify({
      name: 'app',
      version: '1.0.0',
      scripts: { test: 'node --test' },
      dependencies: { tool: range, ms: '2.1.3', copied: 'file:../copied' },
    }),
    'app/app.test.js': `const assert = require('node:assert');
require('node:test')('the install', () => {
  assert.equal(require('ms')('1s') + require('copied'), 1007);
  assert.equal(require('node:child_process').execSync('tool').toString(), 'new\\n');
  assert.throws(() => require('left-behind'));
});
`,
  };
  const first = { 'setup.js': "require('fs').writeFileSync('node_modules/left-behind.js', '');" };

  const warm = await runWarm(
    base,
    first,
    { 'tool/index.js': "module.exports = 'new';" },
    'node:app',
  );

  expect(warm.outcomes).toEqual(['passed']);
  expect(warm.log).not.toMatch(/^\w+ install /m);
});
