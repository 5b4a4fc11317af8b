import { CodeCraftError } from '../../core/errors.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { createGit, type Git } from '../run.js';

const NEWLINE = 0x0a;
const MAX_KEPT_BYTES = 64 * 1024;

const keptBlobs = memoizeWeakly((_: Git) => new Map<string, Buffer>());

/** Small blobs are kept, since discovery, the recipe and the install all read the same manifests. */
export async function readBlob(git: Git, id: string): Promise<Buffer> {
  const bytes = keptBlobs(git).get(id) ?? (await git.bytes(['cat-file', 'blob', id]));
  if (bytes.length <= MAX_KEPT_BYTES) keptBlobs(git).set(id, bytes);
  return bytes;
}

export async function blobSizes(git: Git, ids: readonly string[]): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const listing = await git.text(['cat-file', '--batch-check'], `${ids.join('\n')}\n`);
  return new Map(listing.split('\n').map(parseHeader));
}

/** Reads any number of blobs with one process. */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;

  const output = await git.bytes(['cat-file', '--batch'], `${[...new Set(ids)].join('\n')}\n`);
  let offset = 0;
  while (offset < output.length) {
    const start = output.indexOf(NEWLINE, offset) + 1;
    const [id, size] = parseHeader(output.toString('utf8', offset, start - 1));
    blobs.set(id, output.subarray(start, start + size));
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
