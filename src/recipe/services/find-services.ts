import {
  DEFAULT_REPLICA_SET,
  type RecipeVariable,
  type Service,
  type ServiceKind,
} from '../../core/records/recipe.js';
import type { Trace } from '../shell/trace.js';
import { servicesStartedBy } from './from-commands.js';
import { serversInUrls } from './from-variables.js';

const SERVER_NAMES: Readonly<Record<ServiceKind, RegExp>> = {
  postgres: /postg|psql|\bpg/i,
  mysql: /mysql|maria/i,
  redis: /redis|valkey/i,
  mongodb: /mongo/i,
};

const DATABASE_CHOICE = /^(TEST_)?(DB|DATABASE)(_(ENGINE|BACKEND|TYPE|DIALECT|UR[LI]))?$/;

/** The servers that jobs or tasks start. A URL alone may be a dummy that only has to parse. */
export function findStartedServices(
  traces: readonly Trace[],
  variables: readonly RecipeVariable[],
): Service[] {
  const commands = traces.flatMap((trace) => trace.commands);
  const started = [
    ...traces.flatMap(({ services }) => services),
    ...commands.flatMap(servicesStartedBy),
  ];
  // A step that names the server may start it in a way that we cannot read.
  const steps = commands.map(({ words }) => words.slice(0, 3).join(' ')).join('\n');
  const implied = serversInUrls(variables).filter(
    ({ kind, isOutside }) =>
      !isOutside && !started.some((it) => it.kind === kind) && SERVER_NAMES[kind].test(steps),
  );
  const usesSqlite = variables.some(
    ({ name, value }) => DATABASE_CHOICE.test(name) && /sqlite/.test(value),
  );
  const variant = variables.map(({ name, value }) => `${name} ${value}`).join(' ');
  const services = servicesForVariant([...started, ...implied], usesSqlite ? variant : '');
  // The set's name may be in a settings file that we do not read.
  const startsSet = commands.some(({ words }) => words.some((it) => it.includes('rs.initiate(')));
  return startsSet ? services.map(asReplicaSet) : services;
}

/** Makes a MongoDB server a replica set, and leaves any other server as it is. */
export function asReplicaSet(service: Service): Service {
  if (service.kind !== 'mongodb') return service;
  return { ...service, replicaSet: service.replicaSet ?? DEFAULT_REPLICA_SET };
}

/** Leaves out the SQL servers that a job starts only for the other rows of its matrix. */
export function servicesForVariant(services: readonly Service[], variant: string): Service[] {
  const sqlKinds = ['postgres', 'mysql'] as const;
  const unused = sqlKinds.filter((kind) => !SERVER_NAMES[kind].test(variant));
  const namesDatabase = /sqlite/i.test(variant) || unused.length < sqlKinds.length;
  return services.filter(({ kind }) => !namesDatabase || !unused.some((it) => it === kind));
}
