import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Sandbox } from '../../src/core/ports/sandbox.js';
import {
  canConfine,
  exists,
  fixturePath,
  isRoot,
  openConfined,
  probe,
  run,
  runProbe,
  shell,
  startOutside,
} from './sandbox-fixture.js';

const HOLDER = ['--import', 'tsx', fixturePath('open-without-dispose.ts')];
const TIMEOUT_MS = 30_000;

async function readDaemonPid(workDir: string): Promise<number> {
  const file = join(workDir, 'daemon.pid');
  await vi.waitUntil(() => existsSync(file), TIMEOUT_MS);
  return Number(await readFile(file, 'utf8'));
}

async function uidOf(sandbox: Sandbox): Promise<number> {
  return Number((await run(sandbox, ['id', '-u'])).output);
}

async function isRunning(pid: number): Promise<boolean> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return /^State:\s+[^ZX\s]/m.test(status);
}

describe.skipIf(!canConfine)('when Node exits', () => {
  it('kills the processes and removes the folders if Node was killed', async () => {
    const node = startOutside(process.execPath, [...HOLDER, 'busy']);
    const workDir = await node.nextLine();
    const daemon = await readDaemonPid(workDir);
    expect(exists(daemon)).toBe(true);

    process.kill(node.pid, 'SIGKILL');

    await vi.waitUntil(() => !existsSync(dirname(workDir)), TIMEOUT_MS);
    expect(exists(daemon)).toBe(false);
  });

  it('lets Node exit without disposing of the sandbox, and cleans up afterwards', async () => {
    const { stdout: workDir } = await execa(process.execPath, HOLDER);

    expect(workDir).toMatch(/\/work$/);
    await vi.waitUntil(() => !existsSync(dirname(workDir)), TIMEOUT_MS);
  });
});

describe.skipIf(!canConfine || !isRoot)('as root', () => {
  it('gives each open sandbox an account of its own', async () => {
    const sandboxes = await Promise.all([openConfined(), openConfined(), openConfined()]);

    const uids = await Promise.all(sandboxes.map(uidOf));

    expect(new Set([0, ...uids]).size).toBe(4);
    expect(await probe(sandboxes[0], ['identity'])).toMatch(/^(codecraft-\d+) \1 \/.*\/home$/);
  });

  it("leaves alone a container's process that has the same uid", async ({ skip }) => {
    const inNamespace = ['--pid', '--fork', '--kill-child'];
    skip((await execa('unshare', [...inNamespace, 'true'], { reject: false })).failed);
    const sandbox = await openConfined();
    const asAccount = ['setpriv', `--reuid=${await uidOf(sandbox)}`];
    const script = ['sh', '-c', 'echo up; cat; echo "cat ended with $?"'];
    const neighbour = execa('unshare', [...inNamespace, ...asAccount, ...script], {
      reject: false,
    });
    await once(neighbour.stdout, 'data');

    await sandbox.dispose();
    await openConfined();

    neighbour.stdin.end();
    expect((await neighbour).stdout).toContain('cat ended with 0');
  });

  it("frees the account's shared memory", async () => {
    const sandbox = await openConfined();
    const file = (await run(sandbox, ['mktemp', '/dev/shm/left.XXXXXX'])).output.trim();
    expect(existsSync(file)).toBe(true);

    await sandbox.dispose();

    await vi.waitUntil(() => !existsSync(file), TIMEOUT_MS);
  });

  it('reports a killed launcher, and clears its account for the next sandbox', async () => {
    const crashed = await openConfined();
    const launcher = Number((await shell(crashed, 'echo $PPID')).output);
    const running = runProbe(crashed, ['daemon', 60]);
    const daemon = await readDaemonPid(crashed.workDir);
    onTestFinished(async () => void ((await isRunning(daemon)) && process.kill(daemon)));

    process.kill(launcher, 'SIGKILL');

    await expect(running).rejects.toMatchObject({ code: 'sandbox-failed' });
    await crashed.dispose();
    await vi.waitUntil(() => !existsSync(crashed.workDir), TIMEOUT_MS);
    // Accounts are claimed lowest first, and other tests may have freed a few below this one.
    for (let opened = 0; opened < 16 && (await isRunning(daemon)); opened += 1) {
      await openConfined();
    }
    expect(await isRunning(daemon)).toBe(false);
  });
});
