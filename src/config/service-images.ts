import { DEFAULT_REPLICA_SET, type Service } from '../core/records/recipe.js';

export type ServiceImage = Pick<
  Service,
  'kind' | 'flavor' | 'version' | 'extensions' | 'replicaSet'
>;

/** By the image's name, without its registry, owner and tag. */
const IMAGES: readonly (readonly [RegExp, ServiceImage])[] = [
  [/^postgis$/, { kind: 'postgres', extensions: ['postgis'] }],
  [/^pgvector$/, { kind: 'postgres', flavor: 'pgvector' }],
  [
    /^(postgres(ql)?(-(?!exporter|backup|client|meta|mcp|operator).*)?|pgautoupgrade|timescaledb(-ha)?)$/,
    { kind: 'postgres' },
  ],
  [/^(mysql(-server)?|percona(-server)?)$/, { kind: 'mysql' }],
  [/^mariadb$/, { kind: 'mysql', flavor: 'mariadb' }],
  [/^redis(-stack(-server)?)?$/, { kind: 'redis' }],
  [/^valkey$/, { kind: 'redis', flavor: 'valkey' }],
  [/^mongo(db)?(-community-server)?$/, { kind: 'mongodb' }],
  [
    /^mongo(db)?-(atlas-local|(single-)?replica(-?set)?)$/,
    { kind: 'mongodb', replicaSet: DEFAULT_REPLICA_SET },
  ],
];
/** The tags of these images start with a version of their own, and not with the server's. */
const OWN_VERSION_FIRST = /^(pgvector|timescaledb)/;

/** The server in a Docker image such as `postgres:16-alpine`, if it is one that we can start. */
export function parseServiceImage(image: string): ServiceImage | undefined {
  const last =
    image
      .trim()
      .toLowerCase()
      .replace(/@sha256:.*/, '')
      .split('/')
      .at(-1) ?? '';
  const [name = '', tag = ''] = last.split(/[:@]/);
  const server = IMAGES.find(([pattern]) => pattern.test(name))?.[1];
  const pattern = OWN_VERSION_FIRST.test(name) ? /pg(\d+)/ : /^v?(\d+(?:\.\d+)?)/;
  const version = pattern.exec(tag)?.[1];
  return server && version ? { ...server, version } : server;
}
