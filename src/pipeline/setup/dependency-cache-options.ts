import { join } from 'node:path';
import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { DependencyCacheOptions } from '../../workspace/install-request.js';
import { type CacheFolder, DEPENDENCIES_FOLDER } from './cache-folder.js';

const DEFAULT_GIB = 5;

/** Undefined if entries would be of no use, since making one costs time. */
export function locateDependencyCache(
  cache: CacheFolder,
  { env, isUnattended }: { readonly env: Environment; readonly isUnattended?: boolean },
  restore?: DependencyCacheOptions['restore'],
): Omit<DependencyCacheOptions, 'signal'> | undefined {
  const gib = Number(env.CODECRAFT_CACHE_GB || DEFAULT_GIB);
  if (!(gib >= 0)) {
    throw usageError({
      code: 'bad-cache-size',
      message: `CODECRAFT_CACHE_GB is "${env.CODECRAFT_CACHE_GB}", which is not a size.`,
      remedy: 'Give a number of GiB, or 0 to keep no dependencies.',
    });
  }
  // The Action's default folder is deleted with the job, so it needs a remote copy.
  const isAction = isUnattended && env.GITHUB_ACTIONS === 'true';
  const isKept =
    cache.origin === 'chosen' || (cache.origin === 'default' && (!isAction || restore));
  if (gib === 0 || !isKept) return undefined;
  return { folder: join(cache.path, DEPENDENCIES_FOLDER), maxBytes: gib * 2 ** 30, restore };
}
