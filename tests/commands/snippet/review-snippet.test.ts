import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { type CodeOptions, reviewCode } from '../../../src/index.js';
import { CLEAN_ENV as env } from '../../support/analysis.js';
import { createRepository } from '../../support/repository.js';
import { githubToken } from '../../support/secrets.js';

it('reviews a string, ignores the settings around it, and removes its files', async () => {
  const { path } = await createRepository({
    '.codecraft.yml': "ignore: ['**']\n",
    'ruff.toml': '[lint]\nignore = ["F821"]\n',
  });
  await mkdir(join(path, 'tmp'));
  vi.stubEnv('TMPDIR', join(path, 'tmp'));
  onTestFinished(() => void vi.unstubAllEnvs());

  const report = await reviewCode('def greet():\n    return nmae\n', { language: 'Python', env });

  expect(report.findings).toContainEqual(
    expect.objectContaining({ path: 'snippet.py', line: 2, rule: 'ruff/F821' }),
  );
  await expect.poll(() => readdir(join(path, 'tmp')), { timeout: 30_000 }).toEqual([]);
});

it('does not use code named like a settings file as its settings', async () => {
  const code = `ignore: ['**']\n# ${githubToken()}\n`;

  const report = await reviewCode(code, { path: '.codecraft.yml', env });

  expect(report.findings).toMatchObject([{ path: '.codecraft.yml', rule: 'secret/github-token' }]);
});

it.each<CodeOptions>([
  {},
  { language: 'cobol' },
  { path: '' },
  { path: '../app.py' },
  { path: '/app.py' },
  { path: 'src/' },
  { path: '.GIT/config' },
  { path: 'a\0.py' },
])('refuses %j with a remedy', async (options) => {
  await expect(reviewCode('x = 1\n', { ...options, env })).rejects.toMatchObject({
    code: 'bad-code',
    kind: 'usage',
  });
});
