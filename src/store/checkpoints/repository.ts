import { createHash } from 'node:crypto';
import { existsSync, lstatSync } from 'node:fs';
import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Environment } from '../../core/ports/environment.js';
import { createGit, type Git } from '../../git/run.js';
import { findWorkTree, gitFolderOf } from '../../git/work-tree.js';

/** A separate bare repository, so that the user's git commands never show, push or prune it. */
export interface CheckpointStore {
  /** The work tree whose checkpoints it holds. No part of this path is a link. */
  readonly root: string;
  readonly isRepository: boolean;
  readonly folder: string;
  readonly git: Git;
}

const STANDALONE_FOLDER = '.codecraft-checkpoints';

/** Finds the store of the enclosing repository or, outside one, of the nearest folder with one. */
export async function findCheckpointStore(
  directory: string,
  env: Environment,
): Promise<CheckpointStore> {
  const workTree = await findWorkTree(await realpath(directory), env);
  const root = workTree.isRepository
    ? workTree.root
    : (findStoreRoot(workTree.root) ?? workTree.root);
  const beside = join(root, STANDALONE_FOLDER);
  // A folder keeps its checkpoints when it becomes a repository.
  const isInGit = workTree.isRepository && !existsSync(beside);
  const folder = isInGit ? join(await gitFolderOf(root, env), 'codecraft-checkpoints') : beside;
  return { root, isRepository: workTree.isRepository, folder, git: gitFor(folder, root, env) };
}

function findStoreRoot(folder: string): string | undefined {
  // Ignore a store that another user owns, which could be planted in a world-writable folder.
  const stats = lstatSync(join(folder, STANDALONE_FOLDER), { throwIfNoEntry: false });
  if (stats && stats.uid === process.getuid?.()) return folder;
  return dirname(folder) === folder ? undefined : findStoreRoot(dirname(folder));
}

function gitFor(folder: string, cwd: string, env: Environment): Git {
  // The folder may have come with a download, so its settings must not make git fetch anything.
  const variables = { GIT_DIR: folder, GIT_ALLOW_PROTOCOL: 'none' };
  // A checkpoint must be on disk before the files that it saves are replaced.
  return createGit({ cwd, env, variables, settings: [['core.fsync', 'all']] });
}

/** Builds the store under a temporary name, so that a kill never leaves half a repository. */
export async function createStore({ root, folder, git }: CheckpointStore): Promise<void> {
  if (existsSync(folder)) return;
  await mkdir(dirname(folder), { recursive: true });
  const temporary = await mkdtemp(`${folder}-`);
  try {
    await writeFile(join(temporary, '.gitignore'), '*\n');
    const init = ['init', '--bare', '--template=', '--object-format=sha1'];
    await gitFor(temporary, root, git.options.env).text(init);
    await rename(temporary, folder);
  } catch (error) {
    // Another run may have created the store first.
    if (!existsSync(folder)) throw error;
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}

export function blobIdOf(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** Stores the bytes without git's filters, and returns the id of a tree that holds them all. */
export async function storeBlobs(
  { git }: CheckpointStore,
  blobs: ReadonlyMap<string, Uint8Array>,
): Promise<string> {
  const stream = [...blobs.values()].flatMap((bytes) => [
    Buffer.from(`blob\ndata ${bytes.length}\n`),
    bytes,
  ]);
  await git.text(['fast-import', '--quiet'], Buffer.concat(stream));
  return git.text(['mktree'], [...blobs.keys()].map((id) => `100644 blob ${id}\t${id}\n`).join(''));
}
