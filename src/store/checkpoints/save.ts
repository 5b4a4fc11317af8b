import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { usageError } from '../../core/errors.js';
import { areSame, type SavedFile, type Saving } from '../../core/records/checkpoint.js';
import { readDiskFile } from '../files.js';
import { readHistory, record } from './history.js';
import { blobIdOf, createVault, storeBlobs, type Vault } from './vault.js';

/** Saved files, with their bytes by blob id. */
export interface Contents {
  readonly files: readonly SavedFile[];
  readonly blobs: ReadonlyMap<string, Uint8Array>;
}

const MOST_MEBIBYTES = 512;

/** Saves the current content of these paths, and records which of them do not exist. */
export async function saveCheckpoint(
  vault: Vault,
  paths: readonly string[],
  label: string,
  folders: readonly string[] = [],
): Promise<Saving> {
  const { files, blobs } = await readContents(vault.root, paths);
  const latest = (await readHistory(vault)).at(-1);
  if (latest?.files.length === files.length) {
    const isSame = files.every((file, at) => areSame(file, latest.files[at]));
    if (isSame) return { checkpoint: latest, isNew: false };
  }

  await createVault(vault);
  const id = (latest?.id ?? 0) + 1;
  const draft = { id, time: new Date().toISOString(), label, files, folders };
  return { checkpoint: await record(vault, draft, await storeBlobs(vault, blobs)), isNew: true };
}

export async function readContents(root: string, paths: readonly string[]): Promise<Contents> {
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
  if (bytes <= MOST_MEBIBYTES * 2 ** 20) return;
  throw usageError({
    code: 'checkpoint-too-large',
    message: `The files hold more than ${MOST_MEBIBYTES} MiB, which is the limit of one checkpoint.`,
    remedy: 'Name fewer of them, or add the large ones to .gitignore.',
  });
}
