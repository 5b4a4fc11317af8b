import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import { type DependencySet, packageNameOf } from '../manifests/dependency-set.js';
import type { InstallPlan } from '../manifests/install-plan.js';
import { withPinnedIndexes } from './pin-indexes.js';
import { type PythonWorkspace, runPip } from './venv.js';

/** A package that the project asks for, and that the tests run without. */
export interface MissingPackage {
  /** Its name or, for a requirement that has none, its URL. */
  readonly name: string;
  /** One line of the installer's output. */
  readonly cause: string;
  /** Set if it failed for a version that the change itself locks. */
  readonly changedPin?: string;
}

/** A wheel that stands in for a package that could not be built. */
interface Substitute {
  readonly name: string;
  /** Such as `psycopg2-binary==2.9.9`. */
  readonly pin: string;
}

/** How the project is being installed. Every later install is resolved together with it. */
export interface InstallState {
  readonly python: PythonWorkspace;
  readonly plan: InstallPlan;
  /** The packages and URLs in the lines that the change adds to the manifests. */
  readonly changed: readonly string[];
  /** The versions that the change itself locks. They hold even if `locked` is false. */
  readonly changedPins: readonly string[];
  /** `uv pip install` arguments for the repository's other packages. */
  readonly siblings: readonly string[];
  readonly editable: boolean;
  readonly locked: boolean;
  /** Later uploads are ignored, except those of the packages in `undated`. */
  readonly uploadLimit?: Date;
  readonly undated: readonly string[];
  /** False once the venv holds something that another would lack. */
  readonly canSwitchPython: boolean;
  readonly substitutes: readonly Substitute[];
  /** The packages that every install leaves out, because they cannot be built or fetched. */
  readonly excluded: readonly MissingPackage[];
  /** The requirements of optional sets that could not be met. Another version may be installed. */
  readonly unmet: readonly MissingPackage[];
}

/** Installs the project with these sets. Returns the command's result only if it failed. */
export function installWithProject(
  state: InstallState,
  sets: readonly DependencySet[],
  timeoutMs: number,
): Promise<CommandResult | undefined> {
  // A package's metadata and a requirements file do not say which index Poetry would use.
  const { runtime, indexSources } = state.plan;
  const tied = [...runtime, ...sets.flatMap((set) => set.requirements)].filter((requirement) =>
    indexSources.some((it) => !it.isKnownToUv && it.name === packageNameOf(requirement)),
  );
  const targets = new Set([...state.siblings, ...targetsOf(state, sets), ...tied]);
  return installTargets(state, [...targets], timeoutMs);
}

/** The `uv pip install` arguments that name the project and these sets. */
export function targetsOf(
  { plan, editable }: Pick<InstallState, 'plan' | 'editable'>,
  sets: readonly DependencySet[],
): string[] {
  const extras = [...new Set(sets.flatMap((set) => set.extras ?? []))];
  const project = editable
    ? [`--editable=.${extras.length > 0 ? `[${extras.join(',')}]` : ''}`]
    : plan.runtime;
  // Only a package has extras that can be asked for by name.
  const named = sets.flatMap((set) => [
    ...set.arguments,
    ...(!editable && set.extras?.length ? set.requirements : []),
  ]);
  return [...new Set([...project, ...named])];
}

/** Returns the command's result only if it failed. */
export async function installTargets(
  state: InstallState,
  targets: readonly string[],
  timeoutMs: number,
): Promise<CommandResult | undefined> {
  const wanted = targets.filter((target) => !state.excluded.some(({ name }) => name === target));
  if (wanted.length === 0) return undefined;
  const pins = state.substitutes.map(({ pin }) => pin);
  const { workspace } = state.python;
  const named = await withPinnedIndexes(workspace, state.plan.indexSources, [...pins, ...wanted]);
  const args = ['install', ...(await resolverOptions(state)), ...named];
  const result = await runPip(workspace, args, timeoutMs);
  return result.exitCode === 0 ? undefined : result;
}

async function resolverOptions(state: InstallState): Promise<string[]> {
  const { plan, substitutes, uploadLimit } = state;
  const replaced = substitutes.flatMap(({ name, pin }) => [name, packageNameOf(pin)]);
  const overrides = substitutes.filter(({ name, pin }) => packageNameOf(pin) === name);
  const excluded = [...state.excluded, ...substitutes.filter((it) => !overrides.includes(it))];
  const lists = {
    constraints: (state.locked ? plan.constraints : state.changedPins).filter(
      (pin) => !replaced.includes(packageNameOf(pin)),
    ),
    overrides: overrides.map(({ pin }) => pin),
    excludes: excluded.map(({ name }) => name).filter(isPackageName),
  };
  const files = Object.entries(lists).filter(([, lines]) => lines.length > 0);
  const fileOptions = files.map(async ([option, lines]) => {
    const path = join(state.python.workspace.layout.tools, `${option}.txt`);
    await writeFile(path, lines.join('\n'));
    return `--${option}=${path}`;
  });
  const undated = [...new Set([...state.undated, ...replaced])].filter(isPackageName);
  const dateOptions = uploadLimit && [
    `--exclude-newer=${uploadLimit.toISOString()}`,
    ...undated.map((name) => `--exclude-newer-package=${name}=false`),
  ];
  return [...plan.indexOptions, ...(await Promise.all(fileOptions)), ...(dateOptions ?? [])];
}

function isPackageName(text: string): boolean {
  return /^[a-z\d]([a-z\d-]*[a-z\d])?$/.test(text);
}
