import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type CachePart, DEPENDENCIES_FOLDER } from '../../../pipeline/setup/cache-folder.js';
import { REPLIES_FOLDER } from '../../../store/reply-cache.js';

interface PartLayout {
  /** Its folders, in the cache folder. */
  readonly folders: readonly string[];
  /** The folders that have one child for each thing that is cached. */
  readonly indexes: readonly string[];
  /** Whether CodeCraft runs what it holds outside the sandbox. */
  readonly isProgram: boolean;
}

export const CACHE_PARTS: Readonly<Record<CachePart, PartLayout>> = {
  tools: { folders: ['tools', 'conda'], indexes: ['tools', 'conda/packages'], isProgram: true },
  dependencies: {
    folders: [DEPENDENCIES_FOLDER],
    indexes: [DEPENDENCIES_FOLDER],
    isProgram: false,
  },
  replies: { folders: [REPLIES_FOLDER], indexes: [REPLIES_FOLDER], isProgram: false },
};

/** Text that changes when the part is added to, and not when it is read. Empty for an empty part. */
export async function describeContents(part: CachePart, cacheFolder: string): Promise<string> {
  const lines: string[] = [];
  for (const index of CACHE_PARTS[part].indexes) {
    const names = await readdir(join(cacheFolder, index)).catch(() => []);
    for (const name of names.filter((each) => !each.includes('.partial'))) {
      lines.push(`${index}/${name} ${await versionOf(join(cacheFolder, index, name))}`);
    }
  }
  return lines.sort().join('\n');
}

/** Tells an item from one that replaced it. Its own time cannot, because each use sets that. */
async function versionOf(path: string): Promise<number | undefined> {
  const item = await stat(path).catch(() => undefined);
  if (item?.isFile()) return item.size;
  return (await stat(join(path, 'entry.json')).catch(() => undefined))?.mtimeMs;
}
