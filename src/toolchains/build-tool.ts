import { basename, join } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { TestRunner } from '../core/ports/tests.js';
import type { CachedInstall } from '../workspace/cache/cached-install.js';
import { installWithCache } from '../workspace/cache/install-with-cache.js';
import { openScriptRunner } from '../workspace/run-script.js';
import { type InstalledWorkspace, snapshotWorkspace } from '../workspace/working-copy.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';
import type { CheckDefinition } from './checks/definition.js';
import { openChecks } from './checks/open-checks.js';
import { planChecks } from './checks/plan-checks.js';
import type { Toolchain } from './toolchain.js';

export interface OpenedTool {
  /** It has the tool on PATH, with the machine's mirrors. */
  readonly workspace: Workspace;
  /** Such as `Maven 3.9.9 on Java 21.0.4`. */
  readonly description: string;
  /** Files whose tests, if they have any, its runner leaves out. */
  readonly uncollected?: readonly string[];
}

/** What a build tool keeps in the dependency cache. It checks for its downloads in every run. */
export interface CachedDownloads {
  readonly name: string;
  /** The dependency files among the repository's. With none, nothing is cached. */
  selectFiles(paths: readonly string[], folder: string): string[];
  /** Set if versions are fixed only by a file of this name. */
  readonly lockFile?: string;
  /** The machine's mirrors. */
  readSettings?(env: Environment): Promise<unknown>;
  /** Relative to the sandbox's download cache. */
  readonly folders: readonly string[];
  /** Steps around the download, in the sandbox that has no sources. */
  beforeDownload?(workspace: Workspace): Promise<unknown>;
  afterDownload?(workspace: Workspace): Promise<unknown>;
}

/** A tool that downloads a project's dependencies, compiles it and runs its tests. */
interface BuildTool<Opened extends OpenedTool> {
  /** Finds its programs. Unless the build scripts are code, it runs nothing of the repository. */
  open(workspace: Workspace): Promise<Opened>;
  /** Fetches all that the tests need, since they run offline. It may find that they need another JDK. */
  download(opened: Opened): Promise<Opened>;
  readonly cache: CachedDownloads;
  /** Work after the download, such as compiling what every run would otherwise compile again. */
  prepare?(opened: Opened): Promise<Opened>;
  openRunner(installed: InstalledWorkspace, opened: Opened): Promise<TestRunner>;
  readonly checks?: readonly CheckDefinition[];
}

export function installWith<Opened extends OpenedTool>(
  tool: BuildTool<Opened>,
): Toolchain['install'] {
  return async (request, openCommandRunner) => {
    const { folder, settings } = request.project;
    const { setupCommand, testCommand } = settings;
    const opened = await tool.open(await openWorkspace(request));
    const cached = await describeCachedDownloads(tool, opened);
    const downloaded = await installWithCache(opened.workspace, cached, async () => {
      if (!setupCommand) return tool.download(opened);
      await opened.workspace.runSetupCommand(folder, setupCommand);
      // A setup command is responsible for the install, so this download may then fail.
      return (await unlessFailed(tool.download(opened))) ?? opened;
    });
    const prepared = (await tool.prepare?.(downloaded)) ?? downloaded;

    const installed = await snapshotWorkspace(prepared.workspace);
    const runner = testCommand
      ? await openCommandRunner(installed, testCommand)
      : await tool.openRunner(installed, prepared);
    return {
      kind: 'ready',
      runner,
      runScript: openScriptRunner(installed),
      checks: await openChecks(await planChecks(request, tool.checks ?? []), {
        installed,
        workspace: prepared.workspace,
      }),
      uncollected: prepared.uncollected,
    };
  };
}

async function describeCachedDownloads<Opened extends OpenedTool>(
  tool: BuildTool<Opened>,
  opened: Opened,
): Promise<CachedInstall> {
  const { cache } = tool;
  const { head, project, env } = opened.workspace.request;
  const select = (paths: readonly string[]) =>
    cache.selectFiles(paths, project.workspace ?? project.folder);
  const names = select(await head.paths()).map((path) => basename(path));
  return {
    name: cache.name,
    key: [opened.description, await cache.readSettings?.(env)],
    isLocked: !cache.lockFile || names.includes(cache.lockFile),
    holdsOnlyDownloads: true,
    selectFiles: async (snapshot) => select(await snapshot.paths()),
    async fill(request) {
      const fresh = await tool.open(await openWorkspace(request));
      const { workspace } = fresh;
      await cache.beforeDownload?.(workspace);
      // A build may fail for lack of sources, and what it has downloaded is still of use.
      const isPartial = !(await unlessFailed(tool.download(fresh)));
      await cache.afterDownload?.(workspace);
      const folders = cache.folders.map((name) => join(workspace.caches, name));
      return { workspace, folders, isPartial };
    },
  };
}

/** Any error but a failed install, such as a timeout, is still thrown. */
function unlessFailed<Opened>(download: Promise<Opened>): Promise<Opened | undefined> {
  return download.catch((error: unknown) => {
    if (error instanceof CodeCraftError && error.code === 'install-failed') return undefined;
    throw error;
  });
}
