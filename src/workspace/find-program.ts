import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CodeCraftError } from '../core/errors.js';
import { memoize } from '../core/memoize.js';
import type { Environment } from '../core/ports/environment.js';
import type { ToolName } from '../core/records/recipe.js';
import { searchPath } from '../sandbox/system-paths.js';
import { installError } from './install-error.js';
import { listCondaVersions } from './tools/conda.js';
import { addCondaToolchain, CONDA_TOOLCHAINS } from './tools/conda-toolchains.js';
import {
  meetsChoice,
  pickVersion,
  type VersionChoice,
  versionChoices,
} from './tools/version-choice.js';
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

interface FoundProgram {
  readonly workspace: Workspace;
  readonly version: string;
}

/**
 * Adds the program to the workspace, at the version that the recipe asks for. For each choice of
 * version it tries the machine's program, and then conda-forge's.
 */
export async function findProgram(
  workspace: Workspace,
  program: ToolchainProgram,
): Promise<FoundProgram> {
  const { recipe, log } = workspace.request;
  const { tool, title } = program;
  const local = await findLocally(workspace, program);
  const listVersions = memoize(() => listCondaVersions(workspace, CONDA_TOOLCHAINS[tool].package));
  let failure: CodeCraftError | undefined;

  async function download(choice: VersionChoice) {
    try {
      const { usualRange } = CONDA_TOOLCHAINS[tool];
      const version = pickVersion(tool, await listVersions(), choice, usualRange);
      if (!version) return undefined;
      return await probe(await addCondaToolchain(workspace, tool, version), program);
    } catch (error) {
      if (!(error instanceof CodeCraftError) || error.code === 'install-timed-out') throw error;
      failure ??= error;
      return undefined;
    }
  }
  const find = async (choice: VersionChoice) =>
    local && meetsChoice(local.version, choice) ? local : download(choice);

  const asked = recipe.versions.filter((line) => line.tool === tool);
  for (const choice of [...versionChoices(recipe, tool), []]) {
    const found = await find(choice);
    if (!found) continue;
    const unmet = asked.find(({ range }) => !meetsChoice(found.version, [range]));
    if (unmet && (unmet.isRequired || choice.length === 0)) {
      const wish = `${unmet.source} asks for ${tool} ${unmet.range}, which could not be had`;
      log.warn(`${wish}, so the tests run with ${found.version}. ${failure?.message ?? ''}`.trim());
    }
    return found;
  }
  throw new CodeCraftError({
    code: 'toolchain-missing',
    message:
      `${title} is not installed where the sandbox can read it. ${failure?.message ?? ''}`.trim(),
    remedy: `Put \`${program.name}\` on PATH. ${failure?.remedy ?? ''}`.trim(),
  });
}

/** The program that the user's shell would run or, if the sandbox cannot run that, the system's. */
async function findLocally(workspace: Workspace, program: ToolchainProgram) {
  const installed = await findOnMachine(workspace.request.env, program);
  const found = installed && (await probe(workspace.extend(installed), program));
  return found ?? probe(workspace, program);
}

async function probe(
  workspace: Workspace,
  program: ToolchainProgram,
): Promise<FoundProgram | undefined> {
  // It runs outside the repository, whose settings could make it fail or download a version.
  const result = await workspace.install('..', [program.name, program.versionArgument]);
  if (result.ending !== 'exited') {
    throw installError(`Looking for ${program.title}`, result, workspace.layout);
  }
  const version = program.version.exec(result.output)?.[1];
  return result.exitCode === 0 && version ? { workspace, version } : undefined;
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
