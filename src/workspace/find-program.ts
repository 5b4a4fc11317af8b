import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import { searchPath } from '../sandbox/system-paths.js';
import { installError } from './install-error.js';
import {
  type EnvironmentAdditions,
  extendEnvironment,
  runInstaller,
  type Workspace,
} from './workspace.js';

/** A toolchain's program, and how its installation is laid out. */
export interface ToolchainProgram {
  /** Such as `Go`. */
  readonly title: string;
  readonly name: string;
  readonly versionArgument: string;
  readonly version: RegExp;
  /** What only its own installation has, beside `bin`. A version manager's shim has none. */
  readonly markerPath: string;
  /** What it reads there. Never the whole, which may be a home folder. */
  readonly readablePaths: readonly string[];
  /** The variable that names its installation. */
  readonly homeVariable?: string;
}

/** Equips the site with the program that the user's shell would run, or else with the system's. */
export async function findProgram(
  site: Workspace,
  program: ToolchainProgram,
): Promise<{ site: Workspace; version: string }> {
  const installed = await findOnMachine(site, program);
  for (const equipped of installed ? [extendEnvironment(site, installed), site] : [site]) {
    // Outside the repository, whose settings could make the program fail or fetch another.
    const result = await runInstaller(equipped, '..', [program.name, program.versionArgument]);
    if (result.ending !== 'exited') {
      throw installError(`Looking for ${program.title}`, result, site.layout);
    }
    const version = program.version.exec(result.output)?.[1];
    if (result.exitCode === 0 && version) return { site: equipped, version };
  }
  throw new CodeCraftError({
    code: 'toolchain-missing',
    message: `${program.title} is not installed, or lies where the sandbox cannot read it.`,
    remedy:
      `Run CodeCraft's CLI where \`${program.name}\` is on PATH. ` +
      "The Action's image has only Python and Node.",
  });
}

async function findOnMachine(
  { env }: Workspace,
  program: ToolchainProgram,
): Promise<EnvironmentAdditions | undefined> {
  const { name, markerPath: marker, readablePaths: parts, homeVariable } = program;
  const chosen = homeVariable && env[homeVariable];
  const folders = [...(chosen ? [join(chosen, 'bin')] : []), ...searchPath(env)];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  const home = path && dirname(dirname(await realpath(path)));
  if (!home || !existsSync(join(home, marker))) return undefined;
  return {
    path: [join(home, 'bin')],
    readable: parts.map((part) => join(home, part)),
    variables: homeVariable ? { [homeVariable]: home } : {},
  };
}
