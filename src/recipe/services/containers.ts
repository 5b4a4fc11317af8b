import { parseServiceImage } from '../../config/service-images.js';
import type { Service, ServiceKind } from '../../core/records/recipe.js';
import { parseArguments } from '../shell/arguments.js';
import { isKnown, parseAssignment, type TracedCommand } from '../shell/trace.js';

/** A container, as a workflow, a compose file or `docker run` describes it. */
export interface ContainerSpec {
  readonly image: string;
  readonly host?: string;
  readonly values: Readonly<Record<string, string>>;
  /** Such as `5433:5432`. */
  readonly ports: readonly string[];
  readonly command: string;
  readonly source: string;
}

export const DEFAULT_PORTS: Readonly<Record<ServiceKind, number>> = {
  postgres: 5432,
  mysql: 3306,
  redis: 6379,
  mongodb: 27_017,
};

const RUN_VALUE_OPTIONS =
  /^(-[epvwuhlm]|--(env|env-file|publish|volume|name|network|net|health-\w+|tmpfs|mount|user|hostname|restart|platform|shm-size|memory|workdir|entrypoint|label|link|network-alias|ulimit|add-host|cpus|pull|log-driver|cap-add))$/;

/** The server that a container runs, if it is one that we can start. */
export function serviceOfContainer({
  image,
  host,
  values,
  ports,
  command,
  source,
}: ContainerSpec): Service[] {
  const server = parseServiceImage(image);
  // We start no replicas, sentinels or clusters.
  if (!server || /sentinel|--(replicaof|slaveof|cluster-enabled)/.test(command)) return [];
  const value = (name: RegExp) =>
    Object.entries(values).find(([key, it]) => name.test(key) && isKnown(it) && it)?.[1];
  const option = (name: string) => new RegExp(`--${name}[ =]["']?([^\\s"']+)`).exec(command)?.[1];
  const user = value(/^(POSTGRES(QL)?|MYSQL|MARIADB|MONGO(DB|_INITDB_ROOT))_USER(NAME)?$/);
  const password =
    value(/^(POSTGRES(QL)?|MYSQL|MARIADB|REDIS|MONGO(DB|_INITDB_ROOT))_PASS(WORD)?$/) ??
    option('requirepass');
  const rootPassword = value(/^(MYSQL|MARIADB)_ROOT_PASSWORD$/);
  const database = value(/^(POSTGRES(QL)?|MYSQL|MARIADB|MONGO(DB|_INITDB))_(DB|DATABASE)$/);

  const inner = option('port') ?? String(DEFAULT_PORTS[server.kind]);
  const mappings = ports.map((port) => port.replace(/\/tcp$/, '').split(':'));
  const published = mappings.find((parts) => parts.at(-1) === inner)?.at(-2);
  return [
    {
      ...server,
      host,
      port: Number(published) || Number(inner) || undefined,
      user,
      password: user ? password : (rootPassword ?? password),
      otherUsers: user && rootPassword ? [{ name: 'root', password: rootPassword }] : undefined,
      databases: database ? [database] : undefined,
      replicaSet: option('replSet') ?? value(/REPLICA_SET(_NAME)?$/),
      source,
    },
  ];
}

export function serviceOfDockerRun({ words, variables, source }: TracedCommand): Service[] {
  if (!/^(docker|podman) (container )?run /.test(words.slice(0, 4).join(' '))) return [];
  const args = parseArguments(words.slice(words.indexOf('run') + 1), RUN_VALUE_OPTIONS, {
    stopsAtOperand: true,
  });
  const assigned = args
    .values('-e', '--env')
    .flatMap((text) => variables.get(text) ?? parseAssignment(text, source));
  const [image = '', ...command] = args.operands;
  const values = Object.fromEntries(assigned.map(({ name, value }) => [name, value]));
  return serviceOfContainer({
    image,
    values,
    ports: args.values('-p', '--publish'),
    command: command.join(' '),
    source,
  });
}
