import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CommandResult } from '../../core/ports/sandbox.js';
import { listSome } from '../../core/text/words.js';
import { relativePath } from '../../workspace/folders.js';
import { installError } from '../../workspace/install-error.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { tellingLines, withoutRoot } from '../../workspace/output.js';
import {
  remainingInstallMs,
  runInstaller,
  runSetupCommand,
  type Workspace,
} from '../../workspace/workspace.js';
import { foldersUsedBy } from '../discovery/relatives.js';
import { type DependencySet, dependencySetOf } from './dependency-set.js';
import type { InstallPlan } from './install-plan.js';
import { readMetadata } from './project-metadata.js';
import { runPip, venvPython } from './venv.js';

const MAX_SINGLE_INSTALLS = 60;

/** How the project was installed, so that later installs can be resolved together with it. */
export interface InstallMode {
  readonly plan: InstallPlan;
  readonly editable: boolean;
  readonly locked: boolean;
}

/** Installs the project by its `setup-command` or, if it has none, by the plan. */
export async function installDependencies(
  workspace: Workspace,
  request: InstallRequest,
  plan: InstallPlan,
): Promise<InstallMode | undefined> {
  const { folder, settings } = request.project;
  if (!settings.setupCommand) return installPlan(workspace, plan, await findSiblings(request));

  // uv makes a venv without pip. Failing to add it is no error, since the command may not use it.
  if ((await runPip(workspace, ['install', 'pip'])).exitCode !== 0) {
    const python = venvPython(workspace.layout);
    await runInstaller(workspace, folder, [python, '-I', '-m', 'ensurepip', '--default-pip']);
  }
  const remedy = "It runs in the project's folder, in an active venv, with no secrets and no sudo.";
  await runSetupCommand(workspace, folder, settings.setupCommand, remedy);
  return undefined;
}

/** The relative paths of the repository's installable projects that this project uses. */
async function findSiblings({ head, project, projects }: InstallRequest): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of foldersUsedBy(project, projects)) {
    const { describesProject } = await readMetadata(head, folder, []);
    if (describesProject) paths.push(relativePath(project.folder, folder));
  }
  return paths;
}

/** Installs the project, and as many of its test dependencies as can be installed. */
async function installPlan(
  workspace: Workspace,
  plan: InstallPlan,
  siblings: readonly string[],
): Promise<InstallMode> {
  await writeFile(lockPath(workspace), plan.constraints.join('\n'));
  const locked = plan.constraints.length > 0;
  const preferred = { plan, editable: plan.isPackage !== 'no', locked };
  if (siblings.length > 0) await installSiblings(workspace, preferred, siblings);
  if (plan.testSets.length > 0) {
    const failure = await tryInstall(
      workspace,
      preferred,
      plan.testSets,
      optionalInstallMs(workspace),
    );
    if (!failure) return preferred;
  }

  const mode = await installProjectAlone(workspace, preferred);
  for (const set of plan.testSets) await installOptional(workspace, mode, set);
  return mode;
}

/** Siblings are installed first, so that no package of the same name is taken from an index. */
async function installSiblings(
  workspace: Workspace,
  mode: InstallMode,
  siblings: readonly string[],
): Promise<void> {
  const editables = siblings.map((path) => `--editable=./${path}`);
  const set = dependencySetOf('its siblings', 'runtime', editables);
  if (!(await tryInstall(workspace, mode, [set], optionalInstallMs(workspace)))) return;

  for (const path of siblings) {
    const { exitCode } = await runPip(workspace, ['install', '--no-deps', `--editable=./${path}`]);
    if (exitCode !== 0) workspace.log.warn(`Could not install ${path} from the repository.`);
  }
}

/** On failure, retries without the lock, and then without building a possible non-package. */
async function installProjectAlone(
  workspace: Workspace,
  preferred: InstallMode,
): Promise<InstallMode> {
  const failure = await tryInstall(workspace, preferred, [], remainingInstallMs(workspace));
  if (!failure) return preferred;

  const editables = preferred.plan.isPackage === 'maybe' ? [true, false] : [preferred.editable];
  const locks = preferred.locked ? [true, false] : [false];
  const all = editables.flatMap((editable) =>
    locks.map((locked) => ({ ...preferred, editable, locked })),
  );
  for (const mode of all.slice(1)) {
    if (await tryInstall(workspace, mode, [], remainingInstallMs(workspace))) continue;
    if (preferred.locked && !mode.locked) {
      workspace.log.warn(
        'The locked versions could not be installed, so the tests run with others.',
      );
    }
    return mode;
  }
  throw installError('Installing the project', failure, workspace.layout);
}

/** Installs a set or, if that fails (often for one heavy package), each member that it can. */
export async function installOptional(
  workspace: Workspace,
  mode: InstallMode,
  set: DependencySet,
): Promise<void> {
  const deadline = performance.now() + optionalInstallMs(workspace);
  const timeLeft = () => Math.max(1, Math.round(deadline - performance.now()));
  const failure = await tryInstall(workspace, mode, [set], optionalInstallMs(workspace) / 2);
  if (!failure) return;

  const missing = set.requirements.slice(MAX_SINGLE_INSTALLS);
  for (const requirement of set.requirements.slice(0, MAX_SINGLE_INSTALLS)) {
    const args = ['install', ...mode.plan.indexOptions, '--', requirement];
    const { exitCode } = await runPip(workspace, args, Math.ceil(timeLeft() / 2));
    if (exitCode !== 0) missing.push(requirement);
  }
  const [cause] = tellingLines(withoutRoot(failure.output, workspace.layout.root)).split('\n');
  const missingNote = missing.length > 0 ? ` The tests run without ${listSome(missing)}.` : '';
  workspace.log.warn(
    `Could not install ${set.label} as a whole (${cause || failure.ending}).${missingNote}`,
  );
}

/** Returns the command's result only if it failed. */
async function tryInstall(
  workspace: Workspace,
  { plan, editable, locked }: InstallMode,
  sets: readonly DependencySet[],
  timeoutMs: number,
): Promise<CommandResult | undefined> {
  const extras = [...new Set(sets.flatMap((set) => set.extras ?? []))];
  const project = editable
    ? ['--editable', extras.length > 0 ? `.[${extras.join(',')}]` : '.']
    : plan.runtime;
  // Only a package has extras that can be asked for by name.
  const named = sets.flatMap((set) => [
    ...set.arguments,
    ...(!editable && set.extras?.length ? set.requirements : []),
  ]);
  const targets = [...new Set([...project, ...named])];
  if (targets.length === 0) return undefined;

  const lock = locked ? [`--constraints=${lockPath(workspace)}`] : [];
  const args = ['install', ...plan.indexOptions, ...lock, ...targets];
  const result = await runPip(workspace, args, Math.ceil(timeoutMs));
  return result.exitCode === 0 ? undefined : result;
}

function lockPath(workspace: Workspace): string {
  return join(workspace.layout.tools, 'locked-versions.txt');
}

/** The time limit for optional dependencies, which must leave time for the required ones. */
function optionalInstallMs(workspace: Workspace): number {
  return remainingInstallMs(workspace) * 0.6;
}
