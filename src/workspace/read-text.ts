import type { Snapshot } from '../core/records/change.js';
import { decodeBytes } from '../core/text/encoding.js';

/** Reads a file such as a manifest from a snapshot. A missing file gives an empty string. */
export async function readSnapshotText(head: Snapshot, folder: string, name = ''): Promise<string> {
  const state = await head.read([folder, name].filter(Boolean).join('/'));
  return decodeBytes(state?.bytes);
}
