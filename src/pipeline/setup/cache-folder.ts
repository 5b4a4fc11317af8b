import { existsSync } from 'node:fs';
import { access, constants, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Environment } from '../../core/ports/environment.js';
import { resolveCacheDir } from '../../entry/surroundings.js';
import { removeInBackground } from '../../git/scratch.js';

export interface CacheFolder {
  readonly path: string;
  dispose(): Promise<void>;
}

/** Where the home folder has no room for the default one, a temporary one serves a single run. */
export async function openCacheFolder(
  given: string | undefined,
  env: Environment,
): Promise<CacheFolder> {
  const path = resolveCacheDir(given, env);
  const isChosen = Boolean(given || env.CODECRAFT_CACHE_DIR);
  if (isChosen || existsSync(path) || (await canCreate(path))) {
    return { path, dispose: async () => {} };
  }
  const temporary = await mkdtemp(join(tmpdir(), 'codecraft-cache-'));
  return { path: temporary, dispose: async () => removeInBackground(temporary) };
}

async function canCreate(path: string): Promise<boolean> {
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) return canCreate(parent);
  // With the slash, a file does not pass for a folder.
  return access(`${parent}/`, constants.W_OK).then(
    () => true,
    () => false,
  );
}
