import { lstat, realpath } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { usageError } from '../../core/errors.js';
import { isWithin } from '../../core/paths/relative-paths.js';
import type { Environment } from '../../core/ports/environment.js';
import {
  type Checkpoint,
  type Differences,
  isSameFile,
  type Restoration,
  type SavedFile,
  type Saving,
} from '../../core/records/checkpoint.js';
import { withScratchFolder } from '../../git/scratch-folder.js';
import { findWorkTree, listWorkTree, openReadOnlyGit } from '../../git/work-tree.js';
import { resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { diffContents } from '../../store/checkpoints/diff.js';
import { chooseCheckpoint, isSafeName, readHistory } from '../../store/checkpoints/history.js';
import { withLock } from '../../store/checkpoints/lock.js';
import { type CheckpointStore, findCheckpointStore } from '../../store/checkpoints/repository.js';
import { loadSavedContents, pathsOf, restoreCheckpoint } from '../../store/checkpoints/restore.js';
import { readContents, saveCheckpoint } from '../../store/checkpoints/save.js';
import type { CheckpointOptions } from '../options.js';

type ScopeOptions = CheckpointOptions & { readonly env: Environment };

/** The checkpoint store, and the selected paths relative to its root. The root itself is `''`. */
interface CheckpointScope {
  readonly store: CheckpointStore;
  readonly paths: readonly string[];
}

export async function createCheckpoint(
  options: ScopeOptions & { label?: string },
): Promise<Saving> {
  const scope = await openScope(options);
  return withLock(scope.store, () => saveScope(scope, options.label ?? ''));
}

async function saveScope({ store, paths }: CheckpointScope, label: string): Promise<Saving> {
  const files: string[] = [];
  const folders: string[] = [];
  for (const path of paths.length > 0 ? paths : ['']) {
    const stats = await lstat(join(store.root, path)).catch(() => undefined);
    if (!stats)
      throw badPath(`There is no file or folder ${path} in ${store.root}.`, 'Check its spelling.');
    (stats.isDirectory() ? folders : files).push(path);
  }
  const listed = await listFiles(store, folders);
  const empty = folders.find((folder) => !listed.some((path) => isWithin(folder, path)));
  if (empty !== undefined) {
    const remedy =
      'A file that git ignores, or that is in another repository, is saved only if you name it.';
    throw badPath(`There is nothing to save in ${empty || 'this folder'}.`, remedy);
  }
  return saveCheckpoint(store, [...files, ...listed], label, folders);
}

/** Lists checkpoints newest first. With paths, lists only those in which one of them changed. */
export async function listCheckpoints(options: ScopeOptions): Promise<Checkpoint[]> {
  const { store, paths } = await openScope(options);
  const all = await readHistory(store);
  if (paths.length === 0) return all.reverse();

  const known = new Map<string, SavedFile>();
  const versions = all.flatMap((each) => {
    const files = filesWithin(paths, each).filter(
      (file) => !isSameFile(file, known.get(file.path)),
    );
    for (const file of files) known.set(file.path, file);
    return files.length > 0 ? { ...each, files } : [];
  });
  return versions.reverse();
}

/** Compares a checkpoint with the work tree or, with `to`, with another checkpoint. */
export async function diffCheckpoint(
  options: ScopeOptions & { id?: number; to?: number },
): Promise<Differences> {
  const { store, paths } = await openScope(options);
  const all = await readHistory(store);
  const from = selectCheckpoint(all, options.id, paths);
  const { to } = options;
  const later = to === undefined ? undefined : selectCheckpoint(all, to, []);
  const laterPaths = later ? pathsOf(later.files) : await listFiles(store, from.folders);
  const before = filesWithin(paths, withAbsentPaths(from, laterPaths));
  const after = later
    ? await loadSavedContents(store, filesWithin(paths, withAbsentPaths(later, pathsOf(before))))
    : await readContents(store.root, pathsOf(before));
  return { from: from.id, to, files: diffContents(await loadSavedContents(store, before), after) };
}

/** Marks as absent the paths that the checkpoint would have saved if they had existed. */
function withAbsentPaths(checkpoint: Checkpoint, paths: readonly string[]): Checkpoint {
  const known = new Set(pathsOf(checkpoint.files));
  const absent = paths
    .filter((path) => !known.has(path) && checkpoint.folders.some((it) => isWithin(it, path)))
    .map((path): SavedFile => ({ path, kind: 'absent' }));
  return { ...checkpoint, files: [...checkpoint.files, ...absent] };
}

export async function restoreFiles(options: ScopeOptions & { id?: number }): Promise<Restoration> {
  const { store, paths } = await openScope(options);
  return withLock(store, async () =>
    restoreCheckpoint(store, selectCheckpoint(await readHistory(store), options.id, paths)),
  );
}

/** Narrows a checkpoint to the paths. With no id, takes the latest that holds one of them. */
function selectCheckpoint(
  all: Checkpoint[],
  id: number | undefined,
  paths: readonly string[],
): Checkpoint {
  const latestMatch = all.findLast((each) => filesWithin(paths, each).length > 0);
  const chosen = chooseCheckpoint(all, id ?? latestMatch?.id);
  const missing = paths.find((path) => filesWithin([path], chosen).length === 0);
  if (missing === undefined) return { ...chosen, files: filesWithin(paths, chosen) };
  const message = `Checkpoint ${chosen.id} does not hold ${missing}.`;
  throw badPath(message, `\`codecraft history ${missing}\` lists those that do.`);
}

function filesWithin(paths: readonly string[], { files }: Checkpoint): readonly SavedFile[] {
  if (paths.length === 0) return files;
  return files.filter((file) => paths.some((path) => isWithin(path, file.path)));
}

async function openScope(options: ScopeOptions): Promise<CheckpointScope> {
  const directory = await resolveDirectory(options.repoPath);
  const store = await findCheckpointStore(directory, options.env);
  const paths: string[] = [];
  for (const name of options.paths ?? []) {
    // Only the parent is resolved, because the file itself may be a symlink or may be deleted.
    const given = resolve(directory, name);
    const folder = await realpath(dirname(given)).catch(() => dirname(given));
    const path = relative(store.root, join(folder, basename(given)));
    if (path !== '' && !path.split('/').every(isSafeName)) {
      throw badPath(`${name} is not in the work tree ${store.root}.`, 'Pass --repo-path.');
    }
    paths.push(path);
  }
  // Outside git, the default is this folder alone, because its siblings may be unrelated.
  const isBelowRoot = !store.isRepository && directory !== store.root;
  if (paths.length === 0 && isBelowRoot) paths.push(relative(store.root, directory));
  return { store, paths };
}

async function listFiles(
  { root, git }: CheckpointStore,
  folders: readonly string[],
): Promise<string[]> {
  if (folders.length === 0) return [];
  const { env } = git.options;
  const workTree = await findWorkTree(root, env);
  const named = folders.map((folder) => folder || '.');
  const listed = await withScratchFolder(async (scratch) =>
    listWorkTree(await openReadOnlyGit(workTree, scratch, env), named),
  );
  return listed.filter((path) => path.split('/').every(isSafeName));
}

function badPath(message: string, remedy: string): Error {
  return usageError({ code: 'path-not-found', message, remedy });
}
