import { existsSync } from 'node:fs';
import { access, constants, mkdtemp } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Environment } from '../../core/ports/environment.js';
import { removeInBackground } from '../../git/scratch-folder.js';

/** If the default cache folder cannot be created, a temporary one is used for this run. */
export async function openCacheFolder(given: string | undefined, env: Environment) {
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
  // The trailing slash makes the check fail if the parent is a file.
  return access(`${parent}/`, constants.W_OK).then(
    () => true,
    () => false,
  );
}

export function resolveCacheDir(given: string | undefined, env: Environment): string {
  const caches = env.XDG_CACHE_HOME || join(env.HOME || userHomeFolder(), '.cache');
  return resolve(given || env.CODECRAFT_CACHE_DIR || join(caches, 'codecraft'));
}

/** Avoids `os.homedir`: with an empty HOME, it would put the cache in the current folder. */
function userHomeFolder(): string {
  try {
    return userInfo().homedir;
  } catch {
    return '/nonexistent';
  }
}
