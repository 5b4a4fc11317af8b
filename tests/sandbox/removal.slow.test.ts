import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLEAN_ENV } from '../support/analysis.js';
import { temporaryDirectory } from '../support/directory.js';
import { createRepository } from '../support/repository.js';
import {
  canConfine,
  fixturePath,
  isRoot,
  openConfined,
  run,
  shell,
  withPython,
} from './sandbox-fixture.js';

const WAIT = { timeout: 60_000 };
const canMount = isRoot && !(await execa('unshare', ['--mount', 'true'], { reject: false })).failed;

/** Stands in for a busy disk: in a mount namespace of its own, `rm` waits until it is released. */
async function slowDisk() {
  const folder = await temporaryDirectory();
  const program = await realpath('/bin/rm');
  const hold = join(folder, 'hold');
  await writeFile(hold, '');
  await writeFile(join(folder, 'rm'), await readFile(program), { mode: 0o755 });
  // Its loop also ends when the test's folder is removed.
  const script = `#!/bin/sh\nwhile [ -e ${hold} ]; do sleep 0.05; done\nexec ${folder}/rm "$@"\n`;
  await writeFile(join(folder, 'slow'), script, { mode: 0o755 });
  const start = `mount --bind ${folder}/slow ${program} && exec "$@"`;
  return { start, release: () => rm(hold) };
}

/** Runs `codecraft test` from source, on a project whose one test has this body. */
async function startCli(testBody: string) {
  const disk = await slowDisk();
  // The path is short, because the sandbox skips a long TMPDIR.
  const TMPDIR = await mkdtemp('/tmp/r');
  onTestFinished(() => rm(TMPDIR, { recursive: true, force: true }));
  await chmod(TMPDIR, 0o755);
  const { path } = await createRepository(
    { 'package.json': JSON.stringify({ scripts: { test: 'node --test' } }) },
    { 'a.test.js': `require('node:test')('works', () => { ${testBody} });\n` },
  );
  const cli = [process.execPath, '--import=tsx', fixturePath('../../src/entry/bin.ts')];
  const args = ['--mount', 'sh', '-c', disk.start, 'sh', ...cli, 'test', `--repo-path=${path}`];
  // With no place for the default cache, the run makes a temporary one.
  const noCache = { CODECRAFT_CACHE_DIR: '', XDG_CACHE_HOME: '/dev/null' };
  const env = { ...CLEAN_ENV, ...noCache, TMPDIR, TSX_DISABLE_CACHE: '1' };
  const running = execa('unshare', args, { env, extendEnv: false, all: true, reject: false });
  const folders = async () => (await readdir(TMPDIR)).map((name) => name.replace(/[^-]+$/, ''));
  return { running, folders, TMPDIR, release: disk.release };
}

describe.skipIf(!canConfine || !canMount)('while the folders cannot be deleted yet', () => {
  const ALL = expect.arrayContaining(['cc-', 'codecraft-cache-', 'codecraft-git-']);

  it('the CLI prints its report and exits, and they are removed later', async () => {
    const { running, folders, release } = await startCli('');

    expect(await running).toMatchObject({ exitCode: 0, all: expect.stringContaining('1 passed') });
    expect(await folders()).toEqual(ALL);
    await release();
    await expect.poll(folders, WAIT).toEqual([]);
  });

  it('SIGTERM ends the CLI, and they are removed later', async () => {
    const body = "require('node:fs').writeFileSync('started', ''); for (;;);";
    const { running, folders, TMPDIR, release } = await startCli(body);
    const findMark = () => execa('find', [TMPDIR, '-name', 'started'], { reject: false });
    await vi.waitUntil(async () => (await findMark()).stdout, { ...WAIT, interval: 200 });

    running.kill('SIGTERM');

    expect(await running).toMatchObject({ exitCode: 143 });
    expect(await folders()).toEqual(ALL);
    await release();
    await expect.poll(folders, WAIT).toEqual([]);
  });

  it('no other sandbox gets the account that owns them', async () => {
    const disk = await slowDisk();
    const env = await withPython(`exec unshare --mount sh -c '${disk.start}' sh python3 "$@"`);
    const first = await openConfined({ env });
    const { output: account } = await run(first, ['id', '-u']);

    await first.dispose();

    expect((await run(await openConfined(), ['id', '-u'])).output).not.toBe(account);
    expect(existsSync(first.workDir)).toBe(true);
    await disk.release();
    await vi.waitUntil(() => !existsSync(dirname(first.workDir)), WAIT);
  });
});

it.skipIf(!canConfine || !isRoot)('removes the folders that a killed launcher left', async () => {
  const crashed = await openConfined();
  process.kill(Number((await shell(crashed, 'echo $PPID')).output), 'SIGKILL');
  await expect(run(crashed, ['true'])).rejects.toMatchObject({ code: 'sandbox-failed' });

  // Accounts are claimed lowest first, and other tests may have freed a few below this one.
  for (let opened = 0; opened < 16 && existsSync(crashed.workDir); opened += 1) {
    await openConfined();
  }

  await vi.waitUntil(() => !existsSync(dirname(crashed.workDir)), WAIT);
});
