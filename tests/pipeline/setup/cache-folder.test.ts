import { existsSync } from 'node:fs';
import { chown, mkdir, stat, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import type { Environment } from '../../../src/core/ports/environment.js';
import { openCacheFolder } from '../../../src/pipeline/setup/cache-folder.js';
import { locateDependencyCache } from '../../../src/pipeline/setup/dependency-cache-options.js';
import { temporaryDirectory, writeFiles } from '../../support/directory.js';
import { createRepository } from '../../support/repository.js';
import { SILENT_LOG } from '../../support/tools.js';

async function open(given: string | undefined, env: Environment, workTree?: string) {
  const log = { ...SILENT_LOG, warn: vi.fn() };
  const context = { env: { PATH: process.env.PATH, ...env }, log, workTree };
  return { ...(await openCacheFolder(given, context)), warnings: log.warn.mock.calls.flat() };
}

it('uses a temporary folder only when the default one cannot be created', async () => {
  const home = await temporaryDirectory({ file: '' });
  const blocked = join(home, 'file');

  const borrowed = await open(undefined, { HOME: blocked });
  expect(existsSync(borrowed.path)).toBe(true);
  await borrowed.dispose();

  await expect.poll(() => existsSync(borrowed.path), { timeout: 30_000 }).toBe(false);
  expect(await open(undefined, { HOME: home })).toMatchObject({
    path: join(home, '.cache/codecraft'),
  });
  expect(await open(blocked, { HOME: home })).toMatchObject({ path: blocked });
});

it('runs nothing from a folder that the change could have planted', async () => {
  const [HOME, outside] = [await temporaryDirectory(), await temporaryDirectory()];
  const usual = join(HOME, '.cache/codecraft');
  const { path, commit } = await createRepository({ 'planted/tools/ruff': '' });
  await symlink(outside, join(path, 'link'));
  await commit({});
  await symlink(path, join(HOME, 'alias'));

  for (const given of ['planted', 'link', 'link/cache']) {
    expect(await open(join(path, given), { HOME })).toMatchObject({
      path: usual,
      repliesPath: usual,
      warnings: [expect.stringContaining('git tracks')],
    });
  }
  const untracked = join(HOME, 'alias/.codecraft-cache');
  const repliesOnly = {
    path: usual,
    repliesPath: untracked,
    warnings: [expect.stringContaining('inside the checkout')],
  };
  expect(await open(untracked, { HOME }, path)).toMatchObject(repliesOnly);
  expect(await open(untracked, { HOME, GITHUB_WORKSPACE: path })).toMatchObject(repliesOnly);

  const byDefault = await open(undefined, { XDG_CACHE_HOME: join(path, '.cache') }, path);
  await byDefault.dispose();
  expect(byDefault.origin).toBe('temporary');
  expect(await open(outside, { HOME }, path)).toMatchObject({ path: outside, warnings: [] });
  // A home folder with a script to review in it is no checkout.
  expect(await open(undefined, { HOME }, HOME)).toMatchObject({ path: usual, warnings: [] });
});

it("leaves its files to the folder's owner, who saves them after the Action", async () => {
  const runnerTemp = await temporaryDirectory();
  const runner = process.getuid?.() || 1001;
  await chown(runnerTemp, runner, -1);

  const cache = await open(join(runnerTemp, 'a/cache'), {});
  await mkdir(join(cache.path, 'conda'), { mode: 0o700 });
  await writeFiles(cache.path, { 'conda/lock': '' });
  await cache.dispose();

  expect((await stat(join(cache.path, 'conda/lock'))).uid).toBe(runner);
});

it('keeps dependencies only where a later run can find them', async () => {
  const HOME = await temporaryDirectory();
  const [usual, chosen] = [await open(undefined, { HOME }), await open(HOME, {})];
  const action = { env: { GITHUB_ACTIONS: 'true' }, isUnattended: true };
  const sized = (CODECRAFT_CACHE_GB: string) =>
    locateDependencyCache(usual, { env: { CODECRAFT_CACHE_GB } });

  expect(locateDependencyCache(usual, action)).toBeUndefined();
  expect(locateDependencyCache(chosen, action)?.maxBytes).toBe(5 * 2 ** 30);
  expect(sized('0.5')?.maxBytes).toBe(2 ** 29);
  expect(sized('0')).toBeUndefined();
  expect(() => sized('lots')).toThrow('not a size');
});
