import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openSandbox } from '../../src/sandbox/open-sandbox.js';
import { openTestSandbox } from '../support/sandbox.js';
import {
  canConfine,
  env,
  exists,
  openConfined,
  probe,
  run,
  runProbe,
  shell,
  withLandlock,
  withPython,
} from './sandbox-fixture.js';

const MIB = 1024 * 1024;

describe.for([true, false])('confine: %s', (confine) => {
  it('tells an exit, a signal and a timeout apart', async () => {
    const sandbox = await openTestSandbox({ confine, env });

    expect(await shell(sandbox, 'echo out; echo err > /dev/stderr; cat; exit 3')).toMatchObject({
      ending: 'exited',
      exitCode: 3,
      output: 'out\nerr\n',
    });
    const killed = await shell(sandbox, 'kill -9 $$');
    expect([killed.ending, killed.exitCode]).toEqual(['signalled', undefined]);
    expect(await shell(sandbox, "trap '' TERM; sleep 60", { timeoutMs: 100 })).toMatchObject({
      ending: 'timed-out',
    });
  });

  it('refuses the network after a command with secrets, and opens another sandbox for it', async () => {
    const sandbox = await openTestSandbox({ confine, env });
    await run(sandbox, ['true'], { hasSecrets: true });

    await expect(run(sandbox, ['true'], { network: 'open' })).rejects.toThrow('had secrets');
    const other = await sandbox.openAnother();
    expect((await run(other, ['true'], { network: 'open' })).exitCode).toBe(0);
    await sandbox.dispose();
    expect((await run(other, ['true'])).ending).toBe('signalled');
  });

  it('exits with 127 when the command cannot start', async () => {
    const sandbox = await openTestSandbox({ confine, env });

    const missing = await run(sandbox, ['no-such-program']);

    expect(missing.exitCode).toBe(127);
    expect(missing.output).toContain('no-such-program');
    expect((await run(sandbox, ['true'], { cwd: 'no-such-folder' })).exitCode).toBe(127);
    expect((await run(sandbox, ['echo', 'a\0b'])).exitCode).toBe(127);
    expect((await run(sandbox, ['echo', 'naïve $HOME'])).output).toBe('naïve $HOME\n');
  });

  it('keeps the start and the end of a long output, and ends an endless one', async () => {
    const limits = { keptOutputBytes: 40, outputBytes: MIB };
    const sandbox = await openTestSandbox({ confine, env, limits });

    const long = await shell(sandbox, 'echo first; yes | head -n 50000; echo last');

    expect(long.ending).toBe('exited');
    expect(long.output).toMatch(/^first\n[y\n]+\[99971 bytes left out\][y\n]+last\n$/);
    expect((await run(sandbox, ['yes'])).ending).toBe('too-much-output');
  });

  it('runs commands one at a time', async () => {
    const sandbox = await openTestSandbox({ confine, env });

    const [, second] = await Promise.all([
      shell(sandbox, 'sleep 0.1; echo first > turn'),
      shell(sandbox, 'cat turn'),
    ]);

    expect(second.output).toBe('first\n');
  });

  it('ends the running command when aborted, and starts no other', async () => {
    const stop = new AbortController();
    const sandbox = await openTestSandbox({ confine, env, signal: stop.signal });
    const running = shell(sandbox, 'touch started; sleep 600');
    await vi.waitUntil(() => existsSync(join(sandbox.workDir, 'started')), 30_000);

    stop.abort();

    expect((await running).ending).toBe('signalled');
    expect((await shell(sandbox, 'touch later')).ending).toBe('signalled');
    expect(existsSync(join(sandbox.workDir, 'later'))).toBe(false);
  });

  it.runIf(process.platform === 'linux')('leaves no daemon behind', async () => {
    const sandbox = await openTestSandbox({ confine, env });

    const pid = await probe(sandbox, ['daemon']);

    expect(pid).toMatch(/^\d+$/);
    expect(exists(pid)).toBe(false);
  });
});

describe.skipIf(!canConfine)('limits', () => {
  const limits = { memoryBytes: 100 * MIB, processes: 20, fileBytes: MIB };

  it.each([
    { words: ['reserve', 300], error: 'ENOMEM' },
    { words: ['fork', 150], error: 'EAGAIN' },
    { words: ['write_megabytes', 2], error: 'EFBIG' },
  ])('refuses $words', async ({ words: args, error }) => {
    const control = await openTestSandbox({ confine: false, env, limits });

    expect(await probe(await openConfined({ limits }), args)).toBe(error);
    expect(await probe(control, args)).toBe('ok');
  });

  it('ends a command that fills shared memory', async () => {
    const sandbox = await openConfined({ limits });

    expect((await runProbe(sandbox, ['fill_shared_memory', 120, 60])).ending).toBe('out-of-memory');
  });

  it('counts memory that forks share only once', async () => {
    const sandbox = await openConfined({ limits: { memoryBytes: limits.memoryBytes } });

    expect((await runProbe(sandbox, ['fill_shared_memory', 40, 0.5, 3])).ending).toBe('exited');
  });

  it('writes no core file', async () => {
    expect((await shell(await openConfined(), 'ulimit -Hc')).output).toBe('0\n');
  });
});

describe('openSandbox', () => {
  it('says that Python is missing', async () => {
    const opening = await openSandbox({ confine: false, env: { PATH: '.:relative' } });

    expect(opening).toEqual({ kind: 'unavailable', reason: expect.stringContaining('no python3') });
  });

  it('says why Python would not start, or goes on to the next', async () => {
    const broken = await withPython('echo "No module named _ctypes" >&2; exit 1');
    const working = await withPython('exec python3 "$@"');

    const opening = await openSandbox({ confine: false, env: broken });
    const next = { PATH: `${broken.PATH}:${working.PATH}` };

    expect(opening).toEqual({ kind: 'unavailable', reason: expect.stringContaining('_ctypes') });
    expect((await run(await openTestSandbox({ env: next }), ['true'])).exitCode).toBe(0);
  });

  it('says that Landlock is missing, and still opens unconfined', async () => {
    const old = await withLandlock(0);

    const opening = await openSandbox({ confine: true, env: old });

    expect(opening).toEqual({ kind: 'unavailable', reason: expect.stringContaining('Landlock') });
    expect((await openTestSandbox({ confine: false, env: old })).confined).toBe(false);
  });
});

it.runIf(canConfine)(
  'counts the commands that listen where another sandbox could too',
  async () => {
    const sandbox = await openConfined();
    const other = await sandbox.openAnother();
    async function countAfter(inside, code, overrides = {}) {
      const argv = ['python3', '-c', `from socket import *\n${code}`];
      expect(await run(inside, argv, overrides)).toMatchObject({ exitCode: 0 });
      return sandbox.countFixedAddressCommands();
    }
    const anyPort = 'first = socket(); first.bind(("127.0.0.1", 0))';
    const namedPort = `${anyPort}; address = first.getsockname(); first.close(); socket().bind(address)`;

    expect(await countAfter(sandbox, anyPort)).toBe(0);
    expect(await countAfter(sandbox, 'socket(AF_UNIX).bind("own")')).toBe(0);
    expect(await countAfter(sandbox, namedPort)).toBe(1);
    expect(await countAfter(other, `socket(AF_UNIX).bind("\\0test-${process.pid}")`)).toBe(2);
  },
);
