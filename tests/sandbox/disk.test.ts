import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rmdir, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { canConfine, env, isRoot, openConfined, runProbe, shell } from './sandbox-fixture.js';

const MIB = 2 ** 20;
const limits = { diskBytes: 8 * MIB };
const OVER_LIMIT = { code: 'disk-limit', remedy: expect.stringContaining('max-disk-gb') };

const write = (megabytes: number, path: string) => `head -c ${megabytes * MIB} /dev/zero > ${path}`;

/** A file system that no other process writes to. */
async function mountSmallDisk(options: string): Promise<string | undefined> {
  // The path is short, because the sandbox skips a long TMPDIR.
  const disk = await mkdtemp('/tmp/d');
  onTestFinished(() => rmdir(disk));
  const args = ['-t', 'tmpfs', '-o', options, 'tmpfs', disk];
  if ((await execa('mount', args, { reject: false })).failed) return undefined;
  onTestFinished(async () => {
    await expect.poll(() => readdir(disk), { timeout: 30_000 }).toEqual([]);
    await execa('umount', ['--lazy', disk]);
  });
  return disk;
}

describe.skipIf(!canConfine)('the disk limit', () => {
  it.for([
    ['the work folder', write(9, 'file')],
    ['HOME', write(9, '"$HOME/file"')],
    ['TMPDIR', write(9, '"$TMPDIR/file"')],
    ['XDG_RUNTIME_DIR', write(9, '"$XDG_RUNTIME_DIR/file"')],
    ['two folders together', `${write(5, 'file')}; ${write(5, '"$HOME/file"')}`],
    ['empty files', 'seq 2100 | xargs touch; sleep 600'],
    ['space that is only reserved', 'fallocate -l 9M file'],
    ['a command that never ends', `${write(9, 'file')}; sleep 600`],
  ] as const)('counts %s', async ([, script]) => {
    await expect(shell(await openConfined({ limits }), script)).rejects.toMatchObject(OVER_LIMIT);
  });

  // Needs root: files in /dev/shm are removed only when the sandbox has its own account.
  it.runIf(isRoot)('counts /dev/shm', async () => {
    const filling = shell(await openConfined({ limits }), write(9, '"$(mktemp -p /dev/shm)"'));

    await expect(filling).rejects.toMatchObject(OVER_LIMIT);
  });

  it.for(['open', 'memfd'])('counts files without a name: %s', async (kind) => {
    const holding = runProbe(await openConfined({ limits }), ['hold_nameless', kind, 9]);

    await expect(holding).rejects.toMatchObject(OVER_LIMIT);
  });

  it('adds up what several commands leave, and then runs no other', async () => {
    const sandbox = await openConfined({ limits });

    expect((await shell(sandbox, write(5, 'first'))).exitCode).toBe(0);
    await expect(shell(sandbox, write(5, 'second'))).rejects.toMatchObject(OVER_LIMIT);
    await expect(shell(sandbox, 'touch later')).rejects.toThrow('limit of 0.0078125 GiB');
    expect(existsSync(join(sandbox.workDir, 'later'))).toBe(false);
  });

  it("does not count links twice, holes, removed files or another sandbox's", async () => {
    const [sandbox, other] = [await openConfined({ limits }), await openConfined()];
    const links = 'for n in 1 2 3; do ln file hard$n; ln -s file soft$n; done; ln -s /usr usr';

    await shell(other, write(20, 'file'));
    for (const script of [write(5, 'old'), 'rm old', write(5, 'file'), links, 'truncate -s 1G a']) {
      expect(await shell(sandbox, script)).toMatchObject({ exitCode: 0, output: '' });
    }
  });

  it.for(['mapped', 'deep'])('counts files that cannot be listed: %s', async (kind, { skip }) => {
    const TMPDIR = await mountSmallDisk('size=64m');
    skip(!TMPDIR, 'Only root can make a small disk.');
    const sandbox = await openConfined({ limits, env: { ...env, TMPDIR } });
    const name = 'd'.repeat(200);
    const descend = `for n in $(seq 25); do mkdir ${name}; cd -P ${name}; done`;

    const hiding =
      kind === 'mapped'
        ? runProbe(sandbox, ['hold_nameless', kind, 12])
        : shell(sandbox, `${descend}; ${write(12, 'file')}`);

    await expect(hiding).rejects.toMatchObject(OVER_LIMIT);
  });

  it.for([
    ['space', 'size=20m', `${write(19, 'file')}; sleep 600`],
    ['inodes', 'nr_inodes=200', 'seq 185 | xargs touch; sleep 600'],
  ] as const)('stops before the disk has no %s left', async ([, options, script], { skip }) => {
    const TMPDIR = await mountSmallDisk(options);
    if (!TMPDIR) return skip('Only root can make a small disk.');
    const sandbox = await openConfined({ env: { ...env, TMPDIR } });

    await expect(shell(sandbox, script)).rejects.toMatchObject({
      code: 'disk-full',
      remedy: expect.stringContaining('TMPDIR'),
    });
    const { bavail, ffree } = await statfs(TMPDIR);
    expect(Math.min(bavail, ffree)).toBeGreaterThan(0);
  });
});
