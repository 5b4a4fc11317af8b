import { isUtf8 } from 'node:buffer';
import type { FileMode } from '../../core/text/source.js';
import type { Git } from '../run.js';

export interface TreeEntry {
  readonly mode: FileMode | '160000';
  readonly id: string;
  /** The name is not valid UTF-8, so the path is an escaped form of it. */
  readonly hasNonUtf8Name?: boolean;
}

export async function listTree(git: Git, commit: string): Promise<Map<string, TreeEntry>> {
  const entries = new Map<string, TreeEntry>();
  const listing = await git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]);
  for (const row of splitBytes(listing)) {
    const tab = row.indexOf('\t');
    const [mode, , id = ''] = row.toString('utf8', 0, tab).split(' ');
    const name = row.subarray(tab + 1);
    entries.set(escapeName(name), { id, mode: normalizeMode(mode), hasNonUtf8Name: !isUtf8(name) });
  }
  return entries;
}

export function normalizeMode(mode: string | undefined): TreeEntry['mode'] {
  return mode === '100755' || mode === '120000' || mode === '160000' ? mode : '100644';
}

/** Splits git's `-z` output. In a name that is not UTF-8, high bytes are escaped, as in `\xe9`. */
export function splitNames(output: Buffer): string[] {
  return splitBytes(output).map(escapeName);
}

function splitBytes(output: Buffer): Buffer[] {
  return splitAtNul(output.toString('latin1')).map((entry) => Buffer.from(entry, 'latin1'));
}

export function splitAtNul(output: string): string[] {
  return output.split('\0').filter((entry) => entry !== '');
}

function escapeName(name: Buffer): string {
  if (isUtf8(name)) return name.toString();
  return name
    .toString('latin1')
    .replaceAll(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}
