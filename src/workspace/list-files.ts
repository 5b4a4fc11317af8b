import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';

const SKIPPED_NAMES = new Set(['.git', 'node_modules', '.venv']);
const MAX_FOLDERS = 100_000;

/** Lists the regular files below a folder. Commands have run there, so no symlink is followed. */
export async function listFiles(root: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  // The loop also visits the folders that it appends.
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries.filter(({ name }) => !SKIPPED_NAMES.has(name))) {
      const path = posix.join(folder, entry.name);
      if (entry.isFile()) files.push(path);
      else if (entry.isDirectory() && folders.length < MAX_FOLDERS) folders.push(path);
    }
  }
  return files.sort();
}
