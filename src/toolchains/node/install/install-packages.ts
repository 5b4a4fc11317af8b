import { existsSync } from 'node:fs';
import { pathsIn } from '../../../core/paths/relative-paths.js';
import type { Project } from '../../../core/records/project.js';
import { installWithCache } from '../../../workspace/cache/install-with-cache.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import { readSnapshotText } from '../../../workspace/read-text.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { type PackageJson, readManifest } from '../manifest.js';
import { readTestScript } from '../test-script/read-test-script.js';
import { stepsOfScript, stepsOfShell } from '../test-script/script-steps.js';
import {
  describeCachedPackages,
  finishRestore,
  isCachedBuild,
  type PackagesInstall,
} from './dependency-cache.js';
import { type DependencyBuild, runDependencyScripts } from './dependency-scripts.js';
import { addEmbeddedServers } from './embedded-servers.js';
import {
  type FetchedPackages,
  fetchPackages,
  installProgram,
  memberFolders,
} from './fetch-packages.js';
import { openNodeWorkspace } from './open-workspace.js';
import { runOwnScripts } from './own-scripts.js';
import { bunPackage, chooseManager } from './package-managers.js';

const MANIFESTS = ['package.json', 'pnpm-workspace.yaml'];
const BUILD_SCRIPTS = ['build', 'compile', 'prepare', 'postinstall'];
const RUNS_BUN = /(^|[\s;&|("'])bunx? /;

/** `owner` is the project whose `setup-command` replaces the install. */
export async function installInWorkspace(request: InstallRequest, root: string, owner?: Project) {
  const { head } = request;
  const opened = await openNodeWorkspace(request);
  const manager = await chooseManager(request, root);
  const folders = memberFolders(request, root);
  const manifests = await Promise.all(folders.map((folder) => readManifest(head, folder)));
  const prepared = opened.workspace.extend({ variables: manager.variables });
  let workspace = await addEmbeddedServers(prepared, manifests);

  const setupCommand = owner?.settings.setupCommand;
  const hasManifest = pathsIn(root, await head.paths()).some((path) => MANIFESTS.includes(path));
  const settings = await readSnapshotText(head, root, '.npmrc');
  const runsScripts = !/^\s*ignore-scripts\s*=\s*true/m.test(settings);
  const isDetected = hasManifest && !setupCommand;
  const install = { root, manager, runsScripts, nodeVersion: opened.nodeVersion };
  let fetched: FetchedPackages | undefined;
  if (isDetected) ({ workspace, fetched } = await installDependencies(workspace, install));
  else if (manager.package) await installProgram(workspace, manager.name, manager.package);

  if (manager.name !== 'bun' && needsBun(request, manifests, setupCommand)) {
    await installProgram(workspace, 'Bun', bunPackage(request.recipe));
  }
  if (setupCommand) await workspace.runSetupCommand(owner.folder, setupCommand);
  const postponed =
    isDetected && runsScripts ? await runOwnScripts(workspace, root, manager) : undefined;

  const { layout } = workspace;
  if (existsSync(layout.packagesFolder)) await layout.makeReadOnly(layout.packagesFolder);
  const notes = { missingPackages: fetched?.missingPackages, gaps: fetched?.gaps };
  return { workspace, nodeVersion: opened.nodeVersion, manager: manager.name, postponed, notes };
}

/** Installs the package manager and the third-party packages. */
async function installDependencies(start: Workspace, install: PackagesInstall) {
  const { root, manager, runsScripts } = install;
  const cached = await describeCachedPackages(start.request, install);
  return installWithCache(start, cached, async (workspace, restored) => {
    let fetched: FetchedPackages | undefined;
    if (restored === 'none') {
      if (manager.package) await installProgram(workspace, manager.name, manager.package);
      fetched = await fetchPackages(workspace, root, manager);
    } else {
      await finishRestore(workspace, root);
    }
    if (!runsScripts) return { workspace, fetched };
    const isWanted = (build: DependencyBuild) =>
      !(restored === 'all' && isCachedBuild(build)) && (manager.builds?.(build.name) ?? true);
    const folders = memberFolders(workspace.request, root);
    return { workspace: await runDependencyScripts(workspace, folders, isWanted), fetched };
  });
}

/** Many packages also have scripts for Bun that no test run reaches. */
function needsBun(
  { recipe, project }: InstallRequest,
  manifests: readonly PackageJson[],
  setupCommand = '',
): boolean {
  const { testCommand = '' } = project.settings;
  const commands = [setupCommand, testCommand, ...recipe.setupCommands.map(({ shell }) => shell)];
  const steps = manifests.flatMap((manifest) => [
    ...readTestScript(manifest, project.folder, recipe.testCommands).steps,
    ...commands.flatMap((text) => stepsOfShell(manifest.scripts, text, '')),
    ...BUILD_SCRIPTS.flatMap((name) => stepsOfScript(manifest.scripts, name, '')),
  ]);
  const scripts = manifests.flatMap(({ scripts }) => BUILD_SCRIPTS.map((name) => scripts[name]));
  const shells = steps.map((step) => ('shell' in step ? step.shell : undefined));
  return [...commands, ...scripts, ...shells].some((text) => RUNS_BUN.test(text ?? ''));
}
