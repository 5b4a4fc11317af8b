import type { Service, ServiceKind } from '../../core/records/recipe.js';
import { MONGODB } from './mongodb.js';
import { MYSQL } from './mysql.js';
import { POSTGRES } from './postgres.js';
import { REDIS, VALKEY } from './redis.js';
import type { ServerRow } from './server-row.js';

const SERVERS: Readonly<Record<ServiceKind, ServerRow>> = {
  postgres: POSTGRES,
  mysql: MYSQL,
  redis: REDIS,
  mongodb: MONGODB,
};

export function serverRowOf({ kind, flavor }: Service): ServerRow {
  return flavor === 'valkey' ? VALKEY : SERVERS[kind];
}
