import { join } from 'node:path';
import type { ServerRow } from './server-row.js';

export const MONGODB: ServerRow = {
  title: 'MongoDB',
  defaults: { user: 'root' },
  package: 'mongodb',
  seriesLength: 2,
  clients: ['mongo'],
  // Without `--auth`, a client may log in but need not.
  start: ({ bin, data, port, replicaSet }) => [
    join(bin, 'mongod'),
    ...[`--dbpath=${data}`, `--port=${port}`, '--bind_ip=127.0.0.1', '--nounixsocket'],
    ...['--quiet', '--wiredTigerCacheSizeGB=0.5'],
    // The journal's files would otherwise be 100 MB each, for every reset to copy.
    '--wiredTigerEngineConfigString=log=(file_max=2MB,prealloc=false)',
    '--setParameter=diagnosticDataCollectionEnabled=false',
    ...(replicaSet ? [`--replSet=${replicaSet}`] : []),
  ],
  readyText: ({ replicaSet }, isProvisioned) =>
    replicaSet && isProvisioned ? 'transition to primary complete' : 'waiting for connections',
  stopSignal: 'SIGTERM',
  async provision({ port, replicaSet, accounts, databases }, layout) {
    const script = await layout.copyAsset(import.meta.url, 'codecraft_mongodb.py');
    const request = { port, replicaSet, accounts, databases };
    return ['python3', '-I', '-S', script, JSON.stringify(request)];
  },
};
