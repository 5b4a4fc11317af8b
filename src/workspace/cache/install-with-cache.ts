import { rm } from 'node:fs/promises';
import { CodeCraftError, explain } from '../../core/errors.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { DiskLimitError, type Sandbox } from '../../core/ports/sandbox.js';
import type { Snapshot } from '../../core/records/change.js';
import type { DependencyCacheOptions } from '../install-request.js';
import { addSamePackages, listAddedPackages } from '../tools/system-packages.js';
import type { Workspace } from '../workspace.js';
import { packFolders, prepareUnpacking } from './archive.js';
import type { CachedInstall } from './cached-install.js';
import { type EntryInputs, readEntryInputs } from './entry-key.js';
import { type EntryRecord, EntryStore } from './entry-store.js';

interface CacheContext {
  readonly workspace: Workspace;
  readonly cached: CachedInstall;
  readonly options: DependencyCacheOptions;
  readonly store: EntryStore;
}

/** How much was restored. `some` follows a fill in which a download or a build failed. */
type RestoredAmount = 'all' | 'some' | 'none';

type Installer<Result> = (workspace: Workspace, restored: RestoredAmount) => Promise<Result>;

interface RestoredEntry extends EntryRecord {
  undo(): Promise<void>;
}

/** Each entry is downloaded afresh, so a large monorepo gets its entries over several runs. */
const MAX_FILLS = 2;

/** For each sandbox, the names of the entries that were made for it, and restored into it. */
const usageOf = memoizeWeakly((_: Sandbox) => ({
  filled: [] as string[],
  restored: new Set<string>(),
}));

/**
 * Restores the project's third-party packages, and runs `install` on top of them. If that throws,
 * they are removed and it runs again. Nothing is ever saved from this workspace's sandbox.
 */
export async function installWithCache<Result>(
  workspace: Workspace,
  cached: CachedInstall,
  install: Installer<Result>,
): Promise<Result> {
  const start = performance.now();
  const result = await restoreAndInstall(workspace, cached, install);
  const elapsedMs = Math.round(performance.now() - start);
  workspace.request.log.debug(`The ${cached.name} dependencies took ${elapsedMs} ms`);
  return result;
}

async function restoreAndInstall<Result>(
  workspace: Workspace,
  cached: CachedInstall,
  install: Installer<Result>,
): Promise<Result> {
  const { dependencyCache: options, log } = workspace.request;
  if (!options) return install(workspace, 'none');
  const store = new EntryStore(options.folder, options.maxBytes);
  const restored = await restore({ workspace, cached, options, store }).catch((error: unknown) => {
    if (error instanceof DiskLimitError) throw error;
    log.warn(`The dependency cache could not be used. ${explain(error)}`);
  });
  if (!restored) return install(workspace, 'none');

  let firstError: CodeCraftError;
  try {
    const prepared = await addSamePackages(workspace, restored.systemPackages ?? []);
    return await install(prepared, restored.isPartial ? 'some' : 'all');
  } catch (error) {
    if (!(error instanceof CodeCraftError) || error.code !== 'install-failed') throw error;
    firstError = error;
  }
  log.info('The install failed with cached dependencies, so it is tried without them.');
  await restored.undo();
  const result = await install(workspace, 'none').catch((error: unknown) => {
    // The second error may only be about what the first attempt left behind.
    throw error instanceof CodeCraftError && error.code === 'install-failed' ? firstError : error;
  });
  // Only now is it known that the entry was at fault, and not the change.
  if (!options.isReadOnly) await store.drop(restored.key);
  return result;
}

async function restore(context: CacheContext): Promise<RestoredEntry | undefined> {
  const { workspace, cached, store } = context;
  const { head, base = head, sandbox, log } = workspace.request;
  const usage = usageOf(sandbox);
  // The sandbox's projects share their downloads, so a second entry would mostly repeat the first.
  if (cached.holdsOnlyDownloads && usage.restored.has(cached.name)) return undefined;

  const [own, trusted] = await Promise.all([
    readEntryInputs(workspace, cached, head),
    readEntryInputs(workspace, cached, base),
  ]);
  const isUnchanged =
    own.key === trusted.key ||
    (await editsKeepInstall(cached, new Set([...own.paths, ...trusted.paths]), base, head));
  const { key, paths } = cached.holdsOnlyDownloads || isUnchanged ? trusted : own;
  if (paths.length === 0) return undefined;

  const { archive, unpack, undo } = prepareUnpacking(workspace);
  await context.options.restore?.();
  let record = await store.read(key, archive);
  const fills = usage.filled.filter((name) => name === cached.name).length;
  if (!record && isUnchanged && fills < MAX_FILLS && !context.options.isReadOnly) {
    usage.filled.push(cached.name);
    await fillEntry(context, trusted);
    record = await store.read(key, archive);
  }
  if (!record?.sha256) return undefined;

  try {
    await unpack();
  } catch (error) {
    await undo().catch(() => {});
    throw error;
  } finally {
    await rm(archive);
  }
  usage.restored.add(cached.name);
  log.debug(`Restored ${key}`);
  return { ...record, undo };
}

async function editsKeepInstall(
  { keepsInstall }: CachedInstall,
  paths: ReadonlySet<string>,
  base: Snapshot,
  head: Snapshot,
): Promise<boolean> {
  if (!keepsInstall) return false;
  for (const path of paths) {
    const [before, after] = await Promise.all([base.digest([path]), head.digest([path])]);
    if (before !== after && !(await keepsInstall(path, base, head))) return false;
  }
  return true;
}

/** Makes an entry in a sandbox of its own, which gets nothing that the key does not cover. */
async function fillEntry(
  { workspace: { request }, cached, options, store }: CacheContext,
  { key, paths, details }: EntryInputs,
): Promise<void> {
  const { toolbox, cacheDir, env, deadline } = request;
  await store.checkWritable();
  const sandbox = await request.sandbox.openAnother();
  // The install that follows gives the same warnings again, if they matter.
  const log = { ...request.log, warn: request.log.debug };
  try {
    const { workspace, folders, isPartial } = await cached.fill({
      ...details,
      toolbox,
      cacheDir,
      env,
      deadline,
      log,
      sandbox,
      head: await (request.base ?? request.head).only(paths),
      access: { network: 'loopback', variables: {} },
    });
    await store.write(key, {
      archive: await packFolders(workspace, folders),
      expires: isPartial || !cached.isLocked,
      isPartial,
      systemPackages: listAddedPackages(sandbox),
    });
    log.debug(`Saved ${key}`);
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    log.debug(`The dependencies cannot be cached. ${error.message}`);
    // An empty entry spares the next runs the same failure. A timeout or a missing tool may pass.
    const willRecur = error.code === 'install-failed' && !options.signal?.aborted;
    if (willRecur) await store.write(key, { expires: true });
  } finally {
    await sandbox.dispose();
  }
}
