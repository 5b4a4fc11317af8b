import { rm } from 'node:fs/promises';
import { CodeCraftError, explain } from '../../core/errors.js';
import { DiskLimitError } from '../../core/ports/sandbox.js';
import type { DependencyCacheOptions } from '../install-request.js';
import type { Workspace } from '../workspace.js';
import { packFolders, prepareUnpacking } from './archive.js';
import type { CachedInstall } from './cached-install.js';
import { type EntryInputs, readEntryInputs } from './entry-key.js';
import { EntryStore } from './entry-store.js';

interface CacheContext {
  readonly workspace: Workspace;
  readonly cached: CachedInstall;
  readonly options: DependencyCacheOptions;
  readonly store: EntryStore;
}

interface RestoredEntry {
  readonly key: string;
  undo(): Promise<void>;
}

/**
 * Restores the project's third-party packages, and runs `install` on top of them. If that throws,
 * they are removed and it runs again. Nothing is ever saved from this workspace's sandbox.
 */
export async function installWithCache<Result>(
  workspace: Workspace,
  cached: CachedInstall,
  install: (isRestored: boolean) => Promise<Result>,
): Promise<Result> {
  const { dependencyCache: options, log } = workspace.request;
  if (!options) return install(false);
  const store = new EntryStore(options.folder, options.maxBytes);
  const restored = await restore({ workspace, cached, options, store }).catch((error: unknown) => {
    if (error instanceof DiskLimitError) throw error;
    log.warn(`The dependency cache could not be used. ${explain(error)}`);
  });
  if (!restored) return install(false);

  try {
    return await install(true);
  } catch (error) {
    if (!(error instanceof CodeCraftError) || error.code !== 'install-failed') throw error;
    log.info('The install failed with cached dependencies, so it is tried without them.');
  }
  await restored.undo();
  const result = await install(false);
  // Only now is it known that the entry was at fault, and not the change.
  await store.drop(restored.key);
  return result;
}

async function restore(context: CacheContext): Promise<RestoredEntry | undefined> {
  const { workspace, cached, store } = context;
  const { head, base = head, log } = workspace.request;
  const [own, trusted] = await Promise.all([
    readEntryInputs(workspace, cached, head),
    readEntryInputs(workspace, cached, base),
  ]);
  const isUnchanged = own.key === trusted.key;
  const { key, paths } = cached.holdsOnlyDownloads ? trusted : own;
  if (paths.length === 0) return undefined;

  const { archive, unpack, undo } = prepareUnpacking(workspace);
  let state = await store.read(key, archive);
  if (state === 'missing' && isUnchanged) {
    await fillEntry(context, trusted);
    state = await store.read(key, archive);
  }
  if (state !== 'found') return undefined;

  try {
    await unpack();
  } catch (error) {
    await undo().catch(() => {});
    throw error;
  } finally {
    await rm(archive);
  }
  log.debug(`Restored ${key}`);
  return { key, undo };
}

/** Makes an entry in a sandbox of its own, which gets nothing that the key does not cover. */
async function fillEntry(
  { workspace: { request }, cached, options, store }: CacheContext,
  { key, paths, details }: EntryInputs,
): Promise<void> {
  const { toolbox, cacheDir, env, deadline } = request;
  const opening = await options.openSandbox();
  if (opening.kind !== 'ready') return;
  const { sandbox } = opening;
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
    const archive = await packFolders(workspace, folders);
    await store.write(key, { archive, expires: isPartial || !cached.isLocked });
    log.debug(`Saved ${key}`);
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    log.debug(`The dependencies cannot be cached. ${error.message}`);
    // An empty entry spares the next runs the same failure.
    if (!options.signal?.aborted) await store.write(key, { expires: true });
  } finally {
    await sandbox.dispose();
  }
}
