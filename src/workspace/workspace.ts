import { delimiter, join } from 'node:path';
import type { Environment } from '../core/ports/environment.js';
import type { CommandResult, SandboxLimits } from '../core/ports/sandbox.js';
import { installError } from './install-error.js';
import type { InstallRequest } from './install-request.js';
import { createLayout, type WorkspaceLayout } from './layout.js';
import { prepareLocales } from './locales.js';
import { copyCaCertificates, NETWORK_VARIABLES, pickAddressVariables } from './network-settings.js';
import { databasePortsOf } from './own-servers.js';
import { type InstalledServices, installServices } from './services/install-services.js';
import { shellCommand } from './shell-command.js';
import { type TestAccess, withRepositoryPath } from './test-access.js';
import {
  addMissingPrograms,
  addRecipePackages,
  systemProgramFolders,
} from './tools/system-packages.js';

export type Argv = readonly [string, ...string[]];
export type Variables = Readonly<Record<string, string>>;

/** What a workspace's commands start with. */
export interface WorkspaceEnvironment {
  /** Variables for every command. An undefined value removes one. */
  readonly variables?: Environment;
  /** Variables for installers only, such as the package index. */
  readonly installVariables?: Variables;
  /** Proxy and certificate variables, for the commands that may use the network. */
  readonly networkVariables?: Variables;
  /** Folders to search for programs, before those that are already there. */
  readonly path?: readonly string[];
  /** Paths outside the sandbox that commands may read. */
  readonly readable?: readonly string[];
  readonly services?: InstalledServices;
}

export interface WorkspaceCommand extends Pick<WorkspaceEnvironment, 'variables' | 'path'> {
  readonly argv: Argv;
  /** The working directory, relative to the repository's root. */
  readonly folder: string;
  readonly limits?: Partial<SandboxLimits>;
  /** Starts the recipe's services for this command. Their data lasts until the next reset. */
  readonly needsServices?: boolean;
}

const PROBE_TIMEOUT_MS = 30_000;
const SETUP_REMEDY = "It runs in the project's folder, with no secrets and no sudo.";

/** A private copy of the repository in the sandbox, and the environment of its commands. */
export class Workspace {
  /** The download cache. All projects in the sandbox share it, and it is deleted with the sandbox. */
  readonly caches: string;

  constructor(
    readonly request: InstallRequest,
    readonly layout: WorkspaceLayout,
    readonly environment: WorkspaceEnvironment,
  ) {
    this.caches = join(request.sandbox.workDir, 'caches');
  }

  extend(more: WorkspaceEnvironment): Workspace {
    const { path = [], ...own } = this.environment;
    return new Workspace(this.request, this.layout, {
      variables: { ...own.variables, ...more.variables },
      installVariables: { ...own.installVariables, ...more.installVariables },
      networkVariables: { ...own.networkVariables, ...more.networkVariables },
      path: [...(more.path ?? []).filter((folder) => !path.includes(folder)), ...path],
      readable: [...(own.readable ?? []), ...(more.readable ?? [])],
      services: own.services,
    });
  }

  /** Runs a command in the sandbox. Every installer, test run and script is started here. */
  launch(access: TestAccess, command: WorkspaceCommand, timeoutMs: number): Promise<CommandResult> {
    const { variables, networkVariables, path = [], readable, services } = this.environment;
    const running = command.needsServices ? services : undefined;
    const defined = Object.entries({ ...variables, ...command.variables }).flatMap(
      ([name, value]) => (value === undefined ? [] : [[name, value]]),
    );
    const given = withRepositoryPath(access.variables, this.layout.root);
    const { reachesOwnServers = this.request.access.reachesOwnServers } = access;
    return this.request.sandbox.run({
      argv: command.argv,
      cwd: join(this.layout.root, command.folder),
      env: {
        ...(access.network === 'open' && networkVariables),
        ...(running ? running.variablesWith(given) : given),
        ...Object.fromEntries(defined),
        PATH: [...(command.path ?? []), ...path].join(delimiter),
      },
      readable,
      network: access.network,
      hasSecrets: access.withoutSecrets !== undefined,
      // Even an installer's script must not reach a database of the machine's.
      privatePorts: [
        ...(services?.servers.map(({ port }) => port) ?? []),
        ...(reachesOwnServers ? [] : databasePortsOf(this.request.recipe.variables)),
      ],
      servers: running?.servers,
      limits: command.limits,
      timeoutMs,
    });
  }

  /** The time that is left for installing. */
  remainingMs(): number {
    return Math.max(1, Math.round(this.request.deadline - performance.now()));
  }

  /** Runs an installer, with network access, in a folder of the repository. */
  install(folder: string, argv: Argv, timeoutMs?: number): Promise<CommandResult> {
    const variables = this.environment.installVariables ?? {};
    return this.runInstallStep({ network: 'open', variables }, { argv, folder }, timeoutMs);
  }

  /** If the command could not find a program such as `make`, adds it and runs the command again. */
  async runInstallStep(
    access: TestAccess,
    command: WorkspaceCommand,
    timeoutMs?: number,
  ): Promise<CommandResult> {
    const result = await this.launch(access, command, timeoutMs ?? this.remainingMs());
    const ending = `${result.exitCode ?? result.ending} after ${Math.round(result.milliseconds)} ms`;
    this.request.log.debug(`${command.argv.join(' ')}: ${ending}`);
    const canRetry = result.exitCode !== 0 && (await addMissingPrograms(this, result.output));
    return canRetry ? this.runInstallStep(access, command, timeoutMs) : result;
  }

  /** `step` names the work in the error, such as `Downloading the modules`. */
  async installOrThrow(step: string, folder: string, argv: Argv, remedy?: string): Promise<void> {
    const result = await this.install(folder, argv);
    if (result.exitCode !== 0) throw installError(step, result, this.layout, remedy);
  }

  /** The first line that fails ends the command, as in a workflow's `run` step. */
  async runSetupCommand(folder: string, command: string, remedy = SETUP_REMEDY): Promise<void> {
    // A migration needs the recipe's address of the database.
    const known = this.request.recipe.variables.map(({ name, value }) => [name, value]);
    const variables = { ...Object.fromEntries(known), ...this.environment.installVariables };
    const result = await this.runInstallStep(
      { network: 'open', variables },
      { argv: shellCommand(command), folder, needsServices: true },
    );
    if (result.exitCode !== 0)
      throw installError('The `setup-command`', result, this.layout, remedy);
  }
}

export async function openWorkspace(shared: InstallRequest): Promise<Workspace> {
  const { access, env } = shared;
  // Tests with secrets end a sandbox's use of the network, which other installs still need.
  const request =
    access.withoutSecrets && !shared.hasOwnSandbox
      ? { ...shared, sandbox: await shared.sandbox.openAnother(), hasOwnSandbox: true }
      : shared;
  const { sandbox } = request;
  const layout = await createLayout(request);
  const [home, tmp] = [join(layout.runFolder, 'home'), join(layout.runFolder, 'tmp')];
  const path = await sandbox.run({
    argv: ['printenv', 'PATH'],
    cwd: layout.runFolder,
    network: 'loopback',
    timeoutMs: PROBE_TIMEOUT_MS,
  });
  if (path.exitCode !== 0) throw installError('Starting a command', path, layout);

  const locales = await prepareLocales(request, layout);
  const services = await installServices(request, layout, locales);
  const systemPath = [...path.output.trim().split(delimiter), ...systemProgramFolders(sandbox)];
  const workspace = new Workspace(request, layout, {
    services,
    path: services ? [services.clients, ...systemPath] : systemPath,
    variables: {
      ...locales.variables,
      HOME: home,
      TMPDIR: tmp,
      // Any project may start Java, which ignores HOME and TMPDIR, and /tmp is not writable.
      JAVA_TOOL_OPTIONS: `-Duser.home=${home} -Djava.io.tmpdir=${tmp} -XX:-UsePerfData`,
    },
    // Tests get their CI variables from `TestAccess`, and no `NO_COLOR`, as some test their colours.
    installVariables: { CI: 'true', NO_COLOR: '1' },
    networkVariables: {
      ...pickAddressVariables(env, NETWORK_VARIABLES),
      ...(await copyCaCertificates(layout, env.SSL_CERT_FILE)),
      ...(await copyCaCertificates(layout, env.NODE_EXTRA_CA_CERTS, ['NODE_EXTRA_CA_CERTS'])),
    },
  });
  return addRecipePackages(workspace);
}
