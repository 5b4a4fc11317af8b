import { access, constants, lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';

const MAX_ENTRIES = 1000;
const MAX_BYTES = 64 * 2 ** 20;
const SKIPPED_NAMES = /^(\.(?!codecraft\.ya?ml$)|(node_modules|__pycache__|venv)$)/;

/**
 * Lists the non-hidden files in and below a folder, nearest first, up to the limits. A standalone
 * script may be in a home folder, which must not be copied whole.
 */
export async function listNearbyFiles(root: string, folder: string): Promise<string[]> {
  const queue = [folder];
  const files: string[] = [];
  let bytes = 0;
  // An array's iterator also visits the items that are pushed during the loop.
  for (const path of queue) {
    const stats = await access(join(root, path), constants.R_OK)
      .then(() => lstat(join(root, path)))
      .catch(() => undefined);
    if (!stats) continue;
    if (stats.isDirectory()) {
      const names = (await readdir(join(root, path))).filter((name) => !SKIPPED_NAMES.test(name));
      const room = Math.max(0, MAX_ENTRIES - queue.length);
      queue.push(...names.slice(0, room).map((name) => join(path, name)));
    } else if (stats.isFile() && bytes + stats.size <= MAX_BYTES) {
      bytes += stats.size;
      files.push(path);
    }
  }
  return files;
}
