import type { Sandbox } from '../../../core/ports/sandbox.js';
import type { Snapshot } from '../../../core/records/change.js';
import type { Project } from '../../../core/records/project.js';
import type { Installation, InstallRequest } from '../../../workspace/install-request.js';
import { openScriptRunner } from '../../../workspace/run-script.js';
import {
  type InstalledWorkspace,
  snapshotWorkspace,
  type WorkingCopy,
} from '../../../workspace/working-copy.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { openChecks } from '../../checks/open-checks.js';
import { planChecks } from '../../checks/plan-checks.js';
import { findTestFiles } from '../../discovery/test-files.js';
import type { OpenCommandRunner } from '../../toolchain.js';
import { NODE_CHECKS } from '../checks/tsc.js';
import { readManifest, requirementsOf, runsOtherTests } from '../manifest.js';
import { isScript, NODE_TEST_FILES, ownFiles } from '../package-files.js';
import { copyReporters } from '../reporters/copy-reporters.js';
import { planBuilds, programFolders, readTestSettings, runBuilds } from '../runner/build-steps.js';
import { openNodeRunner } from '../runner/runner.js';
import {
  explainMissingRunner,
  readTestScript,
  type TestScript,
} from '../test-script/read-test-script.js';
import { memberFolders } from './fetch-packages.js';
import { installInWorkspace } from './install-packages.js';

type NodeInstall = Awaited<ReturnType<typeof installAndSnapshot>>;

const installs = new WeakMap<Sandbox, Map<string, Promise<NodeInstall>>>();

const PLAIN_VITEST = /^[^&]*&& vitest "\$@"$/;

/** A package without tests is installed only if one of its checks must run. */
export async function installNode(
  request: InstallRequest,
  openCommandRunner: OpenCommandRunner,
): Promise<Installation> {
  const installation = await installForTests(request, openCommandRunner);
  if (installation.kind === 'failed') return installation;
  const planned = await planChecks(request, NODE_CHECKS);
  const touched = request.checkScope?.touchedPaths ?? [];
  const affected = await Promise.all(planned.map((check) => check.isAffectedBy(touched)));
  if (installation.kind !== 'ready' && !affected.includes(true)) return installation;

  const checks = await openChecks(planned, async () => {
    const { installed, workspace, manager, postponed } = await installOnce(request);
    const builds = [...(postponed?.builds ?? []), ...(await planBuilds(request, manager))];
    const start = request.project.settings.testCommand ? undefined : await findScript(request);
    const suiteSteps = start?.script.steps.flatMap((step) =>
      step.kind === 'test' ? [] : { folder: start.startFolder, line: step.line },
    );
    return { installed, workspace, suiteSteps, build: preparationOf(installed, builds).build };
  });
  return { ...installation, checks };
}

async function installForTests(
  request: InstallRequest,
  openCommandRunner: OpenCommandRunner,
): Promise<Installation> {
  const { folder, workspace, settings } = request.project;
  if (settings.testCommand) {
    const { installed, manager, postponed, notes } = await installOnce(request);
    const builds = [...(postponed?.builds ?? []), ...(await planBuilds(request, manager))];
    const preparation = preparationOf(installed, builds);
    const runner = await openCommandRunner(installed, settings.testCommand, preparation);
    return { kind: 'ready', runner, runScript: openScriptRunner(installed, preparation), ...notes };
  }

  const start = await findScript(request);
  if (!start) return explainMissingSuite(request);
  const { installed, nodeVersion, manager, postponed, notes } = await installOnce(request);
  const requirements = {
    ...requirementsOf(await readManifest(request.head, workspace ?? folder)),
    ...requirementsOf(await readManifest(request.head, folder)),
  };
  const suite = { ...start, folder, nodeVersion, requirements };
  const builds = [...(postponed?.builds ?? []), ...(await planBuilds(request, manager, suite))];
  const runScript = openScriptRunner(installed, preparationOf(installed, builds));
  return {
    kind: 'ready',
    runner: await openNodeRunner(installed, suite, builds),
    runScript,
    ...notes,
  };
}

function preparationOf(
  { layout, request }: InstalledWorkspace,
  builds: Parameters<typeof runBuilds>[1],
) {
  return {
    path: programFolders(layout.root, request.project.folder),
    build: (copy: WorkingCopy) => runBuilds(copy, builds),
  };
}

/** Finds the package's test script. A workspace member without one uses its root's. */
async function findScript({ head, project, recipe }: InstallRequest) {
  const { folder, workspace } = project;
  const manifest = await readManifest(head, folder);
  const own = readTestScript(manifest, folder, recipe.testCommands);
  if (own.steps.length > 0 && !(await isProjectOfRoot(head, own, workspace))) {
    return { script: own, startFolder: folder };
  }
  if (workspace === undefined || runsOtherTests(manifest)) return undefined;
  const shared = readTestScript(
    await readManifest(head, workspace),
    workspace,
    recipe.testCommands,
  );
  if (shared.steps.length === 0) return undefined;
  const script = { ...shared, unsupported: [...own.unsupported, ...shared.unsupported] };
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
  return { kind: 'failed', reason: explainMissingRunner(readTestScript(manifest, folder)) };
}

/** A workspace is installed whole, so members that are set up alike share the first one's install. */
export async function installOnce(request: InstallRequest): Promise<NodeInstall> {
  const { project, projects, sandbox, recipe, access } = request;
  const root = project.workspace ?? project.folder;
  const rootProject = projects.find(({ kind, folder }) => kind === 'node' && folder === root);
  const owner = [project, rootProject].find((each) => each?.settings.setupCommand);
  const { versions, systemPackages, services, setupCommands } = recipe;
  // Each test run gets its own project's variables, so they matter only to the set-up.
  const variables = setupCommands.length > 0 ? recipe.variables : [];
  const { prepareCommand, recipe: settings } = project.settings;
  const configured = [owner?.settings.setupCommand, prepareCommand, settings];
  const setUp = [versions, systemPackages, services, setupCommands, variables, configured];
  // Members with secrets share a sandbox only with others that have them, and so no network.
  const parts = [request.head.commit, root, owner?.id, setUp, Boolean(access.withoutSecrets)];
  const key = JSON.stringify(parts, (name, value) => (name === 'source' ? undefined : value));

  const known = installs.get(sandbox) ?? new Map<string, Promise<NodeInstall>>();
  installs.set(sandbox, known);
  const packages = known.get(key) ?? installAndSnapshot(request, root, owner);
  known.set(key, packages);
  const shared = await packages;
  return { ...shared, installed: { ...shared.installed, request } };
}

async function installAndSnapshot(request: InstallRequest, root: string, owner?: Project) {
  const { workspace, ...details } = await installInWorkspace(request, root, owner);
  await runNestedInstalls(workspace, root);
  await copyReporters(workspace.layout);
  return { installed: await snapshotWorkspace(workspace), workspace, ...details };
}

/** A test script may install a folder of fixtures, which it cannot do without the network. */
async function runNestedInstalls(workspace: Workspace, root: string): Promise<void> {
  const { request } = workspace;
  for (const folder of memberFolders(request, root)) {
    const script = readTestScript(await readManifest(request.head, folder), folder);
    for (const shell of script.installs) await workspace.install(folder, ['sh', '-c', shell]);
  }
}
