import { join } from 'node:path';
import type { CodeCraftError } from '../../../core/errors.js';
import type { Sandbox } from '../../../core/ports/sandbox.js';
import type { Snapshot } from '../../../core/records/change.js';
import type { Project } from '../../../core/records/project.js';
import { findProgram, type ToolchainProgram } from '../../../workspace/find-program.js';
import { installError, UNLOCKED_WARNING } from '../../../workspace/install-error.js';
import type { Installation, InstallRequest } from '../../../workspace/install-request.js';
import { pathsIn } from '../../../workspace/relative-paths.js';
import { snapshotWorkspace } from '../../../workspace/working-copy.js';
import { type Argv, openWorkspace, type Workspace } from '../../../workspace/workspace.js';
import { findTestFiles } from '../../discovery/test-files.js';
import type { OpenCommandRunner } from '../../toolchain.js';
import { readManifest, runsOtherTests } from '../manifest.js';
import { isScript, NODE_TEST_FILES, ownFiles } from '../package-files.js';
import {
  type NodeBuildStep,
  planBuilds,
  programFolders,
  readTestSettings,
  runBuilds,
} from '../runner/build-steps.js';
import { copyReporters, openNodeRunner } from '../runner/runner.js';
import { readTestScript, type TestScript } from '../test-script/read-test-script.js';
import { chooseManager, type PackageManager } from './package-managers.js';
import { installWithoutOwnScripts } from './postpone-scripts.js';
import { configurePackageManagers } from './registry-settings.js';

type NodeInstall = Awaited<ReturnType<typeof installPackages>>;

/** The project's own install scripts, if they failed the install. Every test run starts with them. */
interface PostponedScripts {
  readonly builds: readonly NodeBuildStep[];
  readonly error: CodeCraftError;
}

const NODE: ToolchainProgram = {
  title: 'Node',
  name: 'node',
  tool: 'node',
  versionArgument: '--version',
  version: /^v(\d\S+)/m,
  markerPath: 'lib/node_modules',
  // Conda's build has an OpenSSL of its own.
  readablePaths: ['bin', 'include', 'lib', 'ssl/openssl.cnf', 'ssl/cert.pem', 'ssl/cacert.pem'],
};

const PLAIN_VITEST = /^[^&]*&& vitest "\$@"$/;
const MANIFESTS = ['package.json', 'pnpm-workspace.yaml'];

/** A workspace is installed whole, so its members share the install that the first one made. */
const installs = new WeakMap<Sandbox, Map<string, Promise<NodeInstall>>>();

export async function installNode(
  request: InstallRequest,
  openCommandRunner: OpenCommandRunner,
): Promise<Installation> {
  const { folder, settings } = request.project;
  if (settings.testCommand) {
    const { installed, manager, postponed } = await installOnce(request);
    const builds = [...(postponed?.builds ?? []), ...(await planBuilds(request, manager))];
    const runner = await openCommandRunner(installed, settings.testCommand, {
      path: programFolders(installed.layout.root, folder),
      build: (copy) => runBuilds(copy, builds),
    });
    return { kind: 'ready', runner };
  }

  const start = await findScript(request);
  if (!start) return explainMissingSuite(request);
  const { installed, nodeVersion, manager, postponed } = await installOnce(request);
  const suite = { ...start, folder, nodeVersion };
  const builds = [...(postponed?.builds ?? []), ...(await planBuilds(request, manager, suite))];
  return { kind: 'ready', runner: await openNodeRunner(installed, suite, builds) };
}

/** Finds the package's test script. A workspace member without one uses its root's. */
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

async function explainMissingSuite({
  head,
  project: { folder },
}: InstallRequest): Promise<Installation> {
  const manifest = await readManifest(head, folder);
  const scripts = ownFiles(folder, await head.paths()).filter(isScript);
  const files = await findTestFiles(head, scripts, [NODE_TEST_FILES]);
  if (files.length === 0 && !runsOtherTests(manifest)) {
    return { kind: 'no-project', reason: 'It has no JavaScript tests.' };
  }
  const reason =
    'Its `test` script runs none of Vitest, Jest and `node --test`. ' +
    'Set `test-command` to a command that runs its tests and writes JUnit XML.';
  return { kind: 'failed', reason };
}

export async function installOnce(request: InstallRequest): Promise<NodeInstall> {
  const { project, projects, sandbox } = request;
  const root = project.workspace ?? project.folder;
  const rootProject = projects.find(({ kind, folder }) => kind === 'node' && folder === root);
  const owner = [project, rootProject].find((each) => each?.settings.setupCommand);
  const key = JSON.stringify([request.head.commit, root, owner?.id]);

  const known = installs.get(sandbox) ?? new Map<string, Promise<NodeInstall>>();
  installs.set(sandbox, known);
  const packages = known.get(key) ?? installPackages(request, root, owner);
  known.set(key, packages);
  const shared = await packages;
  return { ...shared, installed: { ...shared.installed, request } };
}

/** `owner` is the project whose `setup-command` replaces the install. */
async function installPackages(request: InstallRequest, root: string, owner?: Project) {
  const { workspace, ...details } = await installInWorkspace(request, root, owner);
  await copyReporters(workspace.layout);
  return { installed: await snapshotWorkspace(workspace), ...details };
}

/** A copy of the repository in which Node and its package managers work. */
export async function openNodeWorkspace(
  request: InstallRequest,
): Promise<{ workspace: Workspace; nodeVersion: string }> {
  const { workspace, version } = await findProgram(await openWorkspace(request), NODE);
  const variables = await configurePackageManagers(workspace);
  const path = [join(workspace.layout.packagesFolder, 'node_modules', '.bin')];
  return { workspace: workspace.extend({ variables, path }), nodeVersion: version };
}

export async function installInWorkspace(request: InstallRequest, root: string, owner?: Project) {
  const { workspace, nodeVersion } = await openNodeWorkspace(request);
  const { layout, caches } = workspace;
  const manager = await chooseManager(request.head, root, caches);

  if (manager.package) {
    const argv: Argv = ['npm', 'install', `--prefix=${layout.packagesFolder}`, manager.package];
    await workspace.installOrThrow(`Installing ${manager.name}`, '..', argv);
  }
  let postponed: PostponedScripts | undefined;
  if (owner?.settings.setupCommand) {
    await workspace.runSetupCommand(owner.folder, owner.settings.setupCommand);
  } else if (pathsIn(root, await request.head.paths()).some((path) => MANIFESTS.includes(path))) {
    postponed = await installWith(manager, workspace, root);
  }
  if (manager.package) await layout.makeReadOnly(layout.packagesFolder);
  return { workspace, nodeVersion, manager: manager.name, postponed };
}

/** A failed install is retried without the install scripts, and then without the lock. */
async function installWith(
  { locked, unlocked }: PackageManager,
  workspace: Workspace,
  root: string,
): Promise<PostponedScripts | undefined> {
  let firstError: CodeCraftError | undefined;
  for (const argv of locked ? [locked, unlocked] : [unlocked]) {
    const result = await workspace.install(root, argv);
    const error = installError('Installing the packages', result, workspace.layout);
    const hasFailed = result.exitCode !== 0;
    const builds = hasFailed
      ? await installWithoutOwnScripts(workspace, { root, argv, output: result.output })
      : undefined;
    if (!hasFailed || builds) {
      if (firstError) workspace.request.log.warn(UNLOCKED_WARNING);
      return builds && { builds, error };
    }
    firstError ??= error;
  }
  throw firstError;
}
