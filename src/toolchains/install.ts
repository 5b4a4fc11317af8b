import { CodeCraftError } from '../core/errors.js';
import { withoutOutsideServers } from '../recipe/services/outside.js';
import { withTestSpans } from '../telemetry/test-span.js';
import type { Installation, InstallOptions, InstallRequest } from '../workspace/install-request.js';
import {
  accessSettingsOf,
  allowsOwnServers,
  databasePortsOf,
  isAnyPortTaken,
} from '../workspace/own-servers.js';
import { withStandInCheck } from '../workspace/services/mariadb-stand-in.js';
import { setupFailuresOf } from '../workspace/setup-commands.js';
import { readPassedVariables, resolveTestAccess } from '../workspace/test-access.js';
import { openCommandRunner } from './command/runner.js';
import { readProjectRecipe } from './project-recipe.js';
import { TOOLCHAINS } from './table.js';

export async function createInstallRequest(options: InstallOptions): Promise<InstallRequest> {
  const { testNetwork, testEnv } = accessSettingsOf(options);
  const passed = readPassedVariables({ ...options, testEnv });
  const read = withoutOutsideServers(await readProjectRecipe(options), passed, testNetwork);
  const reachesOwnServers =
    allowsOwnServers(options) ||
    (!options.sandbox.confined && (await isAnyPortTaken(databasePortsOf(read.variables))));
  // No detected migration or seed may write to a database of the user's.
  const setupCommands = read.setupCommands.filter(
    ({ kind }) => kind !== 'database' || !reachesOwnServers,
  );
  const recipe = { ...read, setupCommands };
  const hasSecrets = passed.length > 0 && !testNetwork;
  const access = {
    ...resolveTestAccess(testNetwork, [...recipe.variables, ...passed]),
    ...(hasSecrets && { withoutSecrets: resolveTestAccess(false, recipe.variables) }),
    reachesOwnServers,
  };
  return { ...options, recipe, access, deadline: performance.now() + options.timeoutMs };
}

/** Installs one project in the sandbox, in a copy of the whole repository. */
export async function installProject(options: InstallOptions): Promise<Installation> {
  return installAsRequested(await createInstallRequest(options));
}

export async function installAsRequested(request: InstallRequest): Promise<Installation> {
  const { kind, settings } = request.project;
  try {
    const installation = await TOOLCHAINS[kind].install(request, openCommandRunner);
    if (installation.kind !== 'ready') return installation;
    const setupFailures = setupFailuresOf(request.recipe).map(({ message }) => message);
    const gaps = [...(installation.runner.gaps ?? []), ...(installation.gaps ?? [])];
    const runScript = request.sandbox.confined ? installation.runScript : undefined;
    const runner = withTestSpans(
      withStandInCheck({ ...installation.runner, gaps, runScript }, request.recipe),
    );
    return { ...installation, setupFailures, runner };
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    // A missing toolchain is a failure only if the user configured a command for the project.
    const isExpected = error.code === 'toolchain-missing' && !settings.testCommand;
    const reason = `${error.message}\n${error.remedy}`;
    return { kind: isExpected ? 'no-project' : 'failed', reason };
  }
}
