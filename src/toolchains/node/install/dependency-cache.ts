import { join } from 'node:path';
import { CodeCraftError } from '../../../core/errors.js';
import { splitLines } from '../../../core/text/lines.js';
import type { CachedInstall, FilledFolders } from '../../../workspace/cache/cached-install.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { LOCK_FILES, listDependencyFiles } from './dependency-files.js';
import { type DependencyBuild, runDependencyScripts } from './dependency-scripts.js';
import { asOfCommit, fetchPackages, installProgram, memberFolders } from './fetch-packages.js';
import { openNodeWorkspace } from './open-workspace.js';
import type { PackageManager } from './package-managers.js';
import { readRegistrySettings } from './registry-settings.js';

export interface PackagesInstall {
  readonly root: string;
  readonly manager: PackageManager;
  readonly nodeVersion: string;
  /** False if the project's settings turn install scripts off. */
  readonly runsScripts: boolean;
}

/** Common packages whose install script only checks or fetches their own files, or prints a notice. */
const SELF_CONTAINED =
  /^(esbuild|core-js(-pure)?|es5-ext|nodemon|protobufjs|sharp|unrs-resolver|workerd|@(swc\/core|biomejs\/biome|tailwindcss\/oxide|nestjs\/core))$/;
const FIND_INSTALLED = ['find', '.', '-name', 'node_modules', '-prune', '-print'] as const;

/** Other install scripts run after every restore, since some read the project, as Prisma's does. */
export function isCachedBuild({ name, isNative }: DependencyBuild): boolean {
  return isNative || SELF_CONTAINED.test(name);
}

/** An entry holds the package manager and every `node_modules`, with native packages built. */
export async function describeCachedPackages(
  request: InstallRequest,
  install: PackagesInstall,
): Promise<CachedInstall> {
  const { root, manager: own } = install;
  const manager = own.locked ? own : { ...own, unlocked: await asOfCommit(request, own) };
  const dated = { ...install, manager };
  return {
    name: manager.name,
    key: [dated, [...(await readRegistrySettings(request.env))]],
    isLocked: manager.locked !== undefined,
    holdsOnlyDownloads: false,
    project: { id: `node:${root}`, kind: 'node', folder: root, dependsOn: [], settings: {} },
    selectFiles: async (snapshot) => (await listDependencyFiles(snapshot, root)).paths,
    fill: (fresh) => fill(fresh, dated),
  };
}

/** Does what the package manager does outside `node_modules`. */
export async function finishRestore(workspace: Workspace, root: string): Promise<void> {
  const { programs } = await listDependencyFiles(workspace.request.head, root);
  if (programs.length > 0) await workspace.install('', ['chmod', '+x', '--', ...programs]);
}

async function fill(
  request: InstallRequest,
  { root, manager, runsScripts }: PackagesInstall,
): Promise<FilledFolders> {
  // A build that fails is reported only as a warning.
  let isPartial = false;
  const warn = (text: string) => {
    isPartial = true;
    request.log.debug(text);
  };
  const opened = await openNodeWorkspace({ ...request, log: { ...request.log, warn } });
  const workspace = opened.workspace.extend({ variables: manager.variables });
  if (manager.package) await installProgram(workspace, manager.name, manager.package);
  if (!(await fetchPackages(workspace, root, manager)).isExact) {
    const message = 'The lock file cannot be installed as it is.';
    throw new CodeCraftError({ code: 'install-failed', message, remedy: '' });
  }
  if (runsScripts) {
    const isWanted = (build: DependencyBuild) =>
      isCachedBuild(build) && (manager.builds?.(build.name) ?? true);
    await runDependencyScripts(workspace, memberFolders(request, root), isWanted);
  }

  const { layout } = workspace;
  const installed = splitLines((await workspace.install('', FIND_INSTALLED)).output);
  // The manager's `run` reads its state, and the lock file that it wrote if there was none.
  const state = ['.yarn/install-state.gz', ...(manager.locked ? [] : LOCK_FILES)];
  const paths = [...installed, ...state.map((name) => join(root, name))];
  const folders = [layout.packagesFolder, ...paths.map((path) => join(layout.root, path))];
  return { workspace, folders, isPartial };
}
