import { delimiter, join } from 'node:path';
import pLimit from 'p-limit';
import type { CommandResult } from '../core/ports/sandbox.js';
import type { InstallRequest } from '../toolchains/install.js';
import { installError } from './install-error.js';
import { createLayout } from './layout.js';
import { copyCaCertificates, NETWORK_VARIABLES, pickAddressVariables } from './network-settings.js';
import {
  type Argv,
  type Installed,
  type InstalledWorkspace,
  openTree,
  type Variables,
} from './working-copy.js';

/** A copy of the repository in the sandbox, while something is being installed in it. */
export interface Workspace
  extends Omit<Installed, 'inTurn'>,
    Pick<InstallRequest, 'env' | 'log' | 'deadline'> {
  /** Downloads and compiled packages, for all projects in the sandbox and no longer than it lasts. */
  readonly caches: string;
}

/** What a command needs in order to use a tool. */
export interface EnvironmentAdditions {
  readonly variables?: Variables;
  /** Folders to search for programs before the others. */
  readonly path?: readonly string[];
  readonly readable?: readonly string[];
}

const PROBE_TIMEOUT_MS = 30_000;

export async function openWorkspace(order: InstallRequest): Promise<Workspace> {
  const { sandbox, head, project, env, log, deadline } = order;
  const layout = await createLayout(sandbox, head, project.folder);
  const [home, tmp] = [join(layout.runFolder, 'home'), join(layout.runFolder, 'tmp')];
  const path = await sandbox.run({
    argv: ['printenv', 'PATH'],
    cwd: layout.runFolder,
    network: 'loopback',
    timeoutMs: PROBE_TIMEOUT_MS,
  });
  if (path.exitCode !== 0) throw installError('Starting a command', path, layout);

  return {
    sandbox,
    layout,
    env,
    log,
    deadline,
    caches: join(sandbox.workDir, 'caches'),
    readable: [],
    variables: {
      HOME: home,
      TMPDIR: tmp,
      PATH: path.output.trim(),
      CI: 'true',
      NO_COLOR: '1',
      // Java reads neither of the variables above, and /tmp is closed.
      JAVA_TOOL_OPTIONS: `-Duser.home=${home} -Djava.io.tmpdir=${tmp} -XX:-UsePerfData`,
    },
    networkVariables: {
      ...pickAddressVariables(env, NETWORK_VARIABLES),
      ...(await copyCaCertificates(layout, env.SSL_CERT_FILE)),
      ...(await copyCaCertificates(layout, env.NODE_EXTRA_CA_CERTS, ['NODE_EXTRA_CA_CERTS'])),
    },
  };
}

export function extendEnvironment(
  site: Workspace,
  { variables, path = [], readable = [] }: EnvironmentAdditions,
): Workspace {
  const known = site.variables.PATH?.split(delimiter) ?? [];
  const PATH = [...path.filter((folder) => !known.includes(folder)), ...known].join(delimiter);
  return {
    ...site,
    variables: { ...site.variables, ...variables, PATH },
    readable: [...site.readable, ...readable],
  };
}

/** Runs a command with the network, in a folder of the repository. */
export async function runInstaller(
  site: Workspace,
  folder: string,
  argv: Argv,
): Promise<CommandResult> {
  const result = await site.sandbox.run({
    argv,
    cwd: join(site.layout.root, folder),
    env: { ...site.networkVariables, ...site.variables },
    readable: site.readable,
    network: 'open',
    timeoutMs: Math.max(1, Math.round(site.deadline - performance.now())),
  });
  const ending = result.exitCode ?? result.ending;
  site.log.debug(`${argv.join(' ')}: ${ending} after ${Math.round(result.milliseconds)} ms`);
  return result;
}

/** `step` is what is being done, such as `Downloading the modules`. */
export async function runInstallerOrThrow(
  site: Workspace,
  step: string,
  folder: string,
  argv: Argv,
): Promise<void> {
  const result = await runInstaller(site, folder, argv);
  if (result.exitCode !== 0) throw installError(step, result, site.layout);
}

/** As in a workflow's `run` step, the first line that fails ends the script. */
export async function runSetupCommand(
  site: Workspace,
  folder: string,
  command: string,
): Promise<void> {
  const result = await runInstaller(site, folder, ['bash', '-e', '-c', command]);
  if (result.exitCode === 0) return;
  const remedy = "It runs in the project's folder, with no secrets and no sudo.";
  throw installError('The `setup-command`', result, site.layout, remedy);
}

/** Ends the install. Every test run starts from the tree as it is now. */
export async function snapshotWorkspace(site: Workspace): Promise<InstalledWorkspace> {
  await site.layout.makeReadOnly(site.layout.runFolder);
  return openTree({ ...site, inTurn: pLimit(1) });
}
