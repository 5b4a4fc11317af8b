import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readlink, rmdir, stat, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { digestOf } from '../../core/digest.js';
import { CodeCraftError } from '../../core/errors.js';
import type { CheckpointStore } from './repository.js';

// Each run adds an entry to the lock folder, and holds the lock if it finds no other live entry.
// No name is used twice, so removing a killed run's entry can never release somebody else's lock.
// The entries are empty folders, which git does not see.

const HEARTBEAT_MS = 2000;
const STALE_MS = 30_000;
const MAX_WAIT_MS = 120_000;
const MAX_RETRY_DELAY_MS = 100;

/** Runs `work` while no other `--write`, `checkpoint` or `restore` is busy with this work tree. */
export async function withLock<Result>(
  store: Pick<CheckpointStore, 'folder'>,
  work: () => Promise<Result>,
): Promise<Result> {
  const folder = `${store.folder}.lock`;
  const entry = await acquire(folder);
  const heartbeat = setInterval(() => {
    utimes(entry, new Date(), new Date()).catch(() => {});
  }, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    // `rmdir` leaves the lock folder in place if another run has an entry in it.
    for (const path of [entry, folder]) await rmdir(path).catch(() => {});
  }
}

async function acquire(folder: string): Promise<string> {
  const machine = await machineId();
  const deadline = performance.now() + MAX_WAIT_MS;
  while (performance.now() < deadline) {
    const name = `${machine}_${process.pid}_${randomUUID()}`;
    if (await addEntry(folder, name)) {
      const others = (await readdir(folder)).filter((other) => other !== name);
      const held = await Promise.all(others.map((other) => isHeld(folder, other, machine)));
      if (!held.includes(true)) return join(folder, name);
      await rmdir(join(folder, name));
    }
    await sleep(Math.random() * MAX_RETRY_DELAY_MS);
  }
  throw new CodeCraftError({
    code: 'work-tree-locked',
    message: `Another CodeCraft run is still writing to this work tree, and holds ${folder}.`,
    remedy: 'Wait for it to finish, or stop it, and run this again.',
  });
}

/** Returns false if the previous holder removed the lock folder at the same moment. */
async function addEntry(folder: string, name: string): Promise<boolean> {
  try {
    await mkdir(join(folder, name), { recursive: true });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}

/** Whether the entry's run is still alive. If it is not, the entry is removed. */
async function isHeld(folder: string, name: string, machine: string): Promise<boolean> {
  const [owner, pid] = name.split('_');
  const stats = await stat(join(folder, name)).catch(() => undefined);
  const hasHeartbeat = stats !== undefined && Date.now() - stats.mtimeMs < STALE_MS;
  if (hasHeartbeat && (owner !== machine || isRunning(Number(pid)))) return true;
  await rmdir(join(folder, name)).catch(() => {});
  return false;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Names where a process id is valid. A container may share the host's name but not its ids. */
async function machineId(): Promise<string> {
  const namespace = await readlink('/proc/self/ns/pid').catch(() => '');
  return digestOf(`${hostname()} ${namespace}`, 16);
}
