import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CommandResult } from '../../core/ports/sandbox.js';
import { listSome } from '../../core/text/words.js';
import { installError } from '../../workspace/install-error.js';
import { tellingLines, withoutRoot } from '../../workspace/output.js';
import { type DependencySet, dependencySetOf } from './dependency-set.js';
import type { InstallPlan } from './install-plan.js';
import type { Venv } from './venv.js';

const MAX_SINGLE_INSTALLS = 60;

/** How the project itself went in, so that later installs can resolve together with it. */
export interface InstallMode {
  readonly plan: InstallPlan;
  readonly editable: boolean;
  readonly locked: boolean;
}

/**
 * Installs the project, and as much of what its tests want as can be had. `siblings` are the ways
 * to the repository's packages that it uses.
 */
export async function installPlan(
  venv: Venv,
  plan: InstallPlan,
  siblings: readonly string[],
): Promise<InstallMode> {
  await writeFile(lockPath(venv), plan.constraints.join('\n'));
  const preferred = {
    plan,
    editable: plan.isPackage !== 'no',
    locked: plan.constraints.length > 0,
  };
  if (siblings.length > 0) await installSiblings(venv, preferred, siblings);
  if (plan.testSets.length > 0) {
    const failure = await tryInstall(venv, preferred, plan.testSets, optionalInstallMs(venv));
    if (!failure) return preferred;
  }

  const mode = await installProjectAlone(venv, preferred);
  for (const set of plan.testSets) await installOptional(venv, mode, set);
  return mode;
}

/** They go in first, so that a requirement of the same name is not taken from an index. */
async function installSiblings(
  venv: Venv,
  mode: InstallMode,
  siblings: readonly string[],
): Promise<void> {
  const set = dependencySetOf(
    'its siblings',
    'runtime',
    siblings.map((path) => `--editable=./${path}`),
  );
  if (!(await tryInstall(venv, mode, [set], optionalInstallMs(venv)))) return;

  for (const path of siblings) {
    const { exitCode } = await venv.pip(['install', '--no-deps', `--editable=./${path}`]);
    if (exitCode !== 0) venv.log.warn(`Could not install ${path} from the repository.`);
  }
}

/** Gives up the lock, and then a doubtful build, before it gives up the project. */
async function installProjectAlone(venv: Venv, preferred: InstallMode): Promise<InstallMode> {
  const failure = await tryInstall(venv, preferred, [], venv.remainingMs());
  if (!failure) return preferred;

  const editables = preferred.plan.isPackage === 'maybe' ? [true, false] : [preferred.editable];
  const locks = preferred.locked ? [true, false] : [false];
  const all = editables.flatMap((editable) =>
    locks.map((locked) => ({ ...preferred, editable, locked })),
  );
  for (const mode of all.slice(1)) {
    if (await tryInstall(venv, mode, [], venv.remainingMs())) continue;
    if (preferred.locked && !mode.locked) {
      venv.log.warn('The locked versions could not be installed, so the tests run with others.');
    }
    return mode;
  }
  throw installError('Installing the project', failure, venv.layout);
}

/** A set that cannot be had whole, often for one heavy package, is installed member by member. */
export async function installOptional(
  venv: Venv,
  mode: InstallMode,
  set: DependencySet,
): Promise<void> {
  const deadline = performance.now() + optionalInstallMs(venv);
  const timeLeft = () => Math.max(1, Math.round(deadline - performance.now()));
  const failure = await tryInstall(venv, mode, [set], optionalInstallMs(venv) / 2);
  if (!failure) return;

  const missing = set.requirements.slice(MAX_SINGLE_INSTALLS);
  for (const requirement of set.requirements.slice(0, MAX_SINGLE_INSTALLS)) {
    const args = ['install', ...mode.plan.indexOptions, '--', requirement];
    const { exitCode } = await venv.pip(args, Math.ceil(timeLeft() / 2));
    if (exitCode !== 0) missing.push(requirement);
  }
  const [cause] = tellingLines(withoutRoot(failure.output, venv.layout.root)).split('\n');
  const missingNote = missing.length > 0 ? ` The tests run without ${listSome(missing)}.` : '';
  venv.log.warn(
    `Could not install ${set.label} as a whole (${cause || failure.ending}).${missingNote}`,
  );
}

/** Gives the command's result only if it failed. */
async function tryInstall(
  venv: Venv,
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

  const lock = locked ? [`--constraints=${lockPath(venv)}`] : [];
  const args = ['install', ...plan.indexOptions, ...lock, ...targets];
  const result = await venv.pip(args, Math.ceil(timeoutMs));
  return result.exitCode === 0 ? undefined : result;
}

function lockPath(venv: Venv): string {
  return join(venv.layout.tools, 'locked-versions.txt');
}

/** What the tests can do without must leave time for what they cannot. */
function optionalInstallMs(venv: Venv): number {
  return venv.remainingMs() * 0.6;
}
