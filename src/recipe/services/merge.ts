import type { RecipeVariable, Service } from '../../core/records/recipe.js';
import { DEFAULT_PORTS } from './containers.js';
import type { ServerContents } from './from-commands.js';
import { type NamedServer, serversInParts, serversInUrls } from './from-variables.js';

const MAX_SERVICES = 6;
const MAX_NAMES = 20;
const PLAIN_NAME = /^\w[\w.-]{0,62}$/;

/** What tells how a project uses its servers. */
interface ServerUses {
  readonly variables: readonly RecipeVariable[];
  readonly contents?: readonly ServerContents[];
  /** The servers in the project's settings, which apply if no variable names one of their kind. */
  readonly defaults?: readonly NamedServer[];
}

/** One service for each port, with the users and databases that the project expects of it. */
export function completeServices(
  started: readonly Service[],
  { variables, contents = [], defaults = [] }: ServerUses,
): Service[] {
  const services: Service[] = [];
  for (const service of started) {
    const at = services.findIndex((it) => isSameServer(it, service));
    const same = services[at];
    if (!same) services.push(service);
    else if (same.kind === service.kind) services[at] = combine(same, service);
  }
  const sql = services.filter(({ kind }) => kind === 'postgres' || kind === 'mysql');
  const sqlKind = sql.length === 1 ? sql[0]?.kind : undefined;
  const given = [...serversInUrls(variables), ...serversInParts(variables, sqlKind)];
  const named = [...given, ...defaults.filter(({ kind }) => !given.some((it) => it.kind === kind))];

  return services.slice(0, MAX_SERVICES).map((service) => {
    const isOnlyOne = services.filter(({ kind }) => kind === service.kind).length === 1;
    const mentions = named.filter(
      (it) =>
        it.kind === service.kind && !it.isOutside && (isOnlyOne || portOf(it) === portOf(service)),
    );
    const created = contents.filter(({ kind }) => kind === service.kind);
    const complete = [...mentions, ...created].reduce(combine, {
      ...service,
      ...addressOf(service, mentions),
    });
    return withPlainNames(complete);
  });
}

/** One member stands for a whole replica set. */
function isSameServer(a: Service, b: Service): boolean {
  return portOf(a) === portOf(b) || (a.replicaSet !== undefined && a.replicaSet === b.replicaSet);
}

function portOf({ kind, port }: Service): number {
  return port ?? DEFAULT_PORTS[kind];
}

/** Tests connect where their variables say, which inside a container is not the published port. */
function addressOf(
  service: Service,
  mentions: readonly NamedServer[],
): Pick<Service, 'host' | 'port'> {
  const byName = mentions.find(({ host }) => host);
  if (byName) return { host: byName.host, port: byName.port };
  const ports = mentions.flatMap(({ port }) => port ?? []);
  return {
    host: service.host,
    port: ports.includes(portOf(service)) ? service.port : (ports[0] ?? service.port),
  };
}

function combine(first: Service, second: Service): Service {
  return {
    ...first,
    ...combineUsers(first, second),
    version: first.version ?? second.version,
    // A client refuses a set with another name than that in its URL.
    replicaSet: second.replicaSet ?? first.replicaSet,
    databases: [first.databases ?? [], second.databases ?? []].flat(),
    extensions: [first.extensions ?? [], second.extensions ?? []].flat(),
  };
}

function combineUsers(
  first: Service,
  second: Service,
): Pick<Service, 'user' | 'password' | 'otherUsers'> {
  // A password without a user is the administrator's.
  const isFree = first.password === undefined || /^(postgres|root)$/.test(second.user ?? '');
  const user = first.user ?? (isFree ? second.user : undefined);
  const added =
    second.user && second.user !== user ? [{ name: second.user, password: second.password }] : [];
  const others = [first.otherUsers ?? [], added, second.otherUsers ?? []].flat();
  const passwordOf = (name?: string) =>
    others.findLast((it) => it.name === name && it.password !== undefined)?.password;
  const altered = second.otherUsers?.findLast(({ name }) => name === (user ?? 'root'))?.password;
  return {
    user,
    password:
      altered ??
      first.password ??
      (added.length > 0 ? undefined : second.password) ??
      passwordOf(user),
    otherUsers: [...new Set(others.map(({ name }) => name))].map((name) => ({
      name,
      password: passwordOf(name),
    })),
  };
}

/** Leaves out what is empty, unknown or odd, since these names go into SQL and settings files. */
function withPlainNames(service: Service): Service {
  const { kind, flavor, version, port, password, source } = service;
  const name = (text?: string) => (text && PLAIN_NAME.test(text) ? text : undefined);
  const secret = (text?: string) => (text && /^[ -~]{1,200}$/.test(text) ? text : undefined);
  const some = <Item>(items: readonly Item[]) =>
    items.length > 0 ? items.slice(0, MAX_NAMES) : undefined;
  const names = (all: readonly string[] = []) => some([...new Set(all.filter(name))]);
  const user = name(service.user);
  const others = (service.otherUsers ?? []).filter((it) => name(it.name) && it.name !== user);
  return {
    kind,
    flavor,
    version,
    host: name(service.host),
    port:
      port && Number.isInteger(port) && port > 0 && port < 65_536 && port !== DEFAULT_PORTS[kind]
        ? port
        : undefined,
    user,
    password: secret(password),
    otherUsers: some(others.map((it) => ({ name: it.name, password: secret(it.password) }))),
    databases: names(service.databases),
    extensions: names(service.extensions),
    replicaSet: name(service.replicaSet),
    source,
  };
}
