import pLimit from 'p-limit';
import { LARGE_FILE_MIB, SIZE_LIMITS } from '../core/records/change.js';
import { decodeSource, SNIFFED_LENGTH, type SourceFile } from '../core/text/source.js';
import { blobSizes, readBlobStart, readBlobs } from './blobs.js';
import type { TreeEntry } from './names.js';
import type { Git } from './run.js';

export const MIB = 1024 * 1024;

const BATCH_BYTES = 8 * MIB;
const CONCURRENT_READS = 4;
const BINARY = 'A binary file.';
/** Known binary extensions, which avoid starting a git process for each large image or archive. */
const BINARY_NAME = /\.(png|jpe?g|gif|webp|mp[34]|mov|webm|zip|gz|jar|whl|pdf|woff2?|ttf)$/i;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(ext-.*\n)*oid sha256:/;

/** One version of a file. */
export interface Side extends TreeEntry {
  readonly path: string;
  /** This version is read only for comparison with a newer one. */
  readonly isOlder?: boolean;
}

/** The decoded file, or the reason why it cannot be reviewed. */
export type Reading = SourceFile | string;

/** File versions that are read together or not at all. */
type Group = readonly Side[];

export interface GroupReading {
  readonly readings: ReadonlyMap<Side, Reading>;
  /** One of the group's files is larger than `LARGE_FILE_MIB`. */
  readonly isLarge: boolean;
}

export interface ReadLimits {
  /** The limit for all texts together. */
  readonly mostBytes: number;
  readonly skipsLarge?: boolean;
}

export function textFilesIn(readings: Iterable<Reading | undefined>): SourceFile[] {
  return [...readings].filter((reading) => typeof reading === 'object');
}

/** Reads whole groups up to `maxBytes` of text. The remaining groups get no entry. */
export async function readGroups(
  git: Git,
  groups: readonly Group[],
  limits: ReadLimits,
): Promise<Map<Side, Reading>> {
  const all = new Map<Side, Reading>();
  for await (const { readings } of streamGroups(git, groups, limits)) {
    for (const [side, reading] of readings) all.set(side, reading);
  }
  return all;
}

/**
 * Reads the groups in order and in batches, to keep memory use low. Groups with a large file come
 * last, and are left out unread if they would exceed the limit.
 */
export async function* streamGroups(
  git: Git,
  groups: readonly Group[],
  { mostBytes, skipsLarge = false }: ReadLimits,
): AsyncGenerator<GroupReading> {
  const { sizeOf, reasons } = await survey(git, groups.flat(), skipsLarge);
  const wanted = (group: Group): Side[] => group.filter((side) => !reasons.has(side));
  const weigh = (sides: Group): number => sides.reduce((sum, side) => sum + sizeOf(side), 0);
  const isLarge = (group: Group): boolean =>
    wanted(group).some((side) => sizeOf(side) > LARGE_FILE_MIB * MIB);

  let room = mostBytes;
  async function* read(batch: readonly Group[]): AsyncGenerator<GroupReading> {
    const ids = batch.flatMap(wanted).map((side) => side.id);
    const blobs = await readBlobs(git, ids);
    for (const group of batch) {
      const readings = new Map(
        group.map((side) => [side, reasons.get(side) ?? decode(side, blobs.get(side.id))]),
      );
      room -= weigh(group.filter((side) => typeof readings.get(side) === 'object'));
      if (room >= 0) yield { readings, isLarge: isLarge(group) };
    }
  }

  const small = groups.filter((group) => !isLarge(group));
  for (const batch of inBatches(small, (group) => weigh(wanted(group)))) {
    if (room >= 0) yield* read(batch);
  }
  for (const group of groups.filter(isLarge)) {
    if (weigh(wanted(group)) <= Math.min(room, SIZE_LIMITS.mebibytes * MIB)) yield* read([group]);
  }
}

/** Finds each version's size, and any reason to skip it. Only the start of a large file is read. */
async function survey(git: Git, sides: Group, skipsLarge: boolean) {
  const ids = sides.flatMap((side) => (side.mode === '160000' ? [] : side.id));
  const sizes = await blobSizes(git, ids);
  const sizeOf = (side: Side): number => sizes.get(side.id) ?? 0;

  const reasons = new Map<Side, string>();
  const large: Side[] = [];
  for (const side of sides) {
    const reason = reasonNotToRead(side);
    if (reason) reasons.set(side, reason);
    else if (sizeOf(side) > LARGE_FILE_MIB * MIB) large.push(side);
  }
  await pLimit(CONCURRENT_READS).map(large, async (side) => {
    if (skipsLarge) reasons.set(side, `Larger than ${LARGE_FILE_MIB} MiB.`);
    else if (await isBinary(git, side)) reasons.set(side, BINARY);
  });
  return { sizeOf, reasons };
}

async function isBinary(git: Git, side: Side): Promise<boolean> {
  if (BINARY_NAME.test(side.path)) return true;
  return decode(side, await readBlobStart(git, side.id, SNIFFED_LENGTH)) === BINARY;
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

function reasonNotToRead({ mode, hasOddName, isOlder }: Side): string | undefined {
  if (mode === '160000') return 'A submodule.';
  if (mode === '120000') return 'A symbolic link.';
  // Neither a report nor GitHub's API can refer to a file whose name is not UTF-8.
  return hasOddName && !isOlder ? 'Its name is not valid UTF-8.' : undefined;
}

function decode(side: Side, bytes: Buffer | undefined): Reading {
  const mode = side.mode === '100755' ? side.mode : '100644';
  const source = bytes && decodeSource(side.path, { bytes, mode });
  if (!source) return BINARY;
  return LFS_POINTER.test(source.text) ? 'Stored in Git LFS.' : source;
}
