import { join } from 'node:path';
import type { InstalledService, ServerRow } from './server-row.js';

export const REDIS = serverNamed('Redis', 'redis');
export const VALKEY = serverNamed('Valkey', 'valkey');

function serverNamed(title: string, name: string): ServerRow {
  return {
    title,
    defaults: { user: 'default' },
    package: `${name}-server`,
    seriesLength: 2,
    clients: ['redis-cli', 'valkey-cli'],
    start: (service) => [
      join(service.bin, `${name}-server`),
      ...['--dir', service.data, '--port', String(service.port), '--bind', '127.0.0.1'],
      // With any save point, the data is saved when the server stops.
      ...['--save', '86400', '1'],
      // It notices a signal only on a tick of this clock.
      ...['--hz', '100'],
      // Tests of timeouts use DEBUG SLEEP, which version 7 turned off.
      ...(service.release[0] >= 7 ? ['--enable-debug-command', 'yes'] : []),
      ...accountOptions(service),
    ],
    readyText: () => 'ready to accept connections',
    stopSignal: 'SIGTERM',
  };
}

function accountOptions({ accounts }: InstalledService): string[] {
  return accounts.flatMap(({ name, password }) => {
    if (name === 'default') return password ? ['--requirepass', password] : [];
    return ['--user', name, 'on', 'nopass', 'allkeys', 'allchannels', 'allcommands'];
  });
}
