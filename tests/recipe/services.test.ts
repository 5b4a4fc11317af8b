// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell variables.
import { expect, it } from 'vitest';
import { snapshotOf } from '../support/change.js';
import type { Files } from '../support/directory.js';
import { CI, packageJson, recipeIn, textsOf } from './recipe-of.js';

interface App {
  /** The steps before `npm test`, as YAML. Without them the app has no job. */
  readonly steps?: readonly object[];
  readonly files?: Files;
}

/** Puts the apps in one repository, which is quicker than one for each. */
async function recipesOf(apps: Readonly<Record<string, App>>) {
  const files = Object.entries(apps).flatMap(([name, app]) => {
    const manifest = packageJson({ test: 'jest' }, { name, dependencies: { pg: '*' } });
    const own = { 'package.json': manifest, 'a.test.js': '', ...app.files };
    return Object.entries(own).map(([path, text]) => [`${name}/${path}`, text]);
  });
  const jobs = Object.entries(apps).flatMap(([name, { steps }]) => {
    const defaults = { run: { 'working-directory': name } };
    return steps ? [[name, { defaults, steps: [...steps, { run: 'npm test' }] }]] : [];
  });
  const workflow = JSON.stringify({ on: 'pull_request', jobs: Object.fromEntries(jobs) });
  const head = await snapshotOf({ ...Object.fromEntries(files), [CI]: workflow });
  return (name: string, config?: string) => recipeIn(head, { id: `node:${name}`, config });
}

const UP = { run: 'docker compose up -d' };

it('starts MongoDB as a replica set of one member wherever the project shows a set', async () => {
  const member = (port: number) =>
    `{ image: mongo, entrypoint: [mongod, --replSet, trio], ports: ['${port}:27017'] }`;
  const url = 'mongodb://localhost:27017,localhost:27018/shop?replicaSet=my-set';
  const of = await recipesOf({
    array: { steps: [{ run: 'args=(--fork --replSet own); args+=(-v); mongod "${args[@]}"' }] },
    initiate: { steps: [{ run: 'mongod -f mongod.conf; mongosh --eval "rs.initiate()"' }] },
    image: { steps: [{ run: 'docker run -d prismagraphql/mongo-single-replica:5.0.3' }] },
    url: {
      steps: [
        { run: 'docker run -d -e MONGODB_REPLICA_SET_MODE=primary bitnami/mongodb' },
        { run: `echo 'MONGO_URL=${url}' >> $GITHUB_ENV` },
      ],
    },
    members: {
      steps: [UP],
      files: { 'compose.yml': `services: { a: ${member(27017)}, b: ${member(27018)} }` },
    },
    prisma: { files: { 'schema.prisma': 'datasource db { provider = "mongodb" }' } },
    plain: { steps: [{ run: 'docker run -d mongo' }] },
  });
  const expected = { array: 'own', url: 'my-set', members: 'trio', plain: undefined };

  for (const [name, replicaSet] of Object.entries({
    initiate: 'rs0',
    image: 'rs0',
    prisma: 'rs0',
    ...expected,
  }))
    expect((await of(name)).services, name).toMatchObject([{ kind: 'mongodb', replicaSet }]);
  expect(textsOf((await of('prisma')).setupCommands)).toContain('prisma: prisma db push');
});

it("loads the SQL files that a database's container runs when it first starts", async () => {
  const sql = { 'db/2.sql': '', 'db/1.sql': '', 'db/notes.md': '', 'db/old/0.sql': '' };
  const compose = (image: string, environment: string, volume: string) => ({
    ...sql,
    'compose.yml': `services: { db: { image: ${image}, environment: [${environment}], volumes: ['${volume}'] } }`,
  });
  const of = await recipesOf({
    local: { files: compose('postgres', 'POSTGRES_DB=shop', './db:/docker-entrypoint-initdb.d') },
    job: {
      steps: [UP],
      files: compose(
        'mysql',
        'MYSQL_ROOT_PASSWORD=pw',
        './db/2.sql:/docker-entrypoint-initdb.d/a.sql:ro',
      ),
    },
  });

  expect(textsOf((await of('local')).setupCommands)).toEqual([
    'psql -U postgres shop < ./local/db/1.sql',
    'psql -U postgres shop < ./local/db/2.sql',
  ]);
  expect((await of('job')).setupCommands).toMatchObject([
    { kind: 'database', shell: 'mysql --force -u root --password=pw < ./job/db/2.sql' },
  ]);
});

it("gives MySQL's root the password that the tests will use", async () => {
  const inputs = { user: 'app', password: 'a', 'root-password': 'r' };
  const of = await recipesOf({
    action: { steps: [{ uses: 'someone/setup-mysql@v1', with: inputs }] },
    named: { steps: [{ run: 'docker run -e MYSQL_USER=root -e MYSQL_ROOT_PASSWORD=r mysql' }] },
    altered: {
      steps: [
        { run: `service mysql start; mysql -e "ALTER USER root@localhost IDENTIFIED BY 'r'"` },
      ],
    },
  });
  const withRoot = [{ user: 'app', otherUsers: [{ name: 'root', password: 'r' }] }];

  expect((await of('action')).services).toMatchObject(withRoot);
  expect((await of('action', 'services: [{ image: mysql, user: app }]')).services).toMatchObject(
    withRoot,
  );
  expect((await of('named')).services).toMatchObject([{ user: 'root', password: 'r' }]);
  expect((await of('altered')).services).toMatchObject([{ password: 'r' }]);
});
