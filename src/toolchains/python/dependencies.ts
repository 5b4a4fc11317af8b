import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CommandResult } from '../../core/ports/sandbox.js';
import { listSome } from '../../core/text/words.js';
import { installError } from '../../workspace/install-error.js';
import { tellingLines, withoutRoot } from '../../workspace/output.js';
import { type DependencySet, listed } from './dependency-set.js';
import type { InstallPlan } from './plan.js';
import type { Venv } from './venv.js';

const MOST_SINGLE_INSTALLS = 60;

/** How the project itself went in, so that later installs can resolve together with it. */
export interface Base {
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
): Promise<Base> {
  await writeFile(lockPath(venv), plan.constraints.join('\n'));
  const best = { plan, editable: plan.isPackage !== 'no', locked: plan.constraints.length > 0 };
  if (siblings.length > 0) await installSiblings(venv, best, siblings);
  if (plan.wanted.length > 0) {
    const failure = await install(venv, best, plan.wanted, optionalMs(venv));
    if (!failure) return best;
  }

  const base = await installBase(venv, best);
  for (const set of plan.wanted) await installOptional(venv, base, set);
  return base;
}

/** They go in first, so that a requirement of the same name is not taken from an index. */
async function installSiblings(venv: Venv, base: Base, siblings: readonly string[]): Promise<void> {
  const set = listed(
    'its siblings',
    'runtime',
    siblings.map((way) => `--editable=./${way}`),
  );
  if (!(await install(venv, base, [set], optionalMs(venv)))) return;

  for (const way of siblings) {
    const { exitCode } = await venv.pip(['install', '--no-deps', `--editable=./${way}`]);
    if (exitCode !== 0) venv.log.warn(`Could not install ${way} from the repository.`);
  }
}

/** Gives up the lock, and then a doubtful build, before it gives up the project. */
async function installBase(venv: Venv, best: Base): Promise<Base> {
  const failure = await install(venv, best, [], venv.remainingMs());
  if (!failure) return best;

  const editables = best.plan.isPackage === 'maybe' ? [true, false] : [best.editable];
  const locks = best.locked ? [true, false] : [false];
  const all = editables.flatMap((editable) =>
    locks.map((locked) => ({ ...best, editable, locked })),
  );
  for (const base of all.slice(1)) {
    if (await install(venv, base, [], venv.remainingMs())) continue;
    if (best.locked && !base.locked) {
      venv.log.warn('The locked versions could not be installed, so the tests run with others.');
    }
    return base;
  }
  throw installError('Installing the project', failure, venv.layout);
}

/** A set that cannot be had whole, often for one heavy package, is installed member by member. */
export async function installOptional(venv: Venv, base: Base, set: DependencySet): Promise<void> {
  const deadline = performance.now() + optionalMs(venv);
  const timeLeft = () => Math.max(1, Math.round(deadline - performance.now()));
  const failure = await install(venv, base, [set], optionalMs(venv) / 2);
  if (!failure) return;

  const missing = set.requirements.slice(MOST_SINGLE_INSTALLS);
  for (const requirement of set.requirements.slice(0, MOST_SINGLE_INSTALLS)) {
    const args = ['install', ...base.plan.indexOptions, '--', requirement];
    const { exitCode } = await venv.pip(args, Math.ceil(timeLeft() / 2));
    if (exitCode !== 0) missing.push(requirement);
  }
  const [cause] = tellingLines(withoutRoot(failure.output, venv.layout.root)).split('\n');
  const lacking = missing.length > 0 ? ` The tests run without ${listSome(missing)}.` : '';
  venv.log.warn(
    `Could not install ${set.label} as a whole (${cause || failure.ending}).${lacking}`,
  );
}

/** Gives the command's result only if it failed. */
async function install(
  venv: Venv,
  { plan, editable, locked }: Base,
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
function optionalMs(venv: Venv): number {
  return venv.remainingMs() * 0.6;
}
