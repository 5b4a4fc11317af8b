import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { delayExitForRemoval } from '../core/delay-exit.js';
import type { Change } from '../core/records/change.js';
import type { PullRequestCommits } from './diff/pull-request-commits.js';
import { createGit, type Git } from './run.js';

/** A change whose git objects live in a temporary folder until it is disposed. */
export interface OpenChange {
  readonly change: Change;
  /** The user's work tree, if the change came from one. */
  readonly workTree?: string;
  /** Set for a pull request. */
  readonly pullRequestCommits?: PullRequestCommits;
  /** Starts deleting the temporary folder, and does not wait for that to finish. */
  dispose(): Promise<void>;
}

function createScratch(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'codecraft-git-'));
}

/** Returns at once, since a large folder on a busy disk can take minutes to delete. */
export function removeInBackground(directory: string): void {
  const child = spawn('/bin/rm', ['-rf', '--', directory], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: 'ignore',
  });
  child.unref();
  const removal = once(child, 'exit')
    // Windows has no /bin/rm, so Node deletes the folder there.
    .catch(() => {})
    .then(() => rm(directory, { recursive: true, force: true }));
  delayExitForRemoval(removal, directory, process.pid);
}

export async function withScratchFolder<Result>(
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  const scratch = await createScratch();
  try {
    return await work(scratch);
  } finally {
    removeInBackground(scratch);
  }
}

/** The same repository with a separate index in `scratch`, so that staging affects nobody else. */
export function withScratchIndex({ options }: Git, scratch: string): Git {
  const variables = { ...options.variables, GIT_INDEX_FILE: join(scratch, 'index') };
  return createGit({ ...options, variables });
}

/** Gives `read` a temporary folder that is deleted when the change is disposed, or on failure. */
export async function openInScratch(
  read: (scratch: string) => Promise<Omit<OpenChange, 'dispose'>>,
): Promise<OpenChange> {
  const scratch = await createScratch();
  try {
    return { ...(await read(scratch)), dispose: async () => removeInBackground(scratch) };
  } catch (error) {
    removeInBackground(scratch);
    throw error;
  }
}
