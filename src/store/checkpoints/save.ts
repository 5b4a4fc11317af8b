import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { usageError } from '../../core/errors.js';
import { isSameFile, type SavedFile, type Saving } from '../../core/records/checkpoint.js';
import { readDiskFile } from '../atomic-files.js';
import { readHistory, recordCheckpoint } from './history.js';
import { blobIdOf, type CheckpointStore, createStore, storeBlobs } from './repository.js';

/** Saved files, with their bytes by blob id. */
export interface FileContents {
  readonly files: readonly SavedFile[];
  readonly blobs: ReadonlyMap<string, Uint8Array>;
}

const MAX_CHECKPOINT_MIB = 512;

/** Saves the current content of these paths, and records which of them do not exist. */
export async function saveCheckpoint(
  store: CheckpointStore,
  paths: readonly string[],
  label: string,
  folders: readonly string[] = [],
): Promise<Saving> {
  const { files, blobs } = await readContents(store.root, paths);
  const latest = (await readHistory(store)).at(-1);
  if (latest?.files.length === files.length) {
    const isSame = files.every((file, at) => isSameFile(file, latest.files[at]));
    if (isSame) return { checkpoint: latest, isNew: false };
  }

  await createStore(store);
  const id = (latest?.id ?? 0) + 1;
  const draft = { id, time: new Date().toISOString(), label, files, folders };
  return {
    checkpoint: await recordCheckpoint(store, draft, await storeBlobs(store, blobs)),
    isNew: true,
  };
}

export async function readContents(root: string, paths: readonly string[]): Promise<FileContents> {
  await checkSize(root, paths);
  const files: SavedFile[] = [];
  const blobs = new Map<string, Uint8Array>();
  for (const path of [...new Set(paths)].sort()) {
    const file = await readDiskFile(join(root, path));
    if (!file) {
      files.push({ path, kind: 'absent' });
      continue;
    }
    const blob = blobIdOf(file.bytes);
    blobs.set(blob, file.bytes);
    files.push({ path, kind: file.kind, mode: file.mode, blob });
  }
  return { files, blobs };
}

async function checkSize(root: string, paths: readonly string[]): Promise<void> {
  const all = await Promise.all(
    paths.map((path) => lstat(join(root, path)).catch(() => undefined)),
  );
  const bytes = all.reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
  if (bytes <= MAX_CHECKPOINT_MIB * 2 ** 20) return;
  throw usageError({
    code: 'checkpoint-too-large',
    message: `The files hold more than ${MAX_CHECKPOINT_MIB} MiB, which is the limit of one checkpoint.`,
    remedy: 'Name fewer of them, or add the large ones to .gitignore.',
  });
}
