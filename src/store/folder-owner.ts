// The Action runs as root, in folders that the runner's user must be able to save and remove.
import { existsSync } from 'node:fs';
import { chown, mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { execa } from 'execa';

/** Makes a folder and those above it, each with the owner of its parent. */
export async function makeFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  await makeFolder(dirname(folder));
  await mkdir(folder, { recursive: true });
  await inheritOwner(folder);
}

export async function inheritOwner(path: string): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(dirname(path));
  await chown(path, uid, gid);
}

/** Gives these children of a folder, with all that they hold, to its owner. It follows no link. */
export async function inheritOwnerDeeply(folder: string, names: readonly string[]): Promise<void> {
  const owner = process.getuid?.() === 0 && (await stat(folder).catch(() => undefined));
  if (!owner || owner.uid === 0) return;
  const args = ['-hR', `${owner.uid}:${owner.gid}`, '--', ...names];
  await execa('chown', args, { cwd: folder, reject: false });
}
