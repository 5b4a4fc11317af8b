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

/** Equips the workspace with the program that the user's shell would run, or else with the system's. */
export async function findProgram(
  workspace: Workspace,
  program: ToolchainProgram,
): Promise<{ workspace: Workspace; version: string }> {
  const installed = await findOnMachine(workspace, program);
  const preferred = installed ? [extendEnvironment(workspace, installed)] : [];
  for (const candidate of [...preferred, workspace]) {
    // Outside the repository, whose settings could make the program fail or fetch another.
    const result = await runInstaller(candidate, '..', [program.name, program.versionArgument]);
    if (result.ending !== 'exited') {
      throw installError(`Looking for ${program.title}`, result, workspace.layout);
    }
    const version = program.version.exec(result.output)?.[1];
    if (result.exitCode === 0 && version) return { workspace: candidate, version };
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
  const { name, markerPath, readablePaths, homeVariable } = program;
  const chosen = homeVariable && env[homeVariable];
  const folders = [...(chosen ? [join(chosen, 'bin')] : []), ...searchPath(env)];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  const home = path && dirname(dirname(await realpath(path)));
  if (!home || !existsSync(join(home, markerPath))) return undefined;
  return {
    path: [join(home, 'bin')],
    readable: readablePaths.map((part) => join(home, part)),
    variables: homeVariable ? { [homeVariable]: home } : {},
  };
}
