import { existsSync } from 'node:fs';
import { readdir, readFile, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { digestOf } from '../../../src/core/digest.js';
import type { Snapshot } from '../../../src/core/records/change.js';
import { openBranch } from '../../../src/git/open/branch.js';
import { openRemoteCommit, openWorkTree } from '../../../src/git/open/commit.js';
import { createGit } from '../../../src/git/run.js';
import { readsHistory } from '../../../src/git/snapshot/reads-history.js';
import { TEST_ENV } from '../../support/change.js';
import { temporaryDirectory, writeFiles } from '../../support/directory.js';
import { createRepository, runGit } from '../../support/repository.js';

const USES_TAGS = { 'pyproject.toml': '[tool.setuptools_scm]\n' };
const LOCAL_URLS = ['-c', 'protocol.file.allow=always'];

async function headOf(directory: string) {
  const opened = await openWorkTree(directory, TEST_ENV);
  onTestFinished(opened.dispose);
  return opened.change.head;
}

async function copyOf(snapshot: Snapshot) {
  const path = await temporaryDirectory();
  await snapshot.checkOut(path);
  const git = (...args: string[]) => runGit(path, ...args);
  return { path, git, read: (name: string) => readFile(join(path, name), 'utf8') };
}

/** A release, and two commits after it. */
async function createReleased() {
  const repository = await createRepository({ ...USES_TAGS, 'a.txt': 'old\n' });
  await repository.git('tag', '--annotate', '--message=Release', 'v1.2.3');
  await repository.commit({ 'a.txt': 'newer\n' });
  await repository.commit({ 'a.txt': 'newest\n' });
  return repository;
}

it('gives a build that reads git the real history and tags, and nothing private', async () => {
  const { path, git, commit } = await createReleased();
  await git('switch', '--create', 'private');
  await commit({ 'plans.txt': 'private\n' });
  await git('tag', 'v9.0.0');
  await git('switch', 'main');
  await writeFiles(path, { 'a.txt': 'stashed\n', '.git/hooks/pre-push': 'token' });
  await git('stash');
  await git('notes', 'add', '--message=private');
  await git('config', 'http.extraHeader', 'Authorization: token');
  await git('gc', '--quiet');

  const copy = await copyOf(await headOf(path));

  expect(await copy.git('describe', '--dirty')).toBe(await git('describe'));
  expect(await copy.git('show', 'v1.2.3:a.txt')).toBe('old');
  const objects = await copy.git('cat-file', '--batch-all-objects', '--batch-check=%(objectname)');
  const reachable = await git('rev-list', '--objects', '--no-object-names', 'main', 'v1.2.3');
  expect(objects.split('\n')).toEqual(reachable.split('\n').sort());
  expect(await copy.read('.git/config')).not.toContain('token');
  expect(await readdir(join(copy.path, '.git'))).not.toContain('hooks');
  await copy.git('fsck', '--strict');
});

it('puts uncommitted work on top of the history, with the date of the commit beneath', async () => {
  const { path, git } = await createReleased();
  await writeFiles(path, { 'a.txt': 'edited\n' });
  const head = await headOf(path);

  const copy = await copyOf(head);

  expect(await copy.git('describe')).toMatch(/^v1\.2\.3-3-g/);
  expect(await copy.read('a.txt')).toBe('edited\n');
  expect(Number(await head.commitDate())).toBe(
    Number(await git('log', '-1', '--format=%ct')) * 1000,
  );
});

it('copies a shallow clone and a partial one, as far as they go', async () => {
  const { path, git } = await createReleased();
  await git('config', 'uploadpack.allowFilter', 'true');
  const [shallow, partial] = [await temporaryDirectory(), await temporaryDirectory()];
  await git('clone', '--depth=2', `file://${path}`, shallow);
  await runGit(shallow, 'fetch', '--depth=1', 'origin', 'tag', 'v1.2.3');
  await git('clone', '--filter=blob:none', `file://${path}`, partial);

  const fromShallow = await copyOf(await headOf(shallow));
  expect(await fromShallow.git('rev-list', '--count', 'HEAD')).toBe('2');
  expect(await fromShallow.git('describe')).toBe('v1.2.3');
  await fromShallow.git('fsck');

  const fromPartial = await copyOf(await headOf(partial));
  expect(await fromPartial.git('describe', '--dirty')).toBe(await git('describe'));
});

it('copies the history of a clone that has lost an old file and an old folder', async () => {
  const { path, git } = await createReleased();
  for (const id of (await git('rev-parse', 'HEAD~1:a.txt', 'HEAD~2^{tree}')).split('\n')) {
    await rm(join(path, '.git/objects', id.slice(0, 2), id.slice(2)));
  }

  const copy = await copyOf(await headOf(path));

  expect(await copy.git('describe', '--dirty')).toBe(await git('describe'));
});

it('fetches the history behind a remote commit, and nothing that came later', async () => {
  const { path, git, commit } = await createReleased();
  const [wanted, version] = [await git('rev-parse', 'HEAD'), await git('describe')];
  await commit({ 'a.txt': 'later\n' });
  await git('tag', 'v2.0.0');
  const opened = await openRemoteCommit({ url: `file://${path}` }, { commit: wanted }, TEST_ENV);
  onTestFinished(opened.dispose);

  const copy = await copyOf(opened.change.head);

  expect(await copy.git('describe')).toBe(version);
  expect(await copy.git('tag')).toBe('v1.2.3');
});

it("copies nested submodules and LFS files, also from a workflow's checkout", async () => {
  const id = digestOf('image');
  const pointerTo = (oid: string) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 5\n`;
  const inner = await createRepository({ 'inner.txt': 'inner\n' });
  const outer = await createRepository({});
  await outer.git(...LOCAL_URLS, 'submodule', 'add', inner.path, 'inner');
  await outer.commit({});
  const { path, git, commit } = await createRepository({
    '.gitattributes': '*.png filter=lfs -text\n',
    'cat.png': pointerTo(id),
    'absent.png': pointerTo(digestOf('other')),
    'fixture.txt': pointerTo(id),
    [`.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`]: 'image',
  });
  await git(...LOCAL_URLS, 'submodule', 'add', outer.path, 'outer');
  await git(...LOCAL_URLS, 'submodule', 'update', '--init', '--recursive');
  await commit({});
  const env = { ...TEST_ENV, GITHUB_WORKSPACE: path };
  const remote = await openRemoteCommit({ url: `file://${path}` }, {}, env);
  onTestFinished(remote.dispose);

  for (const head of [await headOf(path), remote.change.head]) {
    const copy = await copyOf(head);
    expect(await copy.read('outer/inner/inner.txt')).toBe('inner\n');
    expect(await copy.read('cat.png')).toBe('image');
    expect(await copy.read('absent.png')).toContain('oid');
    expect(await copy.read('fixture.txt')).toContain('oid');
    expect(await copy.git('status', '--porcelain')).toBe('');
    const { bytes } = await head.resolveLfs({ bytes: Buffer.from(pointerTo(id)), mode: '100644' });
    expect(bytes.toString()).toBe('image');
  }
});

it("does not take the change's files for the repository of a submodule that it removed", async () => {
  const { path, git, commit } = await createRepository({});
  await git('update-index', '--add', '--cacheinfo', `160000,${await git('rev-parse', 'HEAD')},lib`);
  await git('commit', '--message=Add a submodule');
  await git('switch', '--create', 'feature');
  await git('rm', '--cached', 'lib');
  await commit({
    'lib/HEAD': 'ref: refs/heads/main\n',
    'lib/config': '[core]\nrepositoryformatversion = 0\nbare = false\nworktree = .\n',
    'lib/objects/info/alternates': `${path}/.git/objects\n`,
    'lib/refs/keep': '',
  });
  const opened = await openBranch({ directory: path, base: 'main', env: TEST_ENV });
  onTestFinished(opened.dispose);

  expect(await opened.change.base?.submodules()).toEqual([{ path: 'lib', isAvailable: false }]);
});

it('makes a snapshot of some files, which has no trace of the others', async () => {
  const { path } = await createReleased();
  await symlink('pyproject.toml', join(path, 'link'));
  const head = await headOf(path);

  const some = await head.only(['link', 'missing.txt']);
  const copy = await copyOf(some);

  expect(await some.digest(await some.paths())).toBe(await head.digest(['link']));
  expect(await copy.git('log', '--all', '--format=', '--name-only')).toBe('link\npyproject.toml');
  expect(existsSync(join(copy.path, 'a.txt'))).toBe(false);
});

it.each([
  ['Makefile', 'VERSION = $(shell git describe --tags)', true],
  ['test_log.py', 'run(["git", "log", "-1"])', true],
  ['a.test.js', "execFileSync('git', ['rev-list', 'HEAD'])", true],
  ['.github/workflows/ci.yml', 'fetch-depth: 0', true],
  ['.github/workflows/ci.yml', 'fetch-depth: 1', false],
  ['docs/release.md', 'Run `git log`.', false],
  ['a.py', 'digit login', false],
])('decides whether %s with %s needs history', async (name, text, expected) => {
  const { path } = await createRepository({ [name]: text });

  expect(await readsHistory(createGit({ cwd: path, env: TEST_ENV }), 'HEAD')).toBe(expected);
});
