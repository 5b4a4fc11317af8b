import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { ToolName } from '../core/records/recipe.js';
import { searchPath } from '../sandbox/system-paths.js';
import { installError } from './install-error.js';
import type { Workspace, WorkspaceEnvironment } from './workspace.js';

/** A toolchain's program, and how its installation is laid out. */
export interface ToolchainProgram {
  /** Such as `Go`. */
  readonly title: string;
  readonly name: string;
  /** Its name in a recipe's versions. */
  readonly tool: ToolName;
  readonly versionArgument: string;
  readonly version: RegExp;
  /** A path beside `bin` that marks a real installation, and not a version manager's shim. */
  readonly markerPath: string;
  /** Commands may read only these parts, since the installation's root may be a home folder. */
  readonly readablePaths: readonly string[];
  /** The variable that names the installation's folder, such as `JAVA_HOME`. */
  readonly homeVariable?: string;
}

/** Adds the program that the user's shell would run to the workspace, or else the system's. */
export async function findProgram(
  workspace: Workspace,
  program: ToolchainProgram,
): Promise<{ workspace: Workspace; version: string }> {
  const installed = await findOnMachine(workspace.request.env, program);
  const preferred = installed ? [workspace.extend(installed)] : [];
  for (const candidate of [...preferred, workspace]) {
    // It runs outside the repository, whose settings could make it fail or download a version.
    const result = await candidate.install('..', [program.name, program.versionArgument]);
    if (result.ending !== 'exited') {
      throw installError(`Looking for ${program.title}`, result, workspace.layout);
    }
    const version = program.version.exec(result.output)?.[1];
    if (result.exitCode === 0 && version) return { workspace: candidate, version };
  }
  throw new CodeCraftError({
    code: 'toolchain-missing',
    message: `${program.title} is not installed, or is in a folder where the sandbox cannot read it.`,
    remedy:
      `Run CodeCraft's CLI where \`${program.name}\` is on PATH. ` +
      "The Action's image has only Python and Node.",
  });
}

async function findOnMachine(
  env: Environment,
  program: ToolchainProgram,
): Promise<WorkspaceEnvironment | undefined> {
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
