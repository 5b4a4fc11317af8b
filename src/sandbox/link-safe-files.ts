import { constants } from 'node:fs';
import { lstat, readFile, realpath } from 'node:fs/promises';
import { dirname, sep } from 'node:path';

// These functions check a path before they use it, which is safe only while no command is running.

export function isWithin(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(`${folder}${sep}`);
}

/** Whether every folder above `path` exists and is not a symbolic link. */
export async function hasNoLinkedParent(path: string): Promise<boolean> {
  const parent = dirname(path);
  return (await realpath(parent).catch(() => undefined)) === parent;
}

export async function readRegularFile(
  path: string,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  if (!(await hasNoLinkedParent(path))) return undefined;
  const status = await lstat(path).catch(() => undefined);
  if (!status?.isFile() || status.size > maxBytes) return undefined;
  const flag = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  return readFile(path, { flag }).catch(() => undefined);
}
