import { existsSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import { createServer, type ListenOptions } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { CommandResult, Sandbox, SandboxCommand } from '../../src/core/ports/sandbox.js';
import { openSandbox } from '../../src/sandbox/open-sandbox.js';
import { temporaryDirectory } from '../support/directory.js';
import { openSharedSandbox } from '../support/sandbox.js';

type Overrides = Partial<SandboxCommand>;

export const PROBES = fixturePath('probes.py');
export const isRoot = process.getuid?.() === 0;

/** The system's Python first: a version manager's is slow to start, and out of a sandbox's reach. */
export const env = { ...process.env, PATH: `/usr/bin:/bin:${process.env.PATH}` };

/** The kernel is asked directly, so that a broken sandbox fails its tests and does not skip. */
export const landlockAbi = Number(await runOutside('landlock_abi')) || 0;
export const canConfine = landlockAbi > 0 && (await runOutside('can_listen_to_seccomp')) === 'ok';

export async function canMakeNetworks(): Promise<boolean> {
  const args = ['--net', 'ip', 'link', 'add', 'type', 'veth'];
  return isRoot && !(await execa('unshare', args, { env, reject: false })).failed;
}

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

export async function runOutside(...args: string[]): Promise<string> {
  return (await execa('python3', ['-IS', PROBES, ...args], { env, reject: false })).stdout;
}

/** Unlike `openTestSandbox`, it never falls back to an unconfined sandbox. */
export async function openConfined(options: Partial<Parameters<typeof openSandbox>[0]> = {}) {
  const opening = await openSandbox({ confine: true, env, ...options });
  if (opening.kind !== 'ready') throw new Error(opening.reason);
  onTestFinished(() => opening.sandbox.dispose());
  return opening.sandbox;
}

/** A confined sandbox for a file's tests, and an unconfined one as their control. */
export function sharedSandboxes() {
  const both = {} as { confined: Sandbox; control: Sandbox };
  beforeAll(async () => {
    both.confined = await openSharedSandbox({ env });
    both.control = await openSharedSandbox({ env, confine: false });
    if (!both.confined.confined) throw new Error('This machine can confine, and we did not.');
  });
  afterAll(() => Promise.all(Object.values(both).map((sandbox) => sandbox.dispose())));
  return both;
}

export function run(sandbox: Sandbox, argv: SandboxCommand['argv'], overrides: Overrides = {}) {
  const defaults = { cwd: sandbox.workDir, network: 'loopback', timeoutMs: 60_000 } as const;
  return sandbox.run({ argv, ...defaults, ...overrides });
}

export function shell(sandbox: Sandbox, script: string, overrides: Overrides = {}) {
  return run(sandbox, ['sh', '-c', script], overrides);
}

export async function runProbe(
  sandbox: Sandbox,
  args: readonly (string | number)[],
  overrides: Overrides = {},
): Promise<CommandResult> {
  const script = join(sandbox.toolsDir, 'probes.py');
  if (!existsSync(script)) await copyFile(PROBES, script);
  return run(sandbox, ['python3', '-IS', script, ...args.map(String)], overrides);
}

/** What a function of probes.py returned, `ok`, or the name of the error that it met. */
export async function probe(...parameters: Parameters<typeof runProbe>): Promise<string> {
  return (await runProbe(...parameters)).output.trim();
}

/** An environment whose only `python3` is this shell script. */
export async function withPython(script: string) {
  const folder = await temporaryDirectory();
  const text = `#!/bin/sh\nPATH='${env.PATH}:/usr/sbin:/sbin'\n${script}\n`;
  await writeFile(join(folder, 'python3'), text, { mode: 0o755 });
  return { PATH: folder };
}

export function withLandlock(abi: number) {
  return withPython(`exec python3 -ISB '${fixturePath('older_kernel.py')}' ${abi} "$@"`);
}

/** A server that says `hello` until the test ends. Returns its port, if it has one. */
export async function startHelloServer(address: ListenOptions): Promise<number> {
  const server = createServer((client) => client.on('error', () => {}).end('hello'));
  await new Promise<void>((resolve) => server.listen(address, resolve));
  onTestFinished(() => void server.close());
  const bound = server.address();
  return typeof bound === 'object' && bound ? bound.port : 0;
}

/** Starts a process outside any sandbox, and ends it with the test. */
export function startOutside(program: string, args: string[], variables = {}) {
  const child = execa(program, args, { env: { ...env, ...variables }, reject: false });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await child;
  });
  const lines = child[Symbol.asyncIterator]();
  return { pid: Number(child.pid), nextLine: async () => String((await lines.next()).value) };
}

/** A zombie counts: with Node as a container's first process, nothing else would reap it. */
export function exists(pid: number | string): boolean {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}
