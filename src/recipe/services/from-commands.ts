import { parseServiceImage } from '../../config/service-images.js';
import type { Service, ServiceKind } from '../../core/records/recipe.js';
import { parseArguments } from '../shell/arguments.js';
import type { TracedCommand } from '../shell/trace.js';
import { serviceOfDockerRun } from './containers.js';

/** What a client's command creates, which the server can have from its start. */
export type ServerContents = Pick<
  Service,
  'kind' | 'source' | 'databases' | 'extensions' | 'otherUsers'
>;

const STARTS_SERVER =
  /^(?:systemctl (?:re)?start|service|brew services start|\/etc\/init\.d\/) ?(postgres|mysql|mariadb|redis|mongo)|^(?:\S*\/)?(pg_ctl|mysqld|redis-server|valkey-server|mongod)(?:cluster|_safe)? /;
/** These Debian packages start their server when they are installed. */
export const SERVER_PACKAGE =
  /^(postgresql(?=(-\d+)?$)|(mysql|mariadb|redis)(?=-server)|redis$|mongodb(?=(-org|-server)?$))/;
const CLIENTS = new Map<string, ServiceKind>([
  ['psql', 'postgres'],
  ['createdb', 'postgres'],
  ['createuser', 'postgres'],
  ['mysql', 'mysql'],
  ['mariadb', 'mysql'],
]);
const NAME = String.raw`["'\x60]?([\w.-]+)["'\x60]?`;
const CREATES = new RegExp(`^create (database|extension) (?:if not exists )?${NAME}`, 'i');
const DEFINES_USER = new RegExp(
  `^(?:create|alter) (?:user|role) (?:if not exists )?${NAME}(?:.*?(?:password|by) '([^']*)')?`,
  'i',
);
/** Every user has every privilege, so these change nothing that a test could need. */
const NEEDLESS =
  /^(grant|flush|select|show|drop|alter (database \S+ owner|system)|set global|\\(?!i|copy))/i;

/** The server that a command starts. */
export function servicesStartedBy(command: TracedCommand): Service[] {
  const { words, source } = command;
  const line = `${words.join(' ')} `;
  const [, service, program] =
    (/ (stop|--version) /.test(line) ? undefined : STARTS_SERVER.exec(line)) ?? [];
  const installed = aptPackagesOf(words).flatMap((name) => SERVER_PACKAGE.exec(name)?.[0] ?? []);
  const started = service ?? program?.replace(/pg_ctl/, 'postgres').replace(/d$|-server$/, '');
  const args = parseArguments(words, /^--(port|replSet|requirepass)$/);
  const options = {
    port: Number(args.values('--port')[0]) || undefined,
    replicaSet: args.values('--replSet')[0],
    password: args.values('--requirepass')[0],
  };
  const servers = [...installed, ...(started ? [started] : [])].flatMap(
    (name) => parseServiceImage(name) ?? [],
  );
  // The MySQL of GitHub's runners has this password.
  const passwordOf = (kind: ServiceKind) =>
    service === 'mysql' && kind === 'mysql' ? 'root' : options.password;
  return [
    ...servers.map((it) => ({ ...it, ...options, password: passwordOf(it.kind), source })),
    ...serviceOfDockerRun(command),
  ];
}

export function aptPackagesOf([program = '', ...rest]: readonly string[]): string[] {
  const [action, ...names] = parseArguments(rest, /^-[ot]$/).operands;
  return /^apt(-get)?$/.test(program) && action === 'install'
    ? names.map((name) => name.replace(/[=:].*/, ''))
    : [];
}

export function clientKindOf({ words }: Pick<TracedCommand, 'words'>): ServiceKind | undefined {
  return CLIENTS.get(words[0] ?? '');
}

/** What a client's command creates. `isComplete` if it does nothing else, and so need not run. */
export function contentsCreatedBy(
  command: TracedCommand,
): { contents: ServerContents; isComplete: boolean } | undefined {
  const kind = clientKindOf(command);
  if (!kind) return undefined;
  const { words, input, source } = command;
  const args = parseArguments(
    words.slice(1),
    kind === 'postgres'
      ? /^(-[cfhpUOETl]|--(command|file|host|port|username|owner))$/
      : /^(-[ehPuD]|--execute)$/,
  );
  const [operand] = args.operands;
  if (words[0] === 'createdb')
    return { contents: { kind, source, databases: operand ? [operand] : [] }, isComplete: true };
  if (words[0] === 'createuser')
    return {
      contents: { kind, source, otherUsers: operand ? [{ name: operand }] : [] },
      isComplete: true,
    };

  const sql = [
    ...args.values('-c', '--command', '-e', '--execute'),
    input && 'text' in input ? input.text : '',
  ];
  const statements = sql
    .join(';')
    .split(';')
    .map((it) => it.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  const created = (type: string) =>
    statements
      .map((it) => CREATES.exec(it))
      .flatMap((it) => (it?.[1]?.toLowerCase() === type && it[2]) || []);
  const otherUsers = statements.flatMap((it) => {
    const [, name, password] = DEFINES_USER.exec(it) ?? [];
    return name ? [{ name, password }] : [];
  });
  const readsFile = args.has('-f', '--file') || (input && 'path' in input);
  const isComplete =
    !readsFile &&
    statements.every((it) => CREATES.test(it) || DEFINES_USER.test(it) || NEEDLESS.test(it));
  return {
    contents: {
      kind,
      source,
      databases: created('database'),
      extensions: created('extension'),
      otherUsers,
    },
    isComplete,
  };
}
