import type { Snapshot } from '../core/records/change.js';

/** A manifest's or a test's text. A file that is missing is empty. */
export async function textAt(head: Snapshot, folder: string, name = ''): Promise<string> {
  const state = await head.read([folder, name].filter(Boolean).join('/'));
  return new TextDecoder().decode(state?.bytes);
}
