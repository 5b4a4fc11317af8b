import { join } from 'node:path';
import type { InstalledService, ServerRow } from './server-row.js';

const EXTENSION_PACKAGES = [
  { name: /^postgis/, package: 'postgis' },
  { name: /^(pg)?vector$/, package: 'pgvector' },
];

const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  timezone: 'UTC',
  max_connections: 300,
  max_prepared_transactions: 20,
  fsync: 'off',
  synchronous_commit: 'off',
  full_page_writes: 'off',
  autovacuum: 'off',
  // The default is /dev/shm, which outlives a server that is killed.
  dynamic_shared_memory_type: 'mmap',
  // After a silent restart, the tests that lost their connections would seem to be at fault.
  restart_after_crash: 'off',
};

const quote = (name: string) => `"${name.replaceAll('"', '""')}"`;

export const POSTGRES: ServerRow = {
  title: 'PostgreSQL',
  defaults: { user: 'postgres' },
  package: 'postgresql',
  seriesLength: 1,
  oldestMajor: 13,
  morePackages: ({ flavor = '', extensions = [] }) =>
    EXTENSION_PACKAGES.filter(({ name }) =>
      [flavor, ...extensions].some((each) => name.test(each)),
    ).map((each) => each.package),
  clients: [
    ...['psql', 'createdb', 'dropdb', 'createuser', 'dropuser'],
    ...['pg_config', 'pg_isready', 'pg_dump', 'pg_dumpall', 'pg_restore'],
  ],
  initialize: ({ bin, data, locale }) => [
    join(bin, 'initdb'),
    // With `trust`, any password works.
    ...[`--pgdata=${data}`, '--username=postgres', '--auth=trust', '--encoding=UTF8', '-N'],
    ...(locale ? [`--locale=${locale}`] : []),
    // A small log makes the reset quick.
    '--wal-segsize=1',
  ],
  start: ({ bin, data, port }) => [
    join(bin, 'postgres'),
    ...['-D', data, `--port=${port}`],
    ...Object.entries(SETTINGS).map(([name, value]) => `--${name}=${value}`),
  ],
  readyText: () => 'database system is ready to accept connections',
  stopSignal: 'SIGINT',
  provision: (service) => [
    join(service.bin, 'psql'),
    ...['--host=127.0.0.1', `--port=${service.port}`, '--username=postgres'],
    ...['--dbname=postgres', '--no-psqlrc', '--set=ON_ERROR_STOP=1'],
    ...statements(service).map((statement) => `--command=${statement}`),
  ],
  variables: ({ port, user }) => ({ PGHOST: 'localhost', PGPORT: String(port), PGUSER: user }),
};

function statements({ user, accounts, databases, extensions = [] }: InstalledService): string[] {
  const roles = accounts.map(({ name }) => name).filter((name) => name !== 'postgres');
  const created = extensions.map((name) => `CREATE EXTENSION IF NOT EXISTS ${quote(name)} CASCADE`);
  const names = [...new Set([user, ...databases])].filter(
    (name) => !/^(postgres|template[01])$/.test(name),
  );
  return [
    ...roles.map((name) => `CREATE ROLE ${quote(name)} LOGIN SUPERUSER CREATEDB CREATEROLE`),
    ...created,
    // Every new database is a copy of this one, including those that the tests create.
    '\\connect template1',
    ...created,
    ...names.map((name) => `CREATE DATABASE ${quote(name)} OWNER ${quote(user)}`),
  ];
}
