import { addSystemPackages } from '../../../workspace/tools/system-packages.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import { allIndexOptions } from '../manifests/install-plan.js';
import { toRange } from '../manifests/python-range.js';
import { minorVersionOf, OLDEST_MINOR } from './find-interpreter.js';
import type { InstallFailure } from './install-failure.js';
import type { InstallState } from './install-state.js';
import type { Interpreter } from './installed-pythons.js';
import { NATIVE_PACKAGES } from './native-packages.js';
import { runPip } from './venv.js';

/** Returns the state to try next, or undefined if it cannot help with this failure. */
type Remedy = (
  state: InstallState,
  failure: InstallFailure,
) => Promise<InstallState | undefined> | InstallState | undefined;

/** In the order in which they are tried: those that stay closest to the project's own set-up first. */
export const INSTALL_REMEDIES: readonly Remedy[] = [
  useRequiredPython,
  allowNewerUploads,
  addSupplementalIndexes,
  useBinaryPackage,
  usePythonWithHeaders,
  addHeaders,
  useOlderPython,
  useNewerWheel,
  leaveOut,
];

const MAX_UNDATED = 5;

async function useRequiredPython(state: InstallState, { requiredPython }: InstallFailure) {
  const range = toRange(requiredPython ?? '');
  if (!range || !state.canSwitchPython) return undefined;
  return switchPython(state, await state.python.finder.find(range), `needs Python ${range}`);
}

/** An index that gives no upload times has every package filtered, and then the limit is dropped. */
function allowNewerUploads(state: InstallState, { tooNew }: InstallFailure) {
  const names = tooNew.filter((name) => !state.undated.includes(name));
  const count = [...state.undated, ...names].filter((it) => !state.changed.includes(it)).length;
  if (!state.uploadLimit || names.length === 0) return undefined;
  if (count > MAX_UNDATED) return { ...state, uploadLimit: undefined };
  return { ...state, undated: [...state.undated, ...names] };
}

function addSupplementalIndexes(state: InstallState, { output }: InstallFailure) {
  const { indexOptions, supplementalIndexOptions: more } = state.plan;
  if (more.length === 0 || !output.includes('No solution found')) return undefined;
  const options = { indexOptions: [...indexOptions, ...more], supplementalIndexOptions: [] };
  return { ...state, plan: { ...state.plan, ...options } };
}

async function useBinaryPackage(state: InstallState, { name, version }: InstallFailure) {
  const binary = name && NATIVE_PACKAGES.get(name)?.binaryPackage;
  if (!binary || !version) return undefined;
  const operator = state.changed.includes(name) ? '==' : '>=';
  return substitute(state, name, await findWheel(state, binary + operator + version));
}

async function usePythonWithHeaders(state: InstallState, { output }: InstallFailure) {
  if (!state.canSwitchPython || !/\bPython\.h\b/.test(output)) return undefined;
  const { finder, interpreter } = state.python;
  const withHeaders = await finder.download(`3.${minorVersionOf(interpreter)}`);
  return switchPython(state, withHeaders, "needs Python's headers");
}

async function addHeaders(state: InstallState, { name = '', isBuild }: InstallFailure) {
  const { workspace } = state.python;
  const listed = workspace.request.recipe.systemPackages.map((it) => it.name);
  const headers = NATIVE_PACKAGES.get(name)?.headers ?? listed;
  if (!isBuild || headers.length === 0) return undefined;
  const extended = await addSystemPackages(workspace, [
    'build-essential',
    'pkg-config',
    ...headers,
  ]);
  // The workspace stays the same if the system had the libraries already.
  if (extended === workspace) return undefined;
  return { ...state, python: { ...state.python, workspace: extended } };
}

async function useOlderPython(state: InstallState, { name, version }: InstallFailure) {
  if (!name || !version || !state.canSwitchPython) return undefined;
  const { finder, interpreter } = state.python;
  for (let minor = minorVersionOf(interpreter) - 1; minor >= OLDEST_MINOR; minor -= 1) {
    const range = `3.${minor}`;
    if (!finder.allows(range) || !(await findWheel(state, `${name}==${version}`, range))) continue;
    const older = await finder.find(range);
    if (older) return switchPython(state, older, 'has no wheel for a newer one');
  }
  return undefined;
}

/** A version that the change itself asks for is never replaced, which could hide that it is broken. */
async function useNewerWheel(state: InstallState, { name, version }: InstallFailure) {
  if (!name || !version || state.changed.includes(name)) return undefined;
  return substitute(state, name, await findWheel(state, `${name}>${version}`));
}

function leaveOut(state: InstallState, { name, cause }: InstallFailure) {
  if (!name || state.changed.includes(name)) return undefined;
  return { ...state, excluded: [...state.excluded, { name, cause }] };
}

function substitute(state: InstallState, name: string, pin: string | undefined) {
  return pin ? { ...state, substitutes: [...state.substitutes, { name, pin }] } : undefined;
}

async function switchPython(state: InstallState, other: Interpreter | undefined, reason: string) {
  if (!other || other.path === state.python.interpreter.path) return undefined;
  const { log } = state.python.workspace.request;
  log.info(`Trying Python ${other.version}, because a package ${reason}`);
  return { ...state, python: await state.python.switchTo(other) };
}

/** The pin of the lowest version of a requirement that has a wheel. */
async function findWheel({ python, plan }: InstallState, requirement: string, version?: string) {
  const isTied = plan.indexSources.some(({ name }) => name === packageNameOf(requirement));
  const options = ['--dry-run', '--reinstall', '--no-deps', '--only-binary=:all:'];
  const { exitCode, output } = await runPip(python.workspace, [
    'install',
    ...options,
    '--resolution=lowest-direct',
    ...(version ? [`--python-version=${version}`] : []),
    ...(isTied ? allIndexOptions(plan) : plan.indexOptions),
    requirement,
  ]);
  const pin = /^ [+~] ([\w.-]+==\S+)$/m.exec(output)?.[1] ?? '';
  return exitCode === 0 && packageNameOf(pin) === packageNameOf(requirement) ? pin : undefined;
}
