import { lstat, realpath } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { explain } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { FilePatch, VerifiedCommit } from '../core/records/patch.js';
import { type Delivery, type Report, VERIFIED_COMMITS } from '../core/records/report.js';
import { encodeSource, type SourceFile } from '../core/text/source.js';
import {
  type DiskWrite,
  passesThroughLink,
  readDiskFile,
  replaceFiles,
} from '../store/atomic-files.js';
import { withLock } from '../store/checkpoints/lock.js';
import { type CheckpointStore, findCheckpointStore } from '../store/checkpoints/repository.js';
import { saveCheckpoint } from '../store/checkpoints/save.js';
import { withDeliveries, withPublishFailure } from './record-outcome.js';

/**
 * Writes the verified commits' files, all of them or none, and commits nothing. `command` is the
 * one that the user ran, for the checkpoint's label.
 */
export async function writeToWorkTree(
  report: Report,
  root: string,
  env: Environment,
  command: string = report.command,
): Promise<Report> {
  const patches = squashPatches(report[VERIFIED_COMMITS] ?? []);
  if (patches.length === 0) return report;
  try {
    const realRoot = await realpath(root);
    const store = await findCheckpointStore(root, env);
    // The files are compared under the lock, or a second run would save the first one's fix.
    const delivery = await withLock(store, async (): Promise<Delivery> => {
      const writes: DiskWrite[] = [];
      for (const patch of patches) {
        const write = await planWrite(patch, realRoot);
        if (!write) {
          const reason = `Nothing was written: ${patch.after.path} has changed since it was tested.`;
          return { status: 'superseded', reason };
        }
        writes.push(write);
      }
      return saveAndReplace(store, writes, `Before ${command} --write`);
    });
    return withDeliveries(report, () => delivery);
  } catch (error) {
    const reason = `The files could not be written: ${explain(error)}`;
    const refused = withDeliveries(report, () => ({ status: 'refused', reason }));
    return withPublishFailure(refused, reason);
  }
}

/** Saves a checkpoint of the files before replacing them. The caller holds the checkpoint lock. */
export async function saveAndReplace(
  store: CheckpointStore,
  writes: readonly DiskWrite[],
  label: string,
): Promise<Delivery> {
  const paths = writes.map(({ target }) => relative(store.root, target));
  const { checkpoint } = await saveCheckpoint(store, paths, label);
  await replaceFiles(writes);
  // Checkpoint ids are per work tree, so name the work tree if it is not the current folder's.
  const here = await findCheckpointStore('.', store.git.options.env).catch(() => undefined);
  const workTree = here?.folder === store.folder ? undefined : store.root;
  return { status: 'written', checkpoint: checkpoint.id, workTree };
}

/** Combines the commits into one patch for each file, from its first version to its last. */
function squashPatches(commits: readonly VerifiedCommit[]): FilePatch[] {
  const files = new Map<string, FilePatch>();
  for (const patch of commits.flatMap((commit) => commit.patch)) {
    const earlier = files.get(patch.after.path);
    files.set(patch.after.path, earlier ? { ...earlier, after: patch.after } : patch);
  }
  return [...files.values()];
}

/** Returns nothing if the user's file has changed since it was read. */
async function planWrite(
  { before, after }: FilePatch,
  root: string,
): Promise<DiskWrite | undefined> {
  const target = join(root, after.path);
  if (await passesThroughLink(dirname(target))) return undefined;
  if (!before) {
    const isTaken = await lstat(target).then(Boolean, () => false);
    return isTaken ? undefined : { target, file: { kind: 'file', bytes: asStored(after) } };
  }

  const current = await readDiskFile(target);
  if (current?.kind !== 'file') return undefined;
  // Git may store LF where the work tree has CRLF.
  const encode = [asStored, withCrlf].find((it) => Buffer.compare(current.bytes, it(before)) === 0);
  return encode && { target, file: { ...current, bytes: encode(after) } };
}

function asStored(file: SourceFile): Uint8Array {
  return encodeSource(file).bytes;
}

function withCrlf(file: SourceFile): Uint8Array {
  return asStored({ ...file, text: file.text.replaceAll(/\r?\n/g, '\r\n') });
}
