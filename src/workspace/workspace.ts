import { delimiter, join } from 'node:path';
import type { CommandResult, Limits } from '../core/ports/sandbox.js';
import { installError } from './install-error.js';
import type { InstallRequest } from './install-request.js';
import { createLayout, type WorkspaceLayout } from './layout.js';
import { copyCaCertificates, NETWORK_VARIABLES, pickAddressVariables } from './network-settings.js';
import type { TestAccess } from './test-access.js';

export type Argv = readonly [string, ...string[]];
export type Variables = Readonly<Record<string, string>>;

/** A private copy of the repository in the sandbox, and the environment of its commands. */
export interface Workspace extends Pick<InstallRequest, 'sandbox' | 'env' | 'log' | 'deadline'> {
  readonly layout: WorkspaceLayout;
  /** The download cache. All projects in the sandbox share it, and it is deleted with the sandbox. */
  readonly caches: string;
  /** Variables for every command. */
  readonly variables: Variables;
  /** Variables for installers only, such as the package index. */
  readonly installVariables: Variables;
  /** Proxy and certificate variables, for the commands that may use the network. */
  readonly networkVariables: Variables;
  /** Paths outside the sandbox that commands may read. */
  readonly readable: readonly string[];
  /** The interpreter of our own helper scripts. */
  readonly helperPython: string;
}

/** What a toolchain adds to a workspace so that commands can use its tools. */
export interface EnvironmentAdditions
  extends Partial<Pick<Workspace, 'variables' | 'installVariables' | 'networkVariables'>> {
  /** Folders to put at the front of `PATH`. */
  readonly path?: readonly string[];
  readonly readable?: readonly string[];
}

export interface WorkspaceCommand extends Pick<EnvironmentAdditions, 'variables' | 'path'> {
  readonly argv: Argv;
  /** The working directory, relative to the repository's root. */
  readonly folder: string;
  /** By default, all the time that is left. */
  readonly timeoutMs?: number;
  readonly limits?: Partial<Limits>;
}

const PROBE_TIMEOUT_MS = 30_000;

export async function openWorkspace(request: InstallRequest): Promise<Workspace> {
  const { sandbox, head, project, env, log, deadline } = request;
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
    helperPython: 'python3',
    variables: {
      HOME: home,
      TMPDIR: tmp,
      PATH: path.output.trim(),
      NO_COLOR: '1',
      // Any project may start Java, which ignores HOME and TMPDIR, and /tmp is not writable.
      JAVA_TOOL_OPTIONS: `-Duser.home=${home} -Djava.io.tmpdir=${tmp} -XX:-UsePerfData`,
    },
    // Tests get their CI variables from `TestAccess`.
    installVariables: { CI: 'true', NO_COLOR: '1' },
    networkVariables: {
      ...pickAddressVariables(env, NETWORK_VARIABLES),
      ...(await copyCaCertificates(layout, env.SSL_CERT_FILE)),
      ...(await copyCaCertificates(layout, env.NODE_EXTRA_CA_CERTS, ['NODE_EXTRA_CA_CERTS'])),
    },
  };
}

export function extendEnvironment<Extended extends Workspace>(
  workspace: Extended,
  { path = [], readable = [], ...additions }: EnvironmentAdditions,
): Extended {
  const known = workspace.variables.PATH?.split(delimiter) ?? [];
  const PATH = [...path.filter((folder) => !known.includes(folder)), ...known].join(delimiter);
  return {
    ...workspace,
    variables: { ...workspace.variables, ...additions.variables, PATH },
    installVariables: { ...workspace.installVariables, ...additions.installVariables },
    networkVariables: { ...workspace.networkVariables, ...additions.networkVariables },
    readable: [...workspace.readable, ...readable],
  };
}

/** Runs a command in the sandbox. Every installer, test run and script is started here. */
export function launch(
  workspace: Workspace,
  access: TestAccess,
  command: WorkspaceCommand & { readonly timeoutMs: number },
): Promise<CommandResult> {
  return workspace.sandbox.run({
    argv: command.argv,
    cwd: join(workspace.layout.root, command.folder),
    env: {
      ...(access.network === 'open' && workspace.networkVariables),
      ...access.variables,
      ...workspace.variables,
      ...command.variables,
      PATH: [...(command.path ?? []), workspace.variables.PATH].join(delimiter),
    },
    readable: workspace.readable,
    network: access.network,
    limits: command.limits,
    timeoutMs: command.timeoutMs,
  });
}

export function remainingInstallMs({ deadline }: Workspace): number {
  return Math.max(1, Math.round(deadline - performance.now()));
}

/** Runs a command with network access, in a folder of the repository. */
export async function runInstaller(
  workspace: Workspace,
  folder: string,
  argv: Argv,
  timeoutMs = remainingInstallMs(workspace),
): Promise<CommandResult> {
  const access: TestAccess = { network: 'open', variables: workspace.installVariables };
  const result = await launch(workspace, access, { argv, folder, timeoutMs });
  const ending = result.exitCode ?? result.ending;
  workspace.log.debug(`${argv.join(' ')}: ${ending} after ${Math.round(result.milliseconds)} ms`);
  return result;
}

/** `step` names the work in the error, such as `Downloading the modules`. */
export async function runInstallerOrThrow(
  workspace: Workspace,
  step: string,
  folder: string,
  argv: Argv,
  remedy?: string,
): Promise<void> {
  const result = await runInstaller(workspace, folder, argv);
  if (result.exitCode !== 0) throw installError(step, result, workspace.layout, remedy);
}

/** The first line that fails ends the command, as in a workflow's `run` step. */
export function runSetupCommand(
  workspace: Workspace,
  folder: string,
  command: string,
  remedy = "It runs in the project's folder, with no secrets and no sudo.",
): Promise<void> {
  const argv: Argv = ['bash', '-e', '-c', command];
  return runInstallerOrThrow(workspace, 'The `setup-command`', folder, argv, remedy);
}
