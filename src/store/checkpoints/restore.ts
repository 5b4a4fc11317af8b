import { lstat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { usageError } from '../../core/errors.js';
import {
  type Checkpoint,
  isSameFile,
  type Restoration,
  type SavedFile,
} from '../../core/records/checkpoint.js';
import { readBlobs } from '../../git/snapshot/blobs.js';
import {
  type DiskWrite,
  passesThroughLink,
  removeTempFiles,
  replaceFiles,
} from '../atomic-files.js';
import type { CheckpointStore } from './repository.js';
import { type FileContents, readContents, saveCheckpoint } from './save.js';

/** Restores the checkpoint's files and no others, after saving the ones that they replace. */
export async function restoreCheckpoint(
  store: CheckpointStore,
  { id, files }: Checkpoint,
): Promise<Restoration> {
  const { root } = store;
  const now = await readContents(root, pathsOf(files));
  const current = new Map(now.files.map((file) => [file.path, file]));
  const changed = files.filter((file) => !isSameFile(file, current.get(file.path)));
  await removeTempFiles(files.map(({ path }) => join(root, path)));
  if (changed.length === 0) return { id, restored: [], removed: [] };

  await assertRestorable(root, pathsOf(changed));
  const { blobs } = await loadSavedContents(store, changed);
  const { checkpoint } = await saveCheckpoint(store, pathsOf(changed), `Before restoring ${id}`);
  await replaceFiles(changed.map((file) => toDiskWrite(root, file, blobs)));
  return {
    id,
    restored: pathsOf(changed.filter(({ kind }) => kind !== 'absent')),
    removed: pathsOf(changed.filter(({ kind }) => kind === 'absent')),
    undo: checkpoint.id,
  };
}

export async function loadSavedContents(
  { git }: CheckpointStore,
  files: readonly SavedFile[],
): Promise<FileContents> {
  const ids = files.flatMap((file) => (file.kind === 'absent' ? [] : file.blob));
  return { files, blobs: await readBlobs(git, ids) };
}

export function pathsOf(files: readonly SavedFile[]): string[] {
  return files.map(({ path }) => path);
}

function toDiskWrite(root: string, saved: SavedFile, blobs: FileContents['blobs']): DiskWrite {
  const target = join(root, saved.path);
  if (saved.kind === 'absent') return { target, file: undefined };
  const bytes = blobs.get(saved.blob) ?? new Uint8Array();
  return { target, file: { kind: saved.kind, mode: saved.mode, bytes } };
}

async function assertRestorable(root: string, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const target = join(root, path);
    const isBlocked = await lstat(target).then(
      (stats) => stats.isDirectory(),
      // ENOTDIR means that one of the path's parent folders is now a file.
      (error: NodeJS.ErrnoException) => error.code === 'ENOTDIR',
    );
    if (!isBlocked && !(await passesThroughLink(dirname(target)))) continue;
    throw usageError({
      code: 'restore-blocked',
      message: `Nothing was restored: ${path} is now a folder, or one of its parent folders is now a link or a file.`,
      remedy: 'Move that away, or name the other files.',
    });
  }
}
