import { copyFile, mkdir, realpath, stat, utimes } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { CodeCraftError, usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { createGit, type Git, gitPath, initBareRepository } from './run.js';
import { splitAtNul } from './snapshot/tree-listing.js';

export interface WorkTree {
  readonly root: string;
  readonly isRepository: boolean;
}

const MAX_UNTRACKED_FILES = 20_000;

const CACHES = ['__pycache__/', 'node_modules/', '.venv/', '.tox/', '.nox/', '.*_cache/'];
/** Untracked files that are never part of a change. A `.env` must stay out of the sandbox. */
const NEVER_COMMITTED = ['.env', '.env.*', ...CACHES];

/** The repository that contains `directory` or, outside a repository, the folder itself. */
export async function findWorkTree(directory: string, env: Environment): Promise<WorkTree> {
  const result = await userGit(directory, env).tryRun(['rev-parse', '--show-toplevel']);
  if (result.ok) return { root: result.stdout.toString().replace(/\n$/, ''), isRepository: true };
  if (result.stderr.includes('not a git repository')) {
    return { root: directory, isRepository: false };
  }
  throw new CodeCraftError({
    code: 'repository-unreadable',
    message: `git cannot open the repository at ${directory}: ${result.stderr}`,
    remedy: "Pass the top folder of the repository's work tree as --repo-path.",
  });
}

/** The folder that a workflow's checkout step fills. It may hold any commit, or nothing. */
export async function findWorkflowCheckout(env: Environment): Promise<string | undefined> {
  return env.GITHUB_WORKSPACE ? realpath(env.GITHUB_WORKSPACE).catch(() => undefined) : undefined;
}

/** Git that trusts the one folder that the user named, whoever owns it. */
function userGit(directory: string, env: Environment): Git {
  return createGit({ cwd: directory, env, settings: [['safe.directory', directory]] });
}

/** The `.git` folder. A linked work tree has its own, not the main repository's. */
export function gitFolderOf(root: string, env: Environment): Promise<string> {
  return userGit(root, env).text(['rev-parse', '--absolute-git-dir']);
}

/** Lists the tracked and the unignored files in these folders, or everywhere if none is given. */
export async function listWorkTree(git: Git, within: readonly string[]): Promise<string[]> {
  const tracked = splitAtNul(await git.text(['ls-files', '-z', '--', ...within]));
  const untracked = await untrackedFiles(git, within, CACHES);
  return [...tracked, ...untracked.map((path) => Buffer.from(path, 'latin1').toString())];
}

/** The URL of the remote `origin`. A relative path is made absolute. */
export async function originUrl(directory: string, env: Environment): Promise<string | undefined> {
  const url = await userGit(directory, env).tryText(['remote', 'get-url', 'origin']);
  if (!url || url.includes(':')) return url?.startsWith('-') ? undefined : url;
  return resolve((await findWorkTree(directory, env)).root, url);
}

/** Ignores letter case, since on some file systems `.ENV` is the same file as `.env`. */
export async function isTracked(
  directory: string,
  name: string,
  env: Environment,
): Promise<boolean> {
  const git = createGit({
    ...userGit(directory, env).options,
    variables: { GIT_LITERAL_PATHSPECS: '0' },
  });
  const listing = await git.tryRun(['ls-files', '--', `:(icase,literal)${name}`]);
  // If git refuses to open the repository, assume that the file is tracked.
  return listing.ok ? listing.stdout.length > 0 : !listing.stderr.includes('not a git repository');
}

/** Git for the user's repository, with a temporary index and object store, to leave it as is. */
export async function openReadOnlyGit(
  { root, isRepository }: WorkTree,
  scratch: string,
  env: Environment,
): Promise<Git> {
  if (!isRepository) {
    await initBareRepository(scratch, env);
    return createGit({ cwd: root, env, variables: { GIT_DIR: scratch, GIT_WORK_TREE: root } });
  }

  const git = userGit(root, env);
  const [objects, index] = await Promise.all([gitPath(git, 'objects'), gitPath(git, 'index')]);
  const variables = {
    GIT_OBJECT_DIRECTORY: join(scratch, 'objects'),
    // Quoted, since the variable is a list and a path may hold its separator.
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
    GIT_INDEX_FILE: join(scratch, 'index'),
  };
  await mkdir(variables.GIT_OBJECT_DIRECTORY);
  await copyIndex(index, variables.GIT_INDEX_FILE);
  return createGit({ ...git.options, checkout: root, variables });
}

/**
 * Commits the work tree as it is, including untracked files. `within` limits where those are looked
 * for, and `forced` files are included even if git ignores them.
 */
export async function commitWorkTree(
  git: Git,
  within: readonly string[] = [],
  forced: readonly string[] = [],
): Promise<string> {
  const untracked = await untrackedFiles(git, within, NEVER_COMMITTED);
  const names = [
    ...untracked.map((path) => Buffer.from(`${path}\0`, 'latin1')),
    ...forced.map((path) => Buffer.from(`${path}\0`)),
  ];
  await git.text(['add', '--update']);
  if (names.length > 0) {
    await git.text(['update-index', '--add', '--replace', '-z', '--stdin'], Buffer.concat(names));
  }
  const [tree, head] = await Promise.all([
    git.text(['write-tree']),
    git.tryText(['rev-parse', '--verify', '--quiet', 'HEAD']),
  ]);
  const parent = head ? ['-p', head] : [];
  return git.text(['commit-tree', '--no-gpg-sign', '-m', 'The work tree', ...parent, tree]);
}

/** The paths are Latin-1 strings, one character per byte, because a name need not be UTF-8. */
async function untrackedFiles(
  git: Git,
  within: readonly string[],
  leftOut: readonly string[],
): Promise<string[]> {
  const excludes = leftOut.map((pattern) => `--exclude=${pattern}`);
  const listing = ['ls-files', '-z', '--others', '--exclude-standard', ...excludes];
  const paths = splitAtNul((await git.bytes([...listing, '--', ...within])).toString('latin1'));

  const virtualEnvironments = paths
    .filter((path) => posix.basename(path) === 'pyvenv.cfg')
    .map((path) => `${posix.dirname(path)}/`);
  const files = paths
    // Git lists a repository inside this one as a folder.
    .filter((path) => !path.endsWith('/'))
    .filter((path) => !virtualEnvironments.some((folder) => path.startsWith(folder)));
  if (files.length <= MAX_UNTRACKED_FILES) return files;

  throw usageError({
    code: 'too-many-files',
    message: `${git.options.cwd} holds ${files.length} files that git does not track, and the limit is ${MAX_UNTRACKED_FILES}.`,
    remedy: 'Add the folders that are not source to .gitignore, or name a smaller folder.',
  });
}

/** Copying the index keeps its file times, so git need not read every unchanged file again. */
async function copyIndex(from: string, to: string): Promise<void> {
  const original = await stat(from).catch(() => undefined);
  if (!original) return;
  await copyFile(from, to);
  // Git rechecks files as new as the index, so a fresh date would hide an edit from that second.
  const seconds = Math.floor(original.mtimeMs / 1000);
  await utimes(to, seconds, seconds);
}
