import { existsSync } from 'node:fs';
import { access, constants, mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { Environment } from '../../core/ports/environment.js';
import type { Logger } from '../../core/ports/log.js';
import { removeInBackground } from '../../git/scratch-folder.js';
import { findWorkflowCheckout, isTracked } from '../../git/work-tree.js';
import { isWithin } from '../../sandbox/link-safe-files.js';
import { inheritOwnerDeeply, makeFolder } from '../../store/folder-owner.js';

export type CachePart = 'tools' | 'dependencies' | 'replies';

/** Keeps the cache between runs on machines that keep no folder. */
export interface RemoteCache {
  /** Puts the part in the folder, the first time that it is called for that part. Never throws. */
  restore(part: CachePart, cacheFolder: string): Promise<void>;
}

/** For each part, the function to wait for before it is read. A part that is not read costs nothing. */
export type CacheRestorers = Partial<Record<CachePart, () => Promise<void>>>;

export interface CacheFolder {
  /** For tools and dependencies, which are run. The change under review cannot have written it. */
  readonly path: string;
  /** For model replies, whose names a change cannot work out without the API key. */
  readonly repliesPath: string;
  readonly origin: 'chosen' | 'default' | 'temporary';
  dispose(): Promise<void>;
}

interface CacheFolderContext {
  readonly env: Environment;
  readonly log: Logger;
  /** The user's work tree, if the code under review came from one. */
  readonly workTree?: string;
}

export const DEPENDENCIES_FOLDER = 'dependencies-v1';
const OWN_FOLDERS = [DEPENDENCIES_FOLDER, 'tools', 'conda'];

const WARNINGS = {
  tracked: 'is not used, because git tracks files in it, or a link that leads to it.',
  'in-checkout':
    'keeps only model replies, because it is inside the checkout, where a change could plant programs. Name one outside it.',
};

/** Takes the first that is safe of the chosen folder, the default one and a temporary one. */
export async function openCacheFolder(
  given: string | undefined,
  { env, log, workTree }: CacheFolderContext,
): Promise<CacheFolder> {
  const wanted = resolveCacheDir(given, env);
  const isChosen = Boolean(given || env.CODECRAFT_CACHE_DIR);
  const isRepository = workTree !== undefined && existsSync(join(workTree, '.git'));
  const checkouts = [isRepository ? workTree : undefined, await findWorkflowCheckout(env)];
  const exposureOf = (path: string) => findExposure(path, checkouts, env);

  const exposure = await exposureOf(wanted);
  if (exposure) log.warn(`The cache folder ${wanted} ${WARNINGS[exposure]}`);
  const keep = (path: string, origin: CacheFolder['origin']): CacheFolder => ({
    path,
    repliesPath: exposure === 'in-checkout' ? wanted : path,
    origin,
    async dispose() {
      if (origin === 'temporary') removeInBackground(path);
      if (origin === 'chosen') await inheritOwnerDeeply(path, OWN_FOLDERS);
    },
  });
  if (isChosen && !exposure) {
    // Whatever needs the folder reports that it cannot be made.
    await makeFolder(wanted).catch(() => {});
    return keep(wanted, 'chosen');
  }

  const usual = defaultCacheDir(env);
  const isSafe = !(usual === wanted ? exposure : await exposureOf(usual));
  if (isSafe && (existsSync(usual) || (await canCreate(usual)))) return keep(usual, 'default');
  return keep(await mkdtemp(join(tmpdir(), 'codecraft-cache-')), 'temporary');
}

/** A folder that the user chose is theirs to keep, so only the default one has a remote copy. */
export function restorersOf(
  { path, origin }: CacheFolder,
  remote: RemoteCache | undefined,
  settings: { readonly cache?: boolean },
): CacheRestorers {
  if (!remote || origin !== 'default' || settings.cache === false) return {};
  return {
    tools: () => remote.restore('tools', path),
    dependencies: () => remote.restore('dependencies', path),
    replies: () => remote.restore('replies', path),
  };
}

/**
 * It is not enough that git tracks nothing in the folder today. An earlier commit's files may have
 * been saved with the cache, and restored as untracked ones.
 */
async function findExposure(
  path: string,
  checkouts: readonly (string | undefined)[],
  env: Environment,
): Promise<keyof typeof WARNINGS | undefined> {
  let exposure: 'in-checkout' | undefined;
  for (let step = path; step !== dirname(step); step = dirname(step)) {
    const real = await realpath(step).catch(() => undefined);
    if (!real) continue;
    if (checkouts.some((root) => root && isWithin(root, real))) exposure = 'in-checkout';
    const parent = await realpath(dirname(step));
    const isLink = real !== join(parent, basename(step));
    if ((step === path || isLink) && (await isTracked(parent, basename(step), env))) {
      return 'tracked';
    }
  }
  return exposure;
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
  return resolve(given || env.CODECRAFT_CACHE_DIR || defaultCacheDir(env));
}

function defaultCacheDir(env: Environment): string {
  return resolve(env.XDG_CACHE_HOME || join(env.HOME || userHomeFolder(), '.cache'), 'codecraft');
}

/** Avoids `os.homedir`: with an empty HOME, it would put the cache in the current folder. */
function userHomeFolder(): string {
  try {
    return userInfo().homedir;
  } catch {
    return '/nonexistent';
  }
}
