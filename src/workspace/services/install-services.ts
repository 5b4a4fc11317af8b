import { existsSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type SandboxCommand,
  type SandboxServer,
  SERVICES_REMEDY,
} from '../../core/ports/sandbox.js';
import type { Service } from '../../core/records/recipe.js';
import { DEFAULT_PORTS } from '../../recipe/services/containers.js';
import { installError } from '../install-error.js';
import type { InstallRequest } from '../install-request.js';
import type { WorkspaceLayout } from '../layout.js';
import { ENGLISH_LOCALE, type Locales } from '../locales.js';
import { downloadServer } from './download-server.js';
import { hostNamesOf, replaceHosts, resolveOnLoopback } from './host-names.js';
import type { InstalledService, ServerRow } from './server-row.js';
import { serverRowOf } from './table.js';

type Variables = Readonly<Record<string, string>>;

/** The recipe's servers, with their users and databases created. None of them is running. */
export interface InstalledServices {
  readonly servers: readonly SandboxServer[];
  /** A folder of programs such as `psql`. */
  readonly clients: string;
  /** The project's variables, with what it takes to reach the servers. */
  variablesWith(own: Variables): Variables;
}

/** The servers' data is in this child of the run folder, so the reset restores it. */
export const SERVICES_FOLDER = 'services';

export async function installServices(
  request: InstallRequest,
  layout: WorkspaceLayout,
  locales: Locales,
): Promise<InstalledServices | undefined> {
  const { services } = request.recipe;
  if (services.length === 0) return undefined;
  const clients = join(layout.tools, 'clients');
  await mkdir(clients);

  const servers: SandboxServer[] = [];
  const hosts = hostNamesOf(services);
  let variables = await resolveOnLoopback(request, layout.tools, hosts);
  for (const wanted of services) {
    const row = serverRowOf(wanted);
    const locale = locales.names.find((name) => name === ENGLISH_LOCALE);
    const service = { ...(await installService(request, layout, row, wanted)), locale };
    await linkClients(row, service, clients);
    servers.push(await prepareServer(request, layout, row, service, locales.variables));
    variables = { ...row.variables?.(service), ...variables };
  }
  return {
    servers,
    clients,
    variablesWith: (own) => ({ ...variables, ...replaceHosts(own, hosts) }),
  };
}

async function installService(
  request: InstallRequest,
  layout: WorkspaceLayout,
  row: ServerRow,
  service: Service,
): Promise<InstalledService> {
  const { port = DEFAULT_PORTS[service.kind], password, otherUsers = [], databases = [] } = service;
  const { prefix, versions } = await downloadServer(request, row, service);
  const version = versions.get(row.package) ?? '';
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const user = service.user || row.defaults.user;
  const accounts = [{ name: user, password }, ...otherUsers]
    .filter(({ name }, index, all) => all.findIndex((each) => each.name === name) === index)
    .map(({ name, password = '' }) => ({ name, password }));
  return {
    ...service,
    version,
    port,
    user,
    accounts,
    databases,
    release: [major, minor],
    bin: join(prefix, 'bin'),
    data: join(layout.runFolder, SERVICES_FOLDER, String(port)),
    socket: join(layout.runFolder, 'tmp', `${port}.sock`),
  };
}

async function linkClients(row: ServerRow, { bin }: InstalledService, clients: string) {
  for (const name of row.clients) {
    const [program, link] = [join(bin, name), join(clients, name)];
    if (existsSync(program) && !existsSync(link)) await symlink(program, link);
  }
}

async function prepareServer(
  { sandbox, deadline, log }: InstallRequest,
  layout: WorkspaceLayout,
  row: ServerRow,
  service: InstalledService,
  env: Variables,
): Promise<SandboxServer> {
  const name = `${row.title} ${service.version}`;
  const standsIn = service.flavor === 'mariadb' ? ', in place of MariaDB' : '';
  log.info(`Preparing ${name} on port ${service.port}${standsIn} (${service.source})`);
  const { port, data } = service;
  const serverOf = (isProvisioned: boolean): SandboxServer => ({
    name,
    argv: row.start(service),
    cwd: data,
    env,
    port,
    readyText: row.readyText(service, isProvisioned),
    // The first stop is a clean one, so that no run has to begin with a recovery.
    stopSignal: isProvisioned ? row.stopSignal : 'SIGTERM',
  });

  async function run(argv: SandboxCommand['argv'], servers: readonly SandboxServer[] = []) {
    const timeoutMs = Math.max(1, deadline - performance.now());
    const confinement = { network: 'loopback', privatePorts: [port], timeoutMs } as const;
    const result = await sandbox.run({ argv, cwd: layout.runFolder, env, servers, ...confinement });
    if (result.exitCode !== 0)
      throw installError(`Preparing ${name}`, result, layout, SERVICES_REMEDY);
  }

  await run(['mkdir', '-p', data]);
  if (row.initialize) await run(row.initialize(service));
  // Starting it now shows a server that cannot start, before the project is installed.
  await run((await row.provision?.(service, layout)) ?? ['true'], [serverOf(false)]);
  return serverOf(true);
}
