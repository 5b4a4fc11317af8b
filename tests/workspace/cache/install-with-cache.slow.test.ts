import { lstat, readdir, readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CodeCraftError } from '../../../src/core/errors.js';
import type { CachedInstall } from '../../../src/workspace/cache/cached-install.js';
import { installWithCache } from '../../../src/workspace/cache/install-with-cache.js';
import { openWorkspace, type Workspace } from '../../../src/workspace/workspace.js';
import { changeOf } from '../../support/change.js';
import { type Files, temporaryDirectory } from '../../support/directory.js';
import { cacheIn, requestFor } from './request.js';

const run = (workspace: Workspace, script: string) =>
  workspace.installOrThrow('The script', '', ['sh', '-ec', script]);

/** A toolchain whose one dependency file is the script that installs into `packages`. */
async function openToolchain(overrides: Partial<CachedInstall> = {}) {
  const folder = await temporaryDirectory();
  let fills = 0;
  const cached: CachedInstall = {
    name: 'shell',
    key: [],
    isLocked: true,
    holdsOnlyDownloads: false,
    selectFiles: async () => ['lock.sh'],
    async fill(request) {
      fills += 1;
      const workspace = await openWorkspace(request);
      await run(workspace, 'mkdir packages; . ./lock.sh');
      const folders = ['packages', 'linked'].map((name) => join(workspace.layout.root, name));
      return { workspace, folders };
    },
    ...overrides,
  };

  async function install(base: Files, head: Files, script = 'true') {
    const change = await changeOf(base, head);
    const request = await requestFor(change.head, { base: change.base, ...cacheIn(folder) });
    const workspace = await openWorkspace(request);
    const attempts: boolean[] = [];
    await installWithCache(workspace, cached, (_, restored) => {
      attempts.push(restored === 'all');
      return run(workspace, script);
    });
    const packages = join(workspace.layout.root, 'packages');
    return { attempts, packages, read: (name: string) => readFile(join(packages, name), 'utf8') };
  }
  return { install, fills: () => fills, entries: () => readdir(folder) };
}

it('gives a pull request nothing that another one could write', async () => {
  const { install, fills, entries } = await openToolchain();
  const base = { 'lock.sh': 'ls > packages/seen; git log --format=%s > packages/log' };

  await install(base, { 'setup.sh': 'x' }, 'echo changed > packages/seen; touch packages/added');
  const edited = await install(base, { 'lock.sh': 'touch packages/added' });
  const next = await install(base, { 'other.txt': '' });

  expect(edited.attempts).toEqual([false]);
  expect(next.attempts).toEqual([true]);
  expect(await readdir(next.packages)).toEqual(['log', 'seen']);
  expect(await next.read('seen')).toBe('lock.sh\npackages\n');
  expect(await next.read('log')).toBe('Some of the files\n');
  expect([fills(), (await entries()).length]).toEqual([1, 1]);
});

it("gives the base's entry to a change whose edit leaves the install as it was", async () => {
  const { install, fills } = await openToolchain({ keepsInstall: async () => true });

  const edited = await install(
    { 'lock.sh': 'touch packages/old' },
    { 'lock.sh': 'touch packages/new' },
  );

  expect([edited.attempts, fills()]).toEqual([[true], 1]);
  expect(await readdir(edited.packages)).toEqual(['old']);
});

it('moves paths, and keeps no special file, setuid bit or target of a link', async () => {
  const { install } = await openToolchain();
  const script = `
    ln -s /etc linked; cd packages
    printf 'a\\0%s\\0' "$PWD" > binary; chmod 4755 binary; ln binary twin
    mkfifo pipe; ln -s /etc system; ln -s "$PWD/binary" own`;

  const { packages, read } = await install({ 'lock.sh': script }, {});

  expect(await readdir(packages)).toEqual(['binary', 'own', 'system', 'twin']);
  expect(await readdir(join(packages, '..'))).not.toContain('linked');
  expect(await read('binary')).toBe(`a\0${packages}\0`);
  expect(await readlink(join(packages, 'own'))).toBe(join(packages, 'binary'));
  expect(await readlink(join(packages, 'system'))).toBe('/etc');
  const { mode, nlink } = await lstat(join(packages, 'binary'));
  expect([mode & 0o7100, nlink]).toEqual([0o100, 1]);
});

it('drops an entry that breaks the install, but not for a change that is broken', async () => {
  const { install, entries } = await openToolchain();
  const base = { 'lock.sh': 'touch packages/bad' };

  await expect(install(base, {}, 'false')).rejects.toThrow('The script failed');
  expect(await entries()).toHaveLength(1);

  expect((await install(base, {}, 'test ! -e packages')).attempts).toEqual([true, false]);
  expect(await entries()).toEqual([]);
});

it('installs as usual when an entry cannot be made, and does not try again at once', async () => {
  const { install, fills } = await openToolchain();

  const runs = [
    await install({ 'lock.sh': 'false' }, {}),
    await install({ 'lock.sh': 'false' }, {}),
  ];

  expect(runs.flatMap(({ attempts }) => attempts)).toEqual([false, false]);
  expect(fills()).toBe(1);
});

it('does not remember that an entry ran out of time', async () => {
  const error = new CodeCraftError({ code: 'install-timed-out', message: 'Late.', remedy: '' });
  const { install, entries } = await openToolchain({ fill: () => Promise.reject(error) });

  expect((await install({ 'lock.sh': 'true' }, {})).attempts).toEqual([false]);
  expect(await entries()).toEqual([]);
});

it("gives the base's downloads to a change of the lock file, which saves none", async () => {
  const { install, fills } = await openToolchain({ holdsOnlyDownloads: true });
  const [base, head] = [{ 'lock.sh': 'echo base > packages/from' }, { 'lock.sh': 'true' }];

  expect((await install(base, head)).attempts).toEqual([false]);
  await install(base, {});

  expect(await (await install(base, head)).read('from')).toBe('base\n');
  expect(fills()).toBe(1);
});
