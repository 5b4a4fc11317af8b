import { CodeCraftError } from '../core/errors.js';
import type { TestRunner } from '../core/ports/tests.js';
import { installWithCache } from '../workspace/cache/install-with-cache.js';
import { type InstalledWorkspace, snapshotWorkspace } from '../workspace/working-copy.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';
import { type CachedDownloads, describeCachedDownloads } from './cached-downloads.js';
import type { Toolchain } from './toolchain.js';

export interface OpenedTool {
  /** It has the tool on PATH, with the machine's mirrors. */
  readonly workspace: Workspace;
  /** Such as `Maven 3.9.9 on Java 21.0.4`. */
  readonly description: string;
  /** Files whose tests, if they have any, its runner leaves out. */
  readonly uncollected?: readonly string[];
}

/** A tool that downloads a project's dependencies, compiles it and runs its tests. */
export interface BuildTool<Opened extends OpenedTool = OpenedTool> {
  /** Finds its programs. Unless the build scripts are code, it runs nothing of the repository. */
  open(workspace: Workspace): Promise<Opened>;
  /** Fetches all that the tests need, since they run offline. */
  download(opened: Opened): Promise<void>;
  readonly cache: CachedDownloads;
  /** Work on the project's own code that would otherwise be repeated in every run. */
  prepare?(opened: Opened): Promise<Opened>;
  openRunner(installed: InstalledWorkspace, opened: Opened): Promise<TestRunner>;
}

export function installWith<Opened extends OpenedTool>(
  tool: BuildTool<Opened>,
): Toolchain['install'] {
  return async (request, openCommandRunner) => {
    const { folder, settings } = request.project;
    const { setupCommand, testCommand } = settings;
    const opened = await tool.open(await openWorkspace(request));
    const cached = await describeCachedDownloads(tool, opened);
    await installWithCache(opened.workspace, cached, async () => {
      if (setupCommand) await opened.workspace.runSetupCommand(folder, setupCommand);
      await tool.download(opened).catch((error: unknown) => {
        // A setup command is responsible for the install, so this download may then fail.
        const isFailure = error instanceof CodeCraftError && error.code === 'install-failed';
        if (!(setupCommand && isFailure)) throw error;
      });
    });
    const prepared = (await tool.prepare?.(opened)) ?? opened;

    const installed = await snapshotWorkspace(prepared.workspace);
    const runner = testCommand
      ? await openCommandRunner(installed, testCommand)
      : await tool.openRunner(installed, prepared);
    return { kind: 'ready', runner, uncollected: prepared.uncollected };
  };
}
