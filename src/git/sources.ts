import { isNotebook } from '../core/notebook.js';
import { decodeSource, type SourceFile } from '../core/source.js';
import { blobSizes, readBlobs } from './blobs.js';
import type { Git } from './run.js';
import type { TreeEntry } from './snapshot.js';

export const MIB = 1024 * 1024;

/** A notebook is mostly images, and an older version is needed to tell what is new. */
const MOST_MIB = { file: 1, notebook: 8, older: 8 };
const BATCH_BYTES = 8 * MIB;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(ext-.*\n)*oid sha256:/;

/** One version of a file. */
export interface Side extends TreeEntry {
  readonly path: string;
  /** It is read only to be compared with. */
  readonly isOlder?: boolean;
}

/** The file's text, or why it has none that we can review. */
export type Reading = SourceFile | string;

export const OLDER_TOO_LARGE = `It was larger than ${MOST_MIB.older} MiB before the change.`;

/**
 * Reads whole groups in order, until they hold `mostBytes` of text. The rest get no entry.
 * It works in batches, so binary files take no lasting memory.
 */
export async function readGroups(
  git: Git,
  groups: readonly (readonly Side[])[],
  mostBytes: number,
): Promise<Map<Side, Reading>> {
  const blobIds = groups.flat().flatMap((side) => (side.mode === '160000' ? [] : side.id));
  const sizes = await blobSizes(git, blobIds);
  const sizeOf = (side: Side): number => sizes.get(side.id) ?? 0;
  const wanted = (group: readonly Side[]): Side[] =>
    group.filter((side) => !reasonNotToRead(side, sizeOf(side)));
  const weigh = (sides: readonly Side[]): number =>
    sides.reduce((sum, side) => sum + sizeOf(side), 0);

  const readings = new Map<Side, Reading>();
  let room = mostBytes;
  for (const batch of inBatches(groups, (group) => weigh(wanted(group)))) {
    const ids = batch.flatMap(wanted).map((side) => side.id);
    const blobs = await readBlobs(git, ids);
    for (const group of batch) {
      const read = group.map((side) => [side, decode(side, sizeOf(side), blobs)] as const);
      room -= weigh(read.flatMap(([side, reading]) => (typeof reading === 'object' ? side : [])));
      if (room < 0) return readings;
      for (const [side, reading] of read) readings.set(side, reading);
    }
  }
  return readings;
}

function* inBatches<Item>(
  items: readonly Item[],
  weigh: (item: Item) => number,
): Generator<Item[]> {
  let batch: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    batch.push(item);
    bytes += weigh(item);
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  yield batch;
}

function reasonNotToRead(side: Side, size: number): string | undefined {
  if (side.mode === '160000') return 'A submodule.';
  if (side.mode === '120000') return 'A symbolic link.';
  if (side.isOlder) return size > MOST_MIB.older * MIB ? OLDER_TOO_LARGE : undefined;
  // Neither a report nor GitHub's API could name the file.
  if (side.hasOddName) return 'Its name is not valid UTF-8.';
  const most = isNotebook(side.path) ? MOST_MIB.notebook : MOST_MIB.file;
  return size > most * MIB ? `Larger than ${most} MiB.` : undefined;
}

function decode(side: Side, size: number, blobs: ReadonlyMap<string, Buffer>): Reading {
  const reason = reasonNotToRead(side, size);
  if (reason) return reason;
  const bytes = blobs.get(side.id);
  const mode = side.mode === '100755' ? side.mode : '100644';
  const source = bytes && decodeSource(side.path, { bytes, mode });
  if (!source) return 'A binary file.';
  return LFS_POINTER.test(source.text) ? 'Stored in Git LFS.' : source;
}
