import type { RecipeVariable, Service, ServiceKind } from '../../core/records/recipe.js';

const SCHEMES: readonly (readonly [RegExp, ServiceKind])[] = [
  [/^(postgres(ql)?|postgis|p(g)?sql)$/, 'postgres'],
  [/^(mysql2?|mariadb)$/, 'mysql'],
  [/^(redis|valkey)s?$/, 'redis'],
  [/^mongodb$/, 'mongodb'],
];
/** Of several hosts, it takes the first. */
const SERVER_URL =
  /^(?:jdbc:|r2dbc:)?(\w+)(?:\+\w+)?:\/\/(?:([^:@/]*)(?::([^@]*))?@)?(\[[^\]]*\]|[^:/?,]*)(?::(\d+))?(?:,[^/?]*)?(?:\/([^?]*))?(?:\?(.*))?$/;
/** The prefixes of names such as `POSTGRES_HOST`. `DB_HOST` does not tell the server's kind. */
const PREFIXES: readonly (readonly [RegExp, ServiceKind | undefined])[] = [
  [/^(TEST_)?(POSTGRES(QL)?_|PG_?)/, 'postgres'],
  [/^(TEST_)?(MYSQL|MARIADB)_/, 'mysql'],
  [/^(TEST_)?REDIS_/, 'redis'],
  [/^(TEST_)?MONGO(DB)?_/, 'mongodb'],
  [/^(TEST_)?(DB|DATABASE|SQL)_/, undefined],
];
const LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|::1|)$/;

/** A server that variables point at. `isOutside` if it has a name with a domain, or an address. */
export interface NamedServer extends Service {
  readonly isOutside: boolean;
}

/** The servers in URLs such as `postgres://app:secret@db/shop`. */
export function serversInUrls(variables: readonly RecipeVariable[]): NamedServer[] {
  return variables.flatMap(({ value, source }) => {
    const [, scheme = '', user, password, host = '', port, path, query = ''] =
      SERVER_URL.exec(value) ?? [];
    const kind = SCHEMES.find(([pattern]) => pattern.test(scheme))?.[1];
    if (!kind) return [];
    const databases = path && kind !== 'redis' ? [decode(path)] : undefined;
    return [
      {
        kind,
        ...describeHost(host),
        port: Number(port) || undefined,
        user: user ? decode(user) : undefined,
        password: password && decode(password),
        databases,
        extensions: scheme === 'postgis' ? ['postgis'] : undefined,
        replicaSet: /replicaSet=([\w.-]+)/.exec(query)?.[1],
        source,
      },
    ];
  });
}

/** The servers that variables describe part by part. `sqlKind` is the kind of `DB_HOST`. */
export function serversInParts(
  variables: readonly RecipeVariable[],
  sqlKind?: ServiceKind,
): NamedServer[] {
  return PREFIXES.flatMap(([prefix, ownKind]) => {
    const part = (name: RegExp) =>
      variables.find(
        (it) => it.value && prefix.test(it.name) && name.test(it.name.replace(prefix, '')),
      );
    const [host, port, user, password, database] = [
      /^(HOST(NAME)?|SERVER)$/,
      /^(TCP_)?PORT$/,
      /^USER(NAME)?$/,
      /^(PASS(WORD)?|PWD)$/,
      /^(DB|DATABASE|(DB_?)?NAME)$/,
    ].map(part);
    const kind = ownKind ?? sqlKind;
    const source = (host ?? database ?? user)?.source;
    if (!kind || !source) return [];
    const databases = database && kind !== 'redis' ? [database.value] : undefined;
    return [
      {
        kind,
        ...describeHost(host?.value ?? ''),
        port: Number(port?.value) || undefined,
        user: user?.value,
        password: password?.value,
        databases,
        source,
      },
    ];
  });
}

function describeHost(host: string): { host?: string; isOutside: boolean } {
  return LOOPBACK.test(host) ? { isOutside: false } : { host, isOutside: /[.:[]/.test(host) };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
