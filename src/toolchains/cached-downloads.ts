import { join } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { CachedInstall } from '../workspace/cache/cached-install.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';

/** What a build tool keeps in the dependency cache. It checks for its downloads in every run. */
export interface CachedDownloads {
  readonly name: string;
  /** The dependency files among the repository's. With none, nothing is cached. */
  selectFiles(paths: readonly string[], folder: string): string[];
  /** Whether the files fix every version. */
  isLocked(paths: readonly string[]): boolean;
  /** The machine's mirrors. */
  readSettings?(env: Environment): Promise<unknown>;
  /** Relative to the sandbox's download cache. */
  readonly folders: readonly string[];
  /** Steps around the download, in the sandbox that has no sources. */
  beforeDownload?(workspace: Workspace): Promise<unknown>;
  afterDownload?(workspace: Workspace): Promise<unknown>;
}

/** The part of `BuildTool` that is needed here. */
interface Downloader<Opened> {
  readonly cache: CachedDownloads;
  open(workspace: Workspace): Promise<Opened>;
  download(opened: Opened): Promise<void>;
}

export async function describeCachedDownloads<
  Opened extends { readonly workspace: Workspace; readonly description: string },
>(tool: Downloader<Opened>, opened: Opened): Promise<CachedInstall> {
  const { cache: downloads } = tool;
  const { head, project, env } = opened.workspace.request;
  const select = (paths: readonly string[]) =>
    downloads.selectFiles(paths, project.workspace ?? project.folder);
  return {
    name: downloads.name,
    key: [opened.description, await downloads.readSettings?.(env)],
    isLocked: downloads.isLocked(select(await head.paths())),
    holdsOnlyDownloads: true,
    selectFiles: async (snapshot) => select(await snapshot.paths()),
    async fill(request) {
      const fresh = await tool.open(await openWorkspace(request));
      const { workspace } = fresh;
      await downloads.beforeDownload?.(workspace);
      // A build may fail for lack of sources, and what it has downloaded is still of use.
      const isPartial = await tool.download(fresh).then(
        () => false,
        (error: unknown) => {
          if (error instanceof CodeCraftError && error.code === 'install-failed') return true;
          throw error;
        },
      );
      await downloads.afterDownload?.(workspace);
      const folders = downloads.folders.map((name) => join(workspace.caches, name));
      return { workspace, folders, isPartial };
    },
  };
}
