import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { publish } from '../src/index.js';
import { CLEAN_ENV, runOn } from './support/analysis.js';
import { temporaryDirectory } from './support/directory.js';
import { startGitHub } from './support/github/server.js';
import { sampleReport } from './support/report.js';
import { SHOP, WITH_IS_PAID } from './support/shop.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

it('is imported by name, from a copy with no dependencies installed', async () => {
  const cwd = await temporaryDirectory({
    'app.py': 'print(nmae)\n',
    'use.mjs': `import { exitCode, render, review } from 'codecraft';
const report = await review({ paths: ['app.py'] });
console.log(exitCode(report), await render(report, 'markdown'));`,
  });
  for (const name of ['package.json', 'dist']) {
    await cp(join(ROOT, name), join(cwd, 'node_modules/codecraft', name), { recursive: true });
  }

  const result = await execa(process.execPath, ['use.mjs'], {
    cwd,
    env: CLEAN_ENV,
    extendEnv: false,
  });

  expect(result).toMatchObject({
    stdout: expect.stringMatching(/^1 ## CodeCraft.*nmae/s),
    stderr: '',
  });
});

it('refuses a setting that does not exist', async () => {
  const scenario = { baseFiles: SHOP, headFiles: WITH_IS_PAID, settings: { failOn: 'low' } };

  await expect(runOn('review', scenario)).rejects.toMatchObject({
    kind: 'usage',
    remedy: expect.stringContaining('fail-on'),
  });
});

it('never pushes a fix that a stored report merely calls verified', async () => {
  const github = await startGitHub({ base: SHOP, head: WITH_IS_PAID });
  const { owner, repo, number, url: serverUrl } = github;
  const headSha = github.headSha();
  const pullRequest = {
    serverUrl,
    owner,
    repo,
    number,
    headSha,
    headRef: 'feature',
    baseRef: 'main',
    title: '',
    body: '',
    isFork: false,
  };
  const fixes = [
    { findingId: 'any', status: 'verified' as const, diff: '--- a/shop.py\n+++ b/shop.py\n' },
  ];
  const stored = JSON.stringify(
    sampleReport({ subject: { kind: 'pull-request', pullRequest }, fixes }),
  );

  const final = await publish(JSON.parse(stored), { token: github.token, env: CLEAN_ENV });

  expect(final.published).toEqual({ review: true, commit: undefined });
  expect(github.headSha()).toBe(headSha);
});
