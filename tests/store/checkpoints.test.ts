import { chmod, lstat, mkdir, readdir, readFile, readlink, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkpoint, diff, history, restore } from '../../src/index.js';
import { codecraft, sandboxFlags } from '../support/cli.js';
import { temporaryDirectory, writeFiles } from '../support/directory.js';
import { createRepository, runGit } from '../support/repository.js';

const BINARY = Buffer.from([0, 255, 13, 10, 128]);

async function stateOf(path: string) {
  return { bytes: await readFile(path), mode: (await lstat(path)).mode & 0o7777 };
}

describe.each([
  ['a repository', async () => (await createRepository({ '.gitattributes': '* text\n' })).path],
  ['a plain folder', () => temporaryDirectory()],
])('in %s', (_, openFolder) => {
  it('restores exact bytes, modes and links, and can undo that', async () => {
    const repoPath = await openFolder();
    const at = (name: string) => join(repoPath, name);
    await writeFiles(repoPath, { 'a b/ü\n.txt': 'one\r\ntwo', 'data.bin': BINARY, empty: '' });
    await chmod(at('data.bin'), 0o640);
    await symlink('nowhere', at('link'));
    await checkpoint({ repoPath });

    await writeFiles(repoPath, { 'data.bin': 'later', 'new.txt': 'Mine.', link: null });
    await chmod(at('data.bin'), 0o755);
    await rm(at('a b'), { recursive: true });
    const { restored, undo } = await restore({ repoPath });

    expect(restored).toEqual(['a b/ü\n.txt', 'data.bin', 'link']);
    expect(await stateOf(at('data.bin'))).toEqual({ bytes: BINARY, mode: 0o640 });
    expect(await readFile(at('a b/ü\n.txt'), 'utf8')).toBe('one\r\ntwo');
    expect([await readlink(at('link')), await readFile(at('new.txt'), 'utf8')]).toEqual([
      'nowhere',
      'Mine.',
    ]);

    expect(await restore({ repoPath, id: undo })).toMatchObject({
      removed: ['a b/ü\n.txt', 'link'],
    });
    expect(await stateOf(at('data.bin'))).toEqual({ bytes: Buffer.from('later'), mode: 0o755 });
  });

  it('saves no new checkpoint for identical content, and works from a subfolder', async () => {
    const repoPath = await openFolder();
    await writeFiles(repoPath, { 'src/a.py': 'a = 1\n', 'b.py': 'b = 1\n' });
    const saved = [await checkpoint({ repoPath }), await checkpoint({ repoPath, label: 'Again' })];
    await writeFiles(repoPath, { 'b.py': 'b = 2\n' });
    await checkpoint({ repoPath });

    expect(saved).toMatchObject([{ isNew: true }, { isNew: false, checkpoint: { id: 1 } }]);
    expect(await history({ repoPath })).toMatchObject([{ id: 2 }, { id: 1 }]);
    expect(await history({ repoPath: join(repoPath, 'src'), paths: ['a.py'] })).toMatchObject([
      { id: 1 },
    ]);
    expect((await diff({ repoPath, id: 1, to: 2 })).files).toMatchObject([
      { path: 'b.py', diff: expect.stringContaining('-b = 1\n+b = 2') },
    ]);
    expect((await diff({ repoPath })).files).toEqual([]);

    await writeFiles(repoPath, { '.env.example': 'A=1\n' });
    const added = [{ path: '.env.example', change: 'added' }];
    expect((await diff({ repoPath })).files).toMatchObject(added);
    await checkpoint({ repoPath });
    expect((await diff({ repoPath, id: 2, to: 3 })).files).toMatchObject(added);
  });
});

it("leaves the user's index, refs and stash alone, and survives their gc", async () => {
  const { path: repoPath, git } = await createRepository({ 'a.py': 'a = 1\n' });
  await writeFiles(repoPath, { 'a.py': 'a = 2\n' });
  await git('stash');
  await writeFiles(repoPath, { 'a.py': 'a = 3\n' });
  const state = async () => [
    await git('for-each-ref'),
    await git('ls-files', '--stage'),
    await git('status', '-s'),
  ];
  const before = await state();

  await checkpoint({ repoPath });
  expect(await state()).toEqual(before);
  await git('reset', '--hard');
  await git('gc', '--prune=now');
  await restore({ repoPath });

  expect(await readFile(join(repoPath, 'a.py'), 'utf8')).toBe('a = 3\n');
});

it('saves checkpoints concurrently, and despite the lock of a killed run', async () => {
  const repoPath = await temporaryDirectory({ a: 'a', b: 'b', c: 'c' });
  await Promise.all(['a', 'b'].map((name) => checkpoint({ repoPath, paths: [name] })));
  await writeFiles(repoPath, { '.codecraft-checkpoints/refs/checkpoints/3.lock': '' });

  await checkpoint({ repoPath, paths: ['c'] });

  expect((await history({ repoPath })).map(({ id }) => id)).toEqual([4, 2, 1]);
});

it('never restores through a link, nor a manifest that leads out of the folder', async () => {
  const [repoPath, elsewhere] = [
    await temporaryDirectory({ 'src/a': 'a' }),
    await temporaryDirectory(),
  ];
  await checkpoint({ repoPath });
  await rm(join(repoPath, 'src'), { recursive: true });
  await symlink(elsewhere, join(repoPath, 'src'));
  await expect(restore({ repoPath })).rejects.toMatchObject({ code: 'restore-blocked' });

  await rm(join(repoPath, 'src'));
  await writeFiles(repoPath, { src: 'A file.' });
  await expect(restore({ repoPath })).rejects.toMatchObject({ code: 'restore-blocked' });

  const vault = (...args: string[]) =>
    runGit(repoPath, '--git-dir=.codecraft-checkpoints', ...args);
  const manifest = { version: 1, time: '', label: '', files: [{ path: '../x', kind: 'absent' }] };
  const forged = await vault(
    'commit-tree',
    '-m',
    JSON.stringify(manifest),
    'refs/checkpoints/1^{tree}',
  );
  await vault('update-ref', 'refs/checkpoints/2', forged);
  await expect(restore({ repoPath })).rejects.toMatchObject({ code: 'checkpoint-unreadable' });
  expect(await readdir(elsewhere)).toEqual([]);
});

it.each([
  [['restore'], 'no checkpoints'],
  [['checkpoint', 'missing.py'], 'no file or folder'],
  [['checkpoint', '../outside'], 'is not in the work tree'],
])('refuses %j', async (args, words) => {
  const { exitCode, stderr } = await codecraft(args, { cwd: await temporaryDirectory({ a: 'a' }) });

  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
});

describe('a kill in the middle of --write', () => {
  const FILES = {
    'main.py': 'import helper\r\nprint(json.dumps(helper.ROOT))\r\n',
    'helper.py': 'ROOT = math.sqrt(4)\n',
  };
  /** Ends the process just before it renames a file to this name. */
  const killer = (name: string) => `
    import fs from 'node:fs/promises';
    import { syncBuiltinESMExports } from 'node:module';
    const { rename } = fs;
    fs.rename = (from, to) => to.endsWith('/${name}') ? process.kill(process.pid, 'SIGKILL') : rename(from, to);
    syncBuiltinESMExports();`;

  it.each([
    ['before the checkpoint', '.codecraft-checkpoints', false],
    ['between two files', 'main.py', true],
  ])('%s loses nothing', async (_, name, isHalfWritten) => {
    const cwd = await temporaryDirectory(FILES);
    const scratch = await temporaryDirectory({ 'killer.mjs': killer(name) });
    await mkdir(join(scratch, 'tmp'));
    await chmod(scratch, 0o755);
    await chmod(join(cwd, 'helper.py'), 0o751);
    const env = { NODE_OPTIONS: `--import=${scratch}/killer.mjs`, TMPDIR: join(scratch, 'tmp') };

    const killed = await codecraft(['debug', 'main.py', '--write', ...(await sandboxFlags())], {
      cwd,
      env,
    });
    expect(killed.signal, killed.all).toBe('SIGKILL');
    expect((await readFile(join(cwd, 'helper.py'), 'utf8')).includes('import')).toBe(isHalfWritten);
    await codecraft(['restore'], { cwd });

    expect(await stateOf(join(cwd, 'helper.py'))).toEqual({
      bytes: Buffer.from(FILES['helper.py']),
      mode: 0o751,
    });
    expect(await readFile(join(cwd, 'main.py'), 'utf8')).toBe(FILES['main.py']);
    expect((await readdir(cwd)).filter((it) => !it.startsWith('.'))).toEqual([
      'helper.py',
      'main.py',
    ]);
  });
});
