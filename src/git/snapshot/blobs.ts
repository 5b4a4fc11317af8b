import { CodeCraftError } from '../../core/errors.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { createGit, type Git } from '../run.js';

const NEWLINE = 0x0a;
const MAX_KEPT_BLOB_BYTES = 256 * 1024;
/** A read in bulk may cover the whole repository. */
const MAX_KEPT_BULK_BYTES = 8 * 2 ** 20;

/** Most stages read the same few files, and starting git takes longer than reading one. */
const cacheOf = memoizeWeakly((_: Git) => ({
  blobs: new Map<string, Buffer>(),
  bytes: 0,
  sizes: new Map<string, number>(),
  reading: new Map<string, Promise<Buffer>>(),
}));

function keep(git: Git, id: string, blob: Buffer, maxBytes = Infinity): void {
  const kept = cacheOf(git);
  const fits = blob.length <= Math.min(MAX_KEPT_BLOB_BYTES, maxBytes - kept.bytes);
  if (!fits || kept.blobs.has(id)) return;
  // It is copied, since it may be a view of a much larger output.
  kept.blobs.set(id, Buffer.from(blob));
  kept.bytes += blob.length;
}

export async function readBlob(git: Git, id: string): Promise<Buffer> {
  const { blobs, reading } = cacheOf(git);
  const known = blobs.get(id) ?? reading.get(id);
  if (known) return known;
  const read = git.bytes(['cat-file', 'blob', id]).finally(() => reading.delete(id));
  reading.set(id, read);
  keep(git, id, await read);
  return read;
}

/** The result may have other blobs' sizes too. */
export async function blobSizes(
  git: Git,
  ids: readonly string[],
): Promise<ReadonlyMap<string, number>> {
  const { sizes } = cacheOf(git);
  const unknown = ids.filter((id) => !sizes.has(id));
  if (unknown.length === 0) return sizes;
  const listing = await git.text(['cat-file', '--batch-check'], `${unknown.join('\n')}\n`);
  for (const [id, size] of listing.split('\n').map(parseHeader)) sizes.set(id, size);
  return sizes;
}

/** Reads any number of blobs with one process. */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  const unknown = new Set<string>();
  for (const id of ids) {
    const blob = cacheOf(git).blobs.get(id);
    if (blob) blobs.set(id, blob);
    else unknown.add(id);
  }
  if (unknown.size === 0) return blobs;

  const output = await git.bytes(['cat-file', '--batch'], `${[...unknown].join('\n')}\n`);
  let offset = 0;
  while (offset < output.length) {
    const start = output.indexOf(NEWLINE, offset) + 1;
    const [id, size] = parseHeader(output.toString('utf8', offset, start - 1));
    const blob = output.subarray(start, start + size);
    blobs.set(id, blob);
    keep(git, id, blob, MAX_KEPT_BULK_BYTES);
    offset = start + size + 1;
  }
  return blobs;
}

/** Reads only the first `bytes` of a blob, however large it is. */
export async function readBlobStart(git: Git, id: string, bytes: number): Promise<Buffer> {
  const limited = createGit({ ...git.options, maxOutputBytes: bytes });
  return (await limited.tryRun(['cat-file', 'blob', id])).stdout;
}

function parseHeader(header: string): [id: string, size: number] {
  const [id = '', , size] = header.split(' ');
  if (size !== undefined) return [id, Number(size)];
  throw new CodeCraftError({
    code: 'git-object-missing',
    message: `The object ${id} is missing from the repository.`,
    remedy: 'Run `git fsck`, or clone it again.',
  });
}
