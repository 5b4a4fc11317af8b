import { relativePath } from '../../../core/paths/relative-paths.js';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import { listSome } from '../../../core/text/format.js';
import { withoutRoot } from '../../../workspace/command-output.js';
import { installError, UNLOCKED_WARNING } from '../../../workspace/install-error.js';
import type { InstallRequest } from '../../../workspace/install-request.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { foldersUsedBy } from '../../discovery/related-projects.js';
import { type DependencySet, packageNameOf } from '../manifests/dependency-set.js';
import type { InstallPlan } from '../manifests/install-plan.js';
import { readMetadata } from '../manifests/project-metadata.js';
import { withSetuptoolsFallback } from './fallback-dependencies.js';
import { parseInstallFailure } from './install-failure.js';
import { INSTALL_REMEDIES } from './install-remedies.js';
import {
  type InstallState,
  installTargets,
  installWithProject,
  targetsOf,
} from './install-state.js';
import { addLibraries, listInstalled } from './prepare-for-tests.js';
import { wasNeverBuildable } from './unbuildable-project.js';
import { type PythonWorkspace, runPip, venvPython } from './venv.js';

const MAX_SINGLE_INSTALLS = 60;
const MAX_RETRIES = 16;
/** Optional dependencies must leave time for the required ones. */
const OPTIONAL_TIME_SHARE = 0.6;

interface InstallAttempt {
  readonly state: InstallState;
  readonly failure?: CommandResult;
}

/** Installs the project by its `setup-command` or, if it has none, by the plan. */
export async function installDependencies(
  python: PythonWorkspace,
  plan: InstallPlan,
  options: Partial<
    Pick<InstallState, 'changed' | 'changedPins' | 'uploadLimit' | 'undated' | 'excluded'>
  > = {},
): Promise<InstallState> {
  const { request } = python.workspace;
  const { changed = [], changedPins = [], uploadLimit, undated = [], excluded = [] } = options;
  const initial: InstallState = {
    python,
    plan,
    changed,
    changedPins,
    siblings: await findSiblings(request),
    editable: plan.isPackage !== 'no',
    locked: plan.constraints.length > 0,
    uploadLimit,
    undated,
    canSwitchPython: true,
    substitutes: [],
    excluded,
    unmet: [],
  };
  const { setupCommand } = request.project.settings;
  if (!setupCommand) return withSetuptoolsFallback(await installPlan(initial));
  await runSetupCommand(python.workspace, setupCommand);
  return { ...initial, plan: { ...plan, fallbackSets: [] }, canSwitchPython: false };
}

async function runSetupCommand(workspace: Workspace, command: string): Promise<void> {
  const { layout } = workspace;
  // uv makes a venv without pip. Failing to add it is no error, since the command may not use it.
  if ((await runPip(workspace, ['install', 'pip'])).exitCode !== 0) {
    const ensurePip = ['-I', '-m', 'ensurepip', '--default-pip'];
    await workspace.install(layout.folder, [venvPython(layout), ...ensurePip]);
  }
  const remedy = "It runs in the project's folder, in an active venv, with no secrets and no sudo.";
  await workspace.runSetupCommand(layout.folder, command, remedy);
}

/** The repository's own packages are named, so that none of that name is taken from an index. */
async function findSiblings({ head, project, projects }: InstallRequest): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of foldersUsedBy(project, projects)) {
    const { describesProject } = await readMetadata(head, folder, []);
    if (describesProject) paths.push(relativePath(project.folder, folder));
  }
  return paths.map((path) => `--editable=./${path}`);
}

/** Installs the project, and as many of its test dependencies as can be installed. */
async function installPlan(initial: InstallState): Promise<InstallState> {
  const { testSets } = initial.plan;
  const together =
    testSets.length > 0 ? await tryInstall(initial, testSets, OPTIONAL_TIME_SHARE) : undefined;
  if (together && !together.failure) return { ...together.state, canSwitchPython: false };

  let state = await installProjectAlone(together?.state ?? initial);
  for (const set of testSets) state = await installSet(state, set);
  return state;
}

/** On failure, retries without the lock, and then without building what may be no package. */
async function installProjectAlone(preferred: InstallState): Promise<InstallState> {
  let { state, failure } = await tryInstall(preferred, []);
  if (failure && state.siblings.length > 0) {
    ({ state, failure } = await tryInstall(await installSiblingsAlone(state), []));
  }
  if (!failure) return { ...state, canSwitchPython: false };

  const { request } = state.python.workspace;
  const mayBeNoPackage =
    state.plan.isPackage === 'maybe' || (await wasNeverBuildable(request, failure.output));
  const editables = mayBeNoPackage ? [true, false] : [state.editable];
  const locks = state.locked ? [true, false] : [false];
  const ways = editables.flatMap((editable) => locks.map((locked) => ({ editable, locked })));
  for (const way of ways.slice(1)) {
    const attempt = await tryInstall({ ...state, ...way }, []);
    state = attempt.state;
    if (attempt.failure) continue;
    if (preferred.locked && !way.locked) request.log.warn(UNLOCKED_WARNING);
    return { ...state, canSwitchPython: false };
  }
  throw installError('Installing the project', failure, state.python.workspace.layout);
}

async function installSiblingsAlone(state: InstallState): Promise<InstallState> {
  const { workspace } = state.python;
  for (const sibling of state.siblings) {
    const { exitCode } = await runPip(workspace, ['install', '--no-deps', sibling]);
    const path = sibling.replace('--editable=./', '');
    if (exitCode !== 0)
      workspace.request.log.warn(`Could not install ${path} from the repository.`);
  }
  return { ...state, siblings: [], canSwitchPython: false };
}

/** Installs a set after the venv was prepared for tests, with the system libraries that it loads. */
export async function installOptional(
  before: InstallState,
  set: DependencySet,
): Promise<InstallState> {
  const state = await installSet(before, set);
  const { workspace } = state.python;
  await addLibraries(workspace, await listInstalled(workspace));
  return state;
}

/** Installs a set or, if that fails (often for one heavy package), each member that it can. */
async function installSet(before: InstallState, set: DependencySet): Promise<InstallState> {
  const { workspace } = before.python;
  const deadline = performance.now() + workspace.remainingMs() * OPTIONAL_TIME_SHARE;
  const { state, failure } = await tryInstall(before, [set], OPTIONAL_TIME_SHARE / 2);
  if (!failure) return state;

  const failed = set.requirements.slice(MAX_SINGLE_INSTALLS);
  const outputs = new Map<string, string>();
  // A member is resolved without the project, and must not replace a version that the change asks for.
  const changed = (await listInstalled(workspace)).filter(
    (line) => /^[\w.-]+==/.test(line) && state.changed.includes(packageNameOf(line)),
  );
  for (const requirement of set.requirements.slice(0, MAX_SINGLE_INSTALLS)) {
    const timeoutMs = Math.max(1, Math.ceil((deadline - performance.now()) / 2));
    const kept = changed.filter((pin) => packageNameOf(pin) !== packageNameOf(requirement));
    // As this member's dependency, a package with an index of its own would come from the public one.
    const tied = state.plan.indexSources
      .filter(({ name }) => name !== packageNameOf(requirement))
      .map(({ name }) => ({ name, cause: '' }));
    const alone = {
      ...state,
      locked: false,
      changedPins: [...state.changedPins, ...kept],
      excluded: [...state.excluded, ...tied],
    };
    const result = await installTargets(alone, ['--', requirement], timeoutMs);
    if (!result) continue;
    failed.push(requirement);
    outputs.set(requirement, result.output);
  }
  const cause = readFailure(state, failure, []).cause || failure.ending;
  const warning = `Could not install ${set.label} as a whole (${cause}).`;
  const missingNote = failed.length > 0 ? ` The tests run without ${listSome(failed)}.` : '';
  workspace.request.log.warn(warning + missingNote);
  const missing = failed.map((requirement) => {
    const name = packageNameOf(requirement);
    const named = [name, ...(outputs.get(requirement)?.match(/[\w.-]+(?===)/g) ?? [])];
    const changedPin = state.changedPins.find((pin) => named.includes(packageNameOf(pin)));
    return { name, cause, changedPin };
  });
  return { ...state, unmet: [...state.unmet, ...missing] };
}

/**
 * Installs the project with these sets, in `timeShare` of the time left. After each failure it
 * applies the first remedy that fits and has not been tried for that package, and tries again.
 */
async function tryInstall(
  initial: InstallState,
  sets: readonly DependencySet[],
  timeShare = 1,
): Promise<InstallAttempt> {
  const deadline = performance.now() + initial.python.workspace.remainingMs() * timeShare;
  const tried = new Set<string>();
  let state = initial;

  async function nextState(result: CommandResult): Promise<InstallState | undefined> {
    const failure = readFailure(state, result, sets);
    for (const [at, remedy] of INSTALL_REMEDIES.entries()) {
      const { name, requiredPython, tooNew } = failure;
      const key = JSON.stringify([at, name, requiredPython, tooNew, state.python.interpreter.path]);
      const next = tried.has(key) ? undefined : await remedy(state, failure);
      if (!next) continue;
      tried.add(key);
      return next;
    }
    // Whatever failed may work with today's packages.
    return state.uploadLimit && { ...state, uploadLimit: undefined };
  }

  for (let retries = 0; ; retries += 1) {
    const timeoutMs = Math.max(1, Math.ceil(deadline - performance.now()));
    const failure = await installWithProject(state, sets, timeoutMs);
    if (!failure) return { state };
    const next = failure.ending === 'exited' && retries < MAX_RETRIES && (await nextState(failure));
    if (!next) return { state: { ...state, uploadLimit: initial.uploadLimit }, failure };
    state = next;
  }
}

function readFailure(
  state: InstallState,
  { output }: CommandResult,
  sets: readonly DependencySet[],
) {
  const text = withoutRoot(output, state.python.workspace.layout.root);
  return parseInstallFailure(text, targetsOf(state, sets));
}
