import { join } from 'node:path';
import type { CodeCraftError } from '../../core/errors.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { Snapshot } from '../../core/records/change.js';
import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import { pathsIn } from '../../workspace/folders.js';
import { installError } from '../../workspace/install-error.js';
import type { InstalledWorkspace } from '../../workspace/working-copy.js';
import {
  extendEnvironment,
  openWorkspace,
  runInstaller,
  runInstallerOrThrow,
  runSetupCommand,
  snapshotWorkspace,
  type Workspace,
} from '../../workspace/workspace.js';
import { openCommandRunner } from '../command/runner.js';
import { findTestFiles } from '../discovery/test-files.js';
import type { Installation, InstallRequest } from '../install.js';
import {
  type NodeBuildStep,
  planBuilds,
  programFolders,
  readTestSettings,
  runBuilds,
} from './builds.js';
import { isScript, ownFiles } from './files.js';
import { installWithoutOwnScripts } from './install-scripts.js';
import { chooseManager, type PackageManager } from './managers.js';
import { readManifest } from './manifest.js';
import { runsOtherTests } from './other-runners.js';
import { copyReporters, openNodeRunner } from './runner.js';
import { readTestScript, type TestScript } from './script.js';
import { prepareManagers } from './settings.js';

interface Packages {
  readonly tree: InstalledWorkspace;
  readonly nodeVersion: string;
  readonly manager: string;
  readonly postponed?: PostponedScripts;
}

/** The project's own install scripts, if they failed the install. Every test run starts with them. */
interface PostponedScripts {
  readonly builds: readonly NodeBuildStep[];
  readonly error: CodeCraftError;
}

const NODE: ToolchainProgram = {
  title: 'Node',
  name: 'node',
  versionArgument: '--version',
  version: /^v(\d\S+)/m,
  markerPath: 'lib/node_modules',
  // Conda's build has an OpenSSL of its own.
  readablePaths: ['bin', 'include', 'lib', 'ssl/openssl.cnf', 'ssl/cert.pem', 'ssl/cacert.pem'],
};

const PLAIN_VITEST = /^[^&]*&& vitest "\$@"$/;
const MANIFESTS = ['package.json', 'pnpm-workspace.yaml'];

/** A workspace is installed whole, so its members share the install that the first one made. */
const installs = new WeakMap<Sandbox, Map<string, Promise<Packages>>>();

export async function installNode(installRequest: InstallRequest): Promise<Installation> {
  const { folder, settings } = installRequest.project;
  if (settings.testCommand) {
    const { tree: installed, manager, postponed } = await installOnce(installRequest);
    const builds = [...(postponed?.builds ?? []), ...(await planBuilds(installRequest, manager))];
    const runner = await openCommandRunner(installRequest, installed, settings.testCommand, {
      path: programFolders(installed.layout.root, folder),
      build: (copy) => runBuilds(copy, builds),
    });
    return { kind: 'ready', runner };
  }

  const start = await findScript(installRequest);
  if (!start) return withoutSuite(installRequest);
  const { tree: installed, nodeVersion, manager, postponed } = await installOnce(installRequest);
  const suite = { ...start, folder, nodeVersion };
  const builds = [
    ...(postponed?.builds ?? []),
    ...(await planBuilds(installRequest, manager, suite)),
  ];
  return { kind: 'ready', runner: await openNodeRunner(installRequest, installed, suite, builds) };
}

/** A member with no way of its own to run its tests is tested from its workspace's root. */
async function findScript({ head, project }: InstallRequest) {
  const { folder, workspace } = project;
  const manifest = await readManifest(head, folder);
  const own = readTestScript(manifest, folder);
  if (own.steps.length > 0 && !(await isProjectOfRoot(head, own, workspace))) {
    return { script: own, startFolder: folder };
  }
  if (workspace === undefined || runsOtherTests(manifest)) return undefined;
  const { steps, unsupported } = readTestScript(await readManifest(head, workspace), workspace);
  if (steps.length === 0) return undefined;
  const script = { steps, unsupported: [...own.unsupported, ...unsupported] };
  return { script, startFolder: workspace };
}

/** A member that only says `vitest` is one of the root's Vitest projects, and may not start alone. */
async function isProjectOfRoot(head: Snapshot, own: TestScript, workspace: string | undefined) {
  if (workspace === undefined) return false;
  const root = await readManifest(head, workspace);
  const isPlain = ({ steps, unsupported }: TestScript) =>
    unsupported.length === 0 &&
    steps.length === 1 &&
    steps.every(
      (step) =>
        step.kind === 'test' &&
        PLAIN_VITEST.test(step.shell) &&
        /^(-*run)?$/.test(step.words.join()),
    );
  const settings = await readTestSettings(head, workspace, await head.paths());
  return (
    /\bvitest\b/.test(root.scripts.test ?? '') &&
    /\bprojects\s*:/.test(settings) &&
    [own, readTestScript(root, workspace)].every(isPlain)
  );
}

async function withoutSuite({ head, project: { folder } }: InstallRequest): Promise<Installation> {
  const manifest = await readManifest(head, folder);
  const files = await findTestFiles(head, ownFiles(folder, await head.paths()).filter(isScript));
  if (files.length === 0 && !runsOtherTests(manifest)) {
    return { kind: 'no-project', reason: 'It has no JavaScript tests.' };
  }
  const reason =
    'Its `test` script runs none of Vitest, Jest and `node --test`. ' +
    'Set `test-command` to a command that runs its tests and writes JUnit XML.';
  return { kind: 'failed', reason };
}

export function installOnce(installRequest: InstallRequest): Promise<Packages> {
  const { project, projects, sandbox } = installRequest;
  const root = project.workspace ?? project.folder;
  const rootProject = projects.find(({ kind, folder }) => kind === 'node' && folder === root);
  const owner = [project, rootProject].find((each) => each?.settings.setupCommand);
  const key = JSON.stringify([installRequest.head.commit, root, owner?.id]);

  const known = installs.get(sandbox) ?? new Map<string, Promise<Packages>>();
  installs.set(sandbox, known);
  const packages = known.get(key) ?? installPackages(installRequest, root, owner);
  known.set(key, packages);
  return packages;
}

/** `owner` is the project whose `setup-command` replaces the install. */
async function installPackages(
  installRequest: InstallRequest,
  root: string,
  owner?: InstallRequest['project'],
): Promise<Packages> {
  const { site, ...installed } = await installInWorkspace(installRequest, root, owner);
  await copyReporters(site.layout);
  return { tree: await snapshotWorkspace(site), ...installed };
}

/** A copy of the repository in which Node and its package managers work. */
export async function openNodeWorkspace(
  installRequest: InstallRequest,
): Promise<{ site: Workspace; nodeVersion: string }> {
  const { site, version } = await findProgram(await openWorkspace(installRequest), NODE);
  const variables = await prepareManagers(site);
  const path = [join(site.layout.packagesFolder, 'node_modules', '.bin')];
  return { site: extendEnvironment(site, { variables, path }), nodeVersion: version };
}

export async function installInWorkspace(
  installRequest: InstallRequest,
  root: string,
  owner?: InstallRequest['project'],
) {
  const { site, nodeVersion } = await openNodeWorkspace(installRequest);
  const { layout, caches } = site;
  const manager = await chooseManager(installRequest.head, root, caches);

  if (manager.package) {
    const prefix = `--prefix=${layout.packagesFolder}`;
    await runInstallerOrThrow(site, `Installing ${manager.name}`, '..', [
      'npm',
      'install',
      prefix,
      manager.package,
    ]);
  }
  let postponed: PostponedScripts | undefined;
  if (owner?.settings.setupCommand) {
    await runSetupCommand(site, owner.folder, owner.settings.setupCommand);
  } else if (
    pathsIn(root, await installRequest.head.paths()).some((path) => MANIFESTS.includes(path))
  ) {
    postponed = await installWith(installRequest, manager, site, root);
  }
  if (manager.package) await layout.makeReadOnly(layout.packagesFolder);
  return { site, nodeVersion, manager: manager.name, postponed };
}

/** Gives up the project's own install scripts, and then the lock, before it gives up the project. */
async function installWith(
  installRequest: InstallRequest,
  { locked, unlocked }: PackageManager,
  site: Workspace,
  root: string,
): Promise<PostponedScripts | undefined> {
  let firstError: CodeCraftError | undefined;
  for (const argv of locked ? [locked, unlocked] : [unlocked]) {
    const result = await runInstaller(site, root, argv);
    const error = installError('Installing the packages', result, site.layout);
    const hasFailed = result.exitCode !== 0;
    const builds = hasFailed
      ? await installWithoutOwnScripts(installRequest, site, { root, argv, output: result.output })
      : undefined;
    if (!hasFailed || builds) {
      if (firstError) {
        site.log.warn('The locked versions could not be installed, so the tests run with others.');
      }
      return builds && { builds, error };
    }
    firstError ??= error;
  }
  throw firstError;
}
