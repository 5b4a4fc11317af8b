import pLimit from 'p-limit';
import { LARGE_FILE_MIB, SIZE_LIMITS } from '../../core/records/change.js';
import { decodeSource, SNIFFED_LENGTH, type SourceFile } from '../../core/text/source.js';
import type { Git } from '../run.js';
import { blobSizes, readBlobStart, readBlobs } from './blobs.js';
import type { TreeEntry } from './tree-listing.js';

export const MIB = 1024 * 1024;

const MAX_CHANGE_BYTES = SIZE_LIMITS.mebibytes * MIB;
const BATCH_BYTES = 8 * MIB;
const CONCURRENT_READS = 4;
const BINARY = 'A binary file.';
/** Known binary extensions, which avoid starting a git process for each large image or archive. */
const BINARY_NAME = /\.(png|jpe?g|gif|webp|mp[34]|mov|webm|zip|gz|jar|whl|pdf|woff2?|ttf)$/i;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(ext-.*\n)*oid sha256:/;

export interface FileVersion extends TreeEntry {
  readonly path: string;
  /** This version is read only for comparison with a newer one. */
  readonly isOlder?: boolean;
}

/** The decoded file, or the reason why it cannot be reviewed. */
export type ReadResult = SourceFile | string;

/** File versions that are read together or not at all. */
type Group = readonly FileVersion[];

interface GroupResult {
  readonly results: Map<FileVersion, ReadResult>;
  /** One of the group's files is larger than `LARGE_FILE_MIB`. */
  readonly isLarge: boolean;
}

interface ReadLimits {
  /** The limit for all texts together. By default, that of a change. */
  readonly maxBytes?: number;
  readonly skipLargeFiles?: boolean;
}

export function textFilesIn(results: Iterable<ReadResult | undefined>): SourceFile[] {
  return [...results].filter((result) => typeof result === 'object');
}

/** Reads whole groups up to `maxBytes` of text. The remaining groups get no entry. */
export async function readGroups(
  git: Git,
  groups: readonly Group[],
  limits: ReadLimits = {},
): Promise<Map<FileVersion, ReadResult>> {
  const all = new Map<FileVersion, ReadResult>();
  for await (const { results } of streamGroups(git, groups, limits)) {
    for (const [file, result] of results) all.set(file, result);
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
  { maxBytes = MAX_CHANGE_BYTES, skipLargeFiles: skipsLarge = false }: ReadLimits,
): AsyncGenerator<GroupResult> {
  const { sizeOf, reasons } = await inspectVersions(git, groups.flat(), skipsLarge);
  const wanted = (group: Group): FileVersion[] => group.filter((file) => !reasons.has(file));
  const totalSize = (files: Group): number => files.reduce((sum, file) => sum + sizeOf(file), 0);
  const isLarge = (group: Group): boolean =>
    wanted(group).some((file) => sizeOf(file) > LARGE_FILE_MIB * MIB);

  let remaining = maxBytes;
  async function* read(batch: readonly Group[]): AsyncGenerator<GroupResult> {
    const ids = batch.flatMap(wanted).map((file) => file.id);
    const blobs = await readBlobs(git, ids);
    for (const group of batch) {
      const results = new Map(
        group.map((file) => [file, reasons.get(file) ?? decode(file, blobs.get(file.id))]),
      );
      remaining -= totalSize(group.filter((file) => typeof results.get(file) === 'object'));
      if (remaining >= 0) yield { results, isLarge: isLarge(group) };
    }
  }

  const small = groups.filter((group) => !isLarge(group));
  for (const batch of inBatches(small, (group) => totalSize(wanted(group)))) {
    if (remaining >= 0) yield* read(batch);
  }
  for (const group of groups.filter(isLarge)) {
    if (totalSize(wanted(group)) <= Math.min(remaining, MAX_CHANGE_BYTES)) yield* read([group]);
  }
}

/** Finds each version's size, and any reason to skip it. Only the start of a large file is read. */
async function inspectVersions(git: Git, files: Group, skipsLarge: boolean) {
  const ids = files.flatMap((file) => (file.mode === '160000' ? [] : file.id));
  const sizes = await blobSizes(git, ids);
  const sizeOf = (file: FileVersion): number => sizes.get(file.id) ?? 0;

  const reasons = new Map<FileVersion, string>();
  const large: FileVersion[] = [];
  for (const file of files) {
    const reason = skipReason(file);
    if (reason) reasons.set(file, reason);
    else if (sizeOf(file) > LARGE_FILE_MIB * MIB) large.push(file);
  }
  await pLimit(CONCURRENT_READS).map(large, async (file) => {
    if (skipsLarge) reasons.set(file, `Larger than ${LARGE_FILE_MIB} MiB.`);
    else if (await isBinary(git, file)) reasons.set(file, BINARY);
  });
  return { sizeOf, reasons };
}

async function isBinary(git: Git, file: FileVersion): Promise<boolean> {
  if (BINARY_NAME.test(file.path)) return true;
  return decode(file, await readBlobStart(git, file.id, SNIFFED_LENGTH)) === BINARY;
}

function* inBatches(groups: Group[], sizeOf: (group: Group) => number): Generator<Group[]> {
  let batch: Group[] = [];
  let bytes = 0;
  for (const group of groups) {
    batch.push(group);
    bytes += sizeOf(group);
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  yield batch;
}

function skipReason({ mode, hasNonUtf8Name, isOlder }: FileVersion): string | undefined {
  if (mode === '160000') return 'A submodule.';
  if (mode === '120000') return 'A symbolic link.';
  // Neither a report nor GitHub's API can refer to a file whose name is not UTF-8.
  return hasNonUtf8Name && !isOlder ? 'Its name is not valid UTF-8.' : undefined;
}

function decode(file: FileVersion, bytes: Buffer | undefined): ReadResult {
  const mode = file.mode === '100755' ? file.mode : '100644';
  const source = bytes && decodeSource(file.path, { bytes, mode });
  if (!source) return BINARY;
  return LFS_POINTER.test(source.text) ? 'Stored in Git LFS.' : source;
}
