import { existsSync } from 'node:fs';
import { link, readFile, stat, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { temporaryDirectory, writeFiles } from '../support/directory.js';
import { openTestSandbox } from '../support/sandbox.js';
import { env, shell } from './sandbox-fixture.js';

describe('readFile', () => {
  it('reads a regular file up to the given size', async () => {
    const sandbox = await openTestSandbox({ env });
    await shell(sandbox, 'mkdir out && printf 12345 > out/result');
    const path = join(sandbox.workDir, 'out/result');

    expect(await sandbox.readFile(path, 5)).toEqual(Buffer.from('12345'));
    expect(await sandbox.readFile(path, 4)).toBeUndefined();
  });

  it('refuses links in any part of the path, other kinds of file, and the outside', async () => {
    const outside = await temporaryDirectory({ file: 'private' });
    const sandbox = await openTestSandbox({ env });
    const made = await shell(
      sandbox,
      `ln -s '${outside}/file' link && ln -s '${outside}' linked && mkfifo fifo && mkdir folder`,
    );

    expect(made.exitCode).toBe(0);
    for (const path of ['link', 'linked/file', 'fifo', 'folder', 'missing', `${outside}/file`]) {
      expect(await sandbox.readFile(path, 100), path).toBeUndefined();
    }
  });
});

describe('handOver', () => {
  it('lets commands change what we put there', async () => {
    const sandbox = await openTestSandbox({ env });
    await writeFiles(sandbox.workDir, { 'copy/deep/file': 'ours' });

    await sandbox.handOver(join(sandbox.workDir, 'copy'));

    const result = await shell(sandbox, 'echo theirs > copy/deep/file && mkdir copy/deep/new');
    expect(result).toMatchObject({ exitCode: 0, output: '' });
  });

  it('changes the owner of no outside file, through a symbolic or a hard link', async () => {
    const outside = await temporaryDirectory({ file: '' });
    const sandbox = await openTestSandbox({ env });
    await writeFiles(sandbox.toolsDir, { tool: '' });
    await symlink(outside, join(sandbox.workDir, 'linked'));
    await link(join(sandbox.toolsDir, 'tool'), join(sandbox.workDir, 'hard'));

    await sandbox.handOver(sandbox.workDir);
    await sandbox.handOver(join(sandbox.workDir, 'linked'));

    for (const path of [join(sandbox.workDir, 'linked/file'), outside, sandbox.toolsDir]) {
      await expect(sandbox.handOver(path)).rejects.toMatchObject({ code: 'sandbox-failed' });
    }
    for (const path of [outside, join(outside, 'file'), join(sandbox.toolsDir, 'tool')]) {
      expect((await stat(path)).uid).toBe(process.getuid?.());
    }
  });
});

it('lets a command move a file between its own folders, as installers do', async () => {
  const sandbox = await openTestSandbox({ env });
  // Unlike `mv`, a hard link has no fallback for when the kernel refuses.
  const result = await shell(sandbox, 'mkdir a b && touch a/file && ln a/file b/file');

  expect(result).toMatchObject({ exitCode: 0, output: '' });
});

describe('dispose', () => {
  it('removes locked and very deep folders, and nothing behind a link', async () => {
    const outside = await temporaryDirectory({ file: 'kept' });
    const { mode } = await stat(join(outside, 'file'));
    const sandbox = await openTestSandbox({ env });
    const beyondPathMax = process.platform === 'linux' ? `${'d'.repeat(100)}/`.repeat(50) : '';
    const made = await shell(
      sandbox,
      `mkdir -p locked/inner "$HOME/read-only" ${beyondPathMax} &&
       touch locked/inner/file "$HOME/read-only/file" && ln -s '${outside}' locked/link &&
       chmod 0 locked/inner locked . && chmod 500 "$HOME/read-only"`,
    );
    expect(made).toMatchObject({ exitCode: 0, output: '' });

    await Promise.all([sandbox.dispose(), sandbox.dispose()]);
    await sandbox.dispose();

    await vi.waitUntil(() => !existsSync(dirname(sandbox.workDir)), 30_000);
    expect(await readFile(join(outside, 'file'), 'utf8')).toBe('kept');
    expect((await stat(join(outside, 'file'))).mode).toBe(mode);
  });

  it('ends the running command, and those that wait', async () => {
    const sandbox = await openTestSandbox({ env });
    const commands = [shell(sandbox, 'touch started; sleep 600'), shell(sandbox, 'sleep 600')];
    await vi.waitUntil(() => existsSync(join(sandbox.workDir, 'started')), 30_000);

    await sandbox.dispose();

    expect((await Promise.all(commands)).map(({ ending }) => ending)).toEqual([
      'signalled',
      'signalled',
    ]);
  });
});

it('works, with a short TMPDIR, when ours is long and closed to others', async () => {
  const sandbox = await openTestSandbox({ env: { ...env, TMPDIR: await temporaryDirectory() } });

  const { exitCode, output } = await shell(sandbox, 'touch "$TMPDIR/a" && printf %s "$TMPDIR"');

  expect(exitCode).toBe(0);
  expect(output.length).toBeLessThan(40);
});
