import { parseServiceImage } from '../../config/service-images.js';
import { DEFAULT_REPLICA_SET, type Service, type ServiceKind } from '../../core/records/recipe.js';
import { parseArguments } from '../shell/arguments.js';
import { isKnown, parseAssignment, type TracedCommand, valuesOf } from '../shell/trace.js';

/** A container, as a workflow, a compose file or `docker run` describes it. */
export interface ContainerSpec {
  readonly image: string;
  readonly host?: string;
  readonly values: Readonly<Record<string, string>>;
  /** Such as `5433:5432`. */
  readonly ports: readonly string[];
  /** With its entry point and its health check, which often starts a replica set. */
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
  const user = value(/^(POSTGRES(QL)?|MYSQL|MARIADB|MONGO(DB|_INITDB_ROOT))_USER(NAME)?$/);
  const password =
    value(/^(POSTGRES(QL)?|MYSQL|MARIADB|REDIS|MONGO(DB|_INITDB_ROOT))_PASS(WORD)?$/) ??
    /--requirepass[ =]["']?([^\s"']+)/.exec(command)?.[1];
  const rootPassword = value(/^(MYSQL|MARIADB)_ROOT_PASSWORD$/);
  const database = value(/^(POSTGRES(QL)?|MYSQL|MARIADB|MONGO(DB|_INITDB))_(DB|DATABASE)$/);

  const inner = /--port[ =](\d+)/.exec(command)?.[1] ?? String(DEFAULT_PORTS[server.kind]);
  const isReplicaSet = /rs\.(initiate|status)/.test(command) || value(/REPLICA_SET_MODE$/);
  return [
    {
      ...server,
      host,
      port: Number(publishedPorts(ports)[inner]) || Number(inner) || undefined,
      ...accountsOf(user, password, rootPassword),
      databases: database ? [database] : undefined,
      replicaSet:
        /--replSet[ =]["']?([\w.-]+)/.exec(command)?.[1] ??
        value(/REPLICA_SET(_NAME)?$/) ??
        (isReplicaSet ? DEFAULT_REPLICA_SET : server.replicaSet),
      source,
    },
  ];
}

/** By a container's port, the machine's. One that Docker would choose keeps its number. */
export function publishedPorts(ports: readonly string[]): Record<string, string> {
  const mappings = ports.map((port) => port.replace(/\/tcp$/, '').split(':'));
  return Object.fromEntries(mappings.map((it) => [it.at(-1), it.at(-2) || it.at(-1)]));
}

/** MySQL's images and actions take a password for `root` beside that of the user. */
export function accountsOf(
  user: string | undefined,
  password: string | undefined,
  rootPassword: string | undefined,
): Pick<Service, 'user' | 'password' | 'otherUsers'> {
  if (!user || user === 'root') return { user, password: rootPassword ?? password };
  return {
    user,
    password,
    otherUsers: rootPassword ? [{ name: 'root', password: rootPassword }] : [],
  };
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
  return serviceOfContainer({
    image,
    values: valuesOf(assigned),
    ports: args.values('-p', '--publish'),
    command: command.join(' '),
    source,
  });
}
