import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listSome } from '../../../core/text/format.js';
import { relevantErrorLines, withoutRoot } from '../../../workspace/command-output.js';
import { installError, UNLOCKED_WARNING } from '../../../workspace/install-error.js';
import { relativePath } from '../../../workspace/relative-paths.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { foldersUsedBy } from '../../discovery/related-projects.js';
import { type DependencySet, dependencySetOf } from '../manifests/dependency-set.js';
import type { InstallPlan } from '../manifests/install-plan.js';
import { readMetadata } from '../manifests/project-metadata.js';
import { runPip, venvPython } from './venv.js';

const MAX_SINGLE_INSTALLS = 60;
const LOCK_FILE = 'locked-versions.txt';
/** Optional dependencies must leave time for the required ones. */
const OPTIONAL_TIME_SHARE = 0.6;

/** How the project was installed, so that later installs can be resolved together with it. */
export interface InstallMode {
  readonly workspace: Workspace;
  readonly plan: InstallPlan;
  readonly editable: boolean;
  readonly locked: boolean;
}

/** Installs the project by its `setup-command` or, if it has none, by the plan. */
export async function installDependencies(
  workspace: Workspace,
  plan: InstallPlan,
): Promise<InstallMode | undefined> {
  const { folder, settings } = workspace.request.project;
  if (!settings.setupCommand) return installPlan(workspace, plan);

  // uv makes a venv without pip. Failing to add it is no error, since the command may not use it.
  if ((await runPip(workspace, ['install', 'pip'])).exitCode !== 0) {
    const python = venvPython(workspace.layout);
    await workspace.install(folder, [python, '-I', '-m', 'ensurepip', '--default-pip']);
  }
  const remedy = "It runs in the project's folder, in an active venv, with no secrets and no sudo.";
  await workspace.runSetupCommand(folder, settings.setupCommand, remedy);
  return undefined;
}

/** Installs the project, and as many of its test dependencies as can be installed. */
async function installPlan(workspace: Workspace, plan: InstallPlan): Promise<InstallMode> {
  await writeFile(join(workspace.layout.tools, LOCK_FILE), plan.constraints.join('\n'));
  const locked = plan.constraints.length > 0;
  const preferred = { workspace, plan, editable: plan.isPackage !== 'no', locked };
  await installSiblings(preferred);
  if (plan.testSets.length > 0) {
    const failure = await tryInstall(preferred, plan.testSets, OPTIONAL_TIME_SHARE);
    if (!failure) return preferred;
  }

  const mode = await installProjectAlone(preferred);
  for (const set of plan.testSets) await installOptional(mode, set);
  return mode;
}

/** The repository's own packages go first, so that none of that name is taken from an index. */
async function installSiblings(mode: InstallMode): Promise<void> {
  const { head, project, projects, log } = mode.workspace.request;
  const paths: string[] = [];
  for (const folder of foldersUsedBy(project, projects)) {
    const { describesProject } = await readMetadata(head, folder, []);
    if (describesProject) paths.push(relativePath(project.folder, folder));
  }
  const editable = (path: string) => `--editable=./${path}`;
  const set = dependencySetOf('its siblings', 'runtime', paths.map(editable));
  if (paths.length === 0 || !(await tryInstall(mode, [set], OPTIONAL_TIME_SHARE))) return;

  for (const path of paths) {
    const { exitCode } = await runPip(mode.workspace, ['install', '--no-deps', editable(path)]);
    if (exitCode !== 0) log.warn(`Could not install ${path} from the repository.`);
  }
}

/** On failure, retries without the lock, and then without building what may be no package. */
async function installProjectAlone(preferred: InstallMode): Promise<InstallMode> {
  const { request, layout } = preferred.workspace;
  const failure = await tryInstall(preferred, []);
  if (!failure) return preferred;

  const editables = preferred.plan.isPackage === 'maybe' ? [true, false] : [preferred.editable];
  const locks = preferred.locked ? [true, false] : [false];
  const all = editables.flatMap((editable) =>
    locks.map((locked) => ({ ...preferred, editable, locked })),
  );
  for (const mode of all.slice(1)) {
    if (await tryInstall(mode, [])) continue;
    if (preferred.locked && !mode.locked) request.log.warn(UNLOCKED_WARNING);
    return mode;
  }
  throw installError('Installing the project', failure, layout);
}

/** Installs a set or, if that fails (often for one heavy package), each member that it can. */
export async function installOptional(mode: InstallMode, set: DependencySet): Promise<void> {
  const { workspace, plan } = mode;
  const deadline = performance.now() + workspace.remainingMs() * OPTIONAL_TIME_SHARE;
  const timeLeft = () => Math.max(1, Math.round(deadline - performance.now()));
  const failure = await tryInstall(mode, [set], OPTIONAL_TIME_SHARE / 2);
  if (!failure) return;

  const missing = set.requirements.slice(MAX_SINGLE_INSTALLS);
  for (const requirement of set.requirements.slice(0, MAX_SINGLE_INSTALLS)) {
    const args = ['install', ...plan.indexOptions, '--', requirement];
    const { exitCode } = await runPip(workspace, args, Math.ceil(timeLeft() / 2));
    if (exitCode !== 0) missing.push(requirement);
  }
  const [cause] = relevantErrorLines(withoutRoot(failure.output, workspace.layout.root)).split(
    '\n',
  );
  const warning = `Could not install ${set.label} as a whole (${cause || failure.ending}).`;
  const missingNote = missing.length > 0 ? ` The tests run without ${listSome(missing)}.` : '';
  workspace.request.log.warn(warning + missingNote);
}

/** Returns the command's result only if it failed. It may use `timeShare` of the time left. */
async function tryInstall(mode: InstallMode, sets: readonly DependencySet[], timeShare = 1) {
  const { workspace, plan, editable, locked } = mode;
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

  const lock = locked ? [`--constraints=${join(workspace.layout.tools, LOCK_FILE)}`] : [];
  const args = ['install', ...plan.indexOptions, ...lock, ...targets];
  const result = await runPip(workspace, args, Math.ceil(workspace.remainingMs() * timeShare));
  return result.exitCode === 0 ? undefined : result;
}
