import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';

const MAX_FOLDERS = 20_000;
const SKIPPED_FOLDERS = ['.git', 'node_modules'];

/** Finds the files that a path or glob names, or `undefined` if it spans too many folders. */
export async function findFiles(name: string, directory: string): Promise<string[] | undefined> {
  const path = resolve(directory, name);
  if (await stat(path).catch(() => undefined)) return [path];
  const { base, glob, isGlob } = picomatch.scan(name);
  return isGlob ? walk(resolve(directory, base), glob) : [];
}

async function walk(root: string, glob: string): Promise<string[] | undefined> {
  const matches = picomatch(glob, { dot: true });
  const depth = glob.includes('**') ? Infinity : glob.split('/').length;
  const found: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    const files = entries.filter((entry) => entry.isFile() && matches(folder + entry.name));
    found.push(...files.map((entry) => join(root, folder, entry.name)));
    if (folder.split('/').length >= depth) continue;
    const inner = entries.filter((it) => it.isDirectory() && !SKIPPED_FOLDERS.includes(it.name));
    folders.push(...inner.map((entry) => `${folder}${entry.name}/`));
    if (folders.length > MAX_FOLDERS) return undefined;
  }
  return found.sort();
}
