import { toWrittenService } from '../../config/setup-settings.js';
import { DEFAULT_REPLICA_SET, type Service, type ServiceKind } from '../../core/records/recipe.js';
import { DEFAULT_PORTS } from '../../recipe/services/containers.js';
import type { SetupProblem, SetupSuggestion } from './setup-problem.js';

interface ServiceSigns {
  readonly kind: ServiceKind;
  readonly title: string;
  /** Words of its client libraries. */
  readonly client: RegExp;
  /** The variables that hold its URL, and a URL that works if nothing else is known. */
  readonly urlVariable: RegExp;
  url(port: number): string;
}

const SERVICES: readonly ServiceSigns[] = [
  {
    kind: 'redis',
    title: 'Redis',
    client: /redis|valkey/i,
    urlVariable: /REDIS\w*_UR[IL]$/,
    url: (port) => `redis://localhost:${port}`,
  },
  {
    kind: 'mongodb',
    title: 'MongoDB',
    client: /mongo/i,
    urlVariable: /MONGO\w*_UR[IL]$/,
    url: (port) => `mongodb://localhost:${port}/test`,
  },
  {
    kind: 'mysql',
    title: 'MySQL',
    client: /mysql|mariadb/i,
    urlVariable: /MYSQL\w*_UR[IL]$/,
    url: (port) => `mysql://root@127.0.0.1:${port}/test`,
  },
  {
    kind: 'postgres',
    title: 'PostgreSQL',
    client: /psycopg|postgres|asyncpg|PGSQL|could not translate host name|\bpg(x|conn)?\b/i,
    urlVariable: /(DATABASE|DB|POSTGRES\w*)_(UR[IL]|DSN)$/,
    url: (port) => `postgresql://postgres@localhost:${port}/postgres`,
  },
];

const UNREACHABLE =
  /refused|can(no|')t (connect|reach)|could not (connect|translate)|connect call failed|connection to server|ServerSelection|buffering timed out|EAI_AGAIN|ENOTFOUND|name resolution|service not known|unknown (mysql )?server host/i;
const BEFORE_HOST =
  /(?:host(?: name)? ["']|EAI_AGAIN |ENOTFOUND |connecting to |server (?:on|at) ["'`])/.source;
/** A name without dots, as a compose file gives its services. */
const HOST = new RegExp(`${BEFORE_HOST}(?!localhost)([a-z][\\w-]*)(?![\\w.-])`, 'i');
const OUTSIDE_HOST = new RegExp(`${BEFORE_HOST}[\\w.-]+\\.[a-z]{2,}\\b`, 'i');
const UNKNOWN_USER = /role "([\w.-]+)" does not exist|Access denied for user '([\w.-]+)'/;
const UNKNOWN_DATABASE = /database "([\w.-]+)" does not exist|Unknown database '([\w.-]+)'/;
const NEEDS_REPLICA_SET =
  /only allowed on a replica set member|only supported on replica sets|to be run as a replica set|MongoDB deployment does not support retryable writes|Transactions are not supported by this deployment/;

/** Suggests the server that a test could not reach, or what that server lacked. */
export function suggestService(problem: SetupProblem): SetupSuggestion | undefined {
  return suggestServer(problem) ?? suggestReplicaSet(problem) ?? suggestAccount(problem);
}

function suggestServer(problem: SetupProblem): SetupSuggestion | undefined {
  const lines = problem.errors.split('\n').filter((line) => UNREACHABLE.test(line));
  const text = lines.join('\n');
  const signs =
    SERVICES.find(({ kind }) => new RegExp(`\\b${DEFAULT_PORTS[kind]}\\b`).test(text)) ??
    SERVICES.find(({ client }) => client.test(text));
  if (!signs || OUTSIDE_HOST.test(text)) return undefined;

  const host = HOST.exec(text)?.[1];
  const started = problem.recipe.services.find(({ kind }) => kind === signs.kind);
  if (started && (!host || started.host === host)) return undefined;
  const cause = `It needs ${signs.title}${host ? ` at the host name \`${host}\`` : ''}.`;
  return { cause, settings: servicesWith(problem, signs.kind, host ? { host } : {}) };
}

function suggestReplicaSet(problem: SetupProblem): SetupSuggestion | undefined {
  const started = problem.recipe.services.find(({ kind }) => kind === 'mongodb');
  if (!started || started.replicaSet || !NEEDS_REPLICA_SET.test(problem.errors)) return undefined;
  const settings = servicesWith(problem, 'mongodb', { replicaSet: DEFAULT_REPLICA_SET });
  return { cause: 'It needs MongoDB as a replica set.', settings };
}

function suggestAccount(problem: SetupProblem): SetupSuggestion | undefined {
  const [, role, account] = UNKNOWN_USER.exec(problem.errors) ?? [];
  const [, inPostgres, inMysql] = UNKNOWN_DATABASE.exec(problem.errors) ?? [];
  const kind = (role ?? inPostgres) ? 'postgres' : 'mysql';
  const started = problem.recipe.services.find((service) => service.kind === kind);
  if (!started) return undefined;

  const [user, database] = [role ?? account, inPostgres ?? inMysql];
  if (user && user !== started.user) {
    const cause = `It needs the database user \`${user}\`.`;
    return { cause, settings: servicesWith(problem, kind, { user }) };
  }
  if (!database || started.databases?.includes(database)) return undefined;
  const databases = [...(started.databases ?? []), database];
  const cause = `It needs the database \`${database}\`.`;
  return { cause, settings: servicesWith(problem, kind, { databases }) };
}

/** The value of a variable that holds a server's URL, and the settings that start that server. */
export function suggestServiceUrl(problem: SetupProblem, name: string) {
  const { services } = problem.recipe;
  const named = SERVICES.find(({ urlVariable }) => urlVariable.test(name));
  // `DATABASE_URL` can be that of any database, so one that the recipe starts goes first.
  const isStarted = ({ kind }: ServiceSigns) => services.some((it) => it.kind === kind);
  const database = SERVICES.findLast((it) => it.kind !== 'redis' && isStarted(it));
  const signs = named?.kind === 'postgres' ? (database ?? named) : named;
  if (!signs) return undefined;
  const port = services.find(({ kind }) => kind === signs.kind)?.port ?? DEFAULT_PORTS[signs.kind];
  return {
    url: signs.url(port),
    settings: isStarted(signs) ? {} : servicesWith(problem, signs.kind, {}),
  };
}

/** The setting replaces the detected services, so it repeats them. */
function servicesWith({ recipe }: SetupProblem, kind: ServiceKind, fields: Partial<Service>) {
  const started = recipe.services.find((service) => service.kind === kind);
  const others = recipe.services.filter((service) => service !== started);
  return {
    services: [...others, { kind, source: '', ...started, ...fields }].map(toWrittenService),
  };
}
