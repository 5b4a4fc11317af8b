import { join } from 'node:path';
import type { InstalledService, ServerRow } from './server-row.js';

const OPTIONS = [
  // The machine's my.cnf could name the folder and the socket of its own server.
  '--no-defaults',
  '--default-time-zone=+00:00',
  '--character-set-server=utf8mb4',
  '--collation-server=utf8mb4_0900_ai_ci',
  '--max-connections=300',
  '--performance-schema=off',
  '--skip-log-bin',
  '--skip-innodb-doublewrite',
  '--innodb-flush-method=nosync',
  '--innodb-use-native-aio=off',
  // Each commit reaches the kernel, so killing the server loses none.
  '--innodb-flush-log-at-trx-commit=2',
  // A small log makes the reset quick.
  '--loose-innodb-redo-log-capacity=16M',
  '--loose-mysqlx=off',
];

/**
 * Loads named time zones, as the Docker image does. They come from the machine, because MySQL
 * misreads conda-forge's compact files as having no offsets.
 */
const PROVISION_SCRIPT = `{
  "$1/mysql_tzinfo_to_sql" /usr/share/zoneinfo 2>/dev/null
  printf '%s' "$3"
} | "$1/mysql" --no-defaults --socket="$2" --user=root mysql`;

const quoteName = (name: string) => `\`${name.replaceAll('`', '``')}\``;
const quoteText = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** It stands in for MariaDB too, of which conda-forge has no server. */
export const MYSQL: ServerRow = {
  title: 'MySQL',
  // Later versions lack the way of logging in that older clients and MariaDB's need.
  defaults: { version: '8.0', user: 'root' },
  package: 'mysql-server',
  seriesLength: 2,
  morePackages: () => ['mysql-client'],
  clients: ['mysql', 'mysqladmin', 'mysqldump', 'mysqlimport'],
  initialize: (service) => [...server(service), '--initialize-insecure'],
  start: (service) => [
    ...server(service),
    ...[`--port=${service.port}`, '--bind-address=127.0.0.1', `--socket=${service.socket}`],
  ],
  readyText: () => 'mysqld: ready for connections',
  // Shutting down takes it seconds.
  stopSignal: 'SIGKILL',
  provision(service) {
    const sql = statements(service).join(';\n');
    return ['sh', '-c', PROVISION_SCRIPT, 'sh', service.bin, service.socket, sql];
  },
  // MySQL's clients take `localhost` to mean the socket.
  variables: (service) => ({
    MYSQL_UNIX_PORT: service.socket,
    MYSQL_TCP_PORT: String(service.port),
  }),
};

function server({ bin, data }: InstalledService): [string, ...string[]] {
  return [join(bin, 'mysqld'), ...OPTIONS, `--datadir=${data}`];
}

function statements({ accounts, databases, release: [major, minor] }: InstalledService): string[] {
  const plugin = major === 8 && minor < 4 ? 'mysql_native_password' : 'caching_sha2_password';
  return [
    "RENAME USER root@localhost TO root@'%'",
    ...accounts.flatMap(({ name, password }) => {
      const account = `${quoteText(name)}@'%'`;
      return [
        `CREATE USER IF NOT EXISTS ${account}`,
        `ALTER USER ${account} IDENTIFIED WITH ${plugin} BY ${quoteText(password)}`,
        `GRANT ALL ON *.* TO ${account} WITH GRANT OPTION`,
      ];
    }),
    ...databases.map((name) => `CREATE DATABASE IF NOT EXISTS ${quoteName(name)}`),
  ];
}
