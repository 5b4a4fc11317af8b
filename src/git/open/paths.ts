import { realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { wholeFilesAsChange } from '../diff/compare-snapshots.js';
import { type OpenChange, openInScratch } from '../scratch-folder.js';
import { openUncommitted } from '../snapshot/snapshot.js';
import { commitWorkTree, findWorkTree, openReadOnlyGit, type WorkTree } from '../work-tree.js';
import { listNearbyFiles } from './nearby-files.js';

export interface PathsOptions {
  /** The folder that relative paths are resolved against. */
  readonly directory: string;
  readonly paths: readonly string[];
  /**
   * What to read besides `paths`. Tests need `everything`, and a review only the listed settings
   * files. For a script, `neighbours` is its repository or, outside one, the files around it.
   */
  readonly alsoRead: 'everything' | 'neighbours' | readonly string[];
  readonly env: Environment;
}

interface ResolvedPath {
  readonly path: string;
  readonly isFile: boolean;
}

/** Opens whole files and folders for review, inside a repository or not. */
export async function openPaths(options: PathsOptions): Promise<OpenChange> {
  const { directory, alsoRead, env } = options;
  const targets = await Promise.all(options.paths.map((path) => resolveTarget(directory, path)));
  const workTree = await workTreeOf(targets, directory, env);
  const inRoot = ({ path }: ResolvedPath): string => relative(workTree.root, path) || '.';
  const chosen = targets.map(inRoot);

  return openInScratch(async (scratch) => {
    const git = await openReadOnlyGit(workTree, scratch, env);
    const forced = targets.filter((target) => target.isFile).map(inRoot);
    const head = await commitWorkTree(git, await searchedPaths(workTree, chosen, alsoRead), forced);
    const change = await wholeFilesAsChange(git, openUncommitted(git, head), (path) =>
      chosen.some((name) => name === '.' || name === path || path.startsWith(`${name}/`)),
    );
    return { change, workTree: workTree.root };
  });
}

/** The paths to search for untracked files. An empty list means the whole work tree. */
async function searchedPaths(
  { root, isRepository }: WorkTree,
  chosen: readonly string[],
  alsoRead: PathsOptions['alsoRead'],
): Promise<string[]> {
  if (typeof alsoRead !== 'string') return [...chosen, ...alsoRead];
  if (alsoRead === 'everything' || isRepository) return [];
  return [...chosen, ...(await listNearbyFiles(root, dirname(chosen[0] ?? '.')))];
}

async function resolveTarget(directory: string, name: string): Promise<ResolvedPath> {
  try {
    const path = await realpath(resolve(directory, name));
    const stats = await stat(path);
    if (stats.isFile() || stats.isDirectory()) return { path, isFile: stats.isFile() };
  } catch {
    // A missing path and an unreadable path get the same error below.
  }
  throw usageError({
    code: 'path-not-found',
    message: `There is no file or folder "${name}" in ${directory}.`,
    remedy: 'Check its spelling, or pass --repo-path.',
  });
}

/** The repository that holds the paths or, outside one, `directory` if it holds them all. */
async function workTreeOf(
  targets: readonly ResolvedPath[],
  directory: string,
  env: Environment,
): Promise<WorkTree> {
  const folders = targets.map(({ path, isFile }) => (isFile ? dirname(path) : path));
  let common = folders[0] ?? directory;
  while (!folders.every((folder) => isInside(common, folder))) common = dirname(common);

  const named = await findWorkTree(directory, env);
  if (!isInside(named.root, common)) return findWorkTree(common, env);
  // A folder that another user owns is trusted only through the repository that the user named.
  const own = await findWorkTree(common, env).catch(() => named);
  return own.isRepository ? own : named;
}

function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}
