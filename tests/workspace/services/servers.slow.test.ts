import { expect, it } from 'vitest';
import { shellWith } from './service-fixture.js';

it('gives each run the PostgreSQL that the set-up left, under the names that the project uses', async () => {
  const shell = await shellWith(
    [
      {
        kind: 'postgres',
        version: '16-alpine',
        host: 'db',
        user: 'o\'"dd',
        password: 'guessed',
        otherUsers: [{ name: 'reader' }],
        databases: ['shop'],
        extensions: ['pg_trgm'],
      },
    ],
    {
      variables: { DATABASE_URL: 'postgres://reader:another@db:5432/shop' },
      setupCommand: `psql shop -c "CREATE TABLE items (name text); INSERT INTO items VALUES ('é')"`,
    },
  );
  const count = 'psql "$DATABASE_URL" -Atc "SELECT count(*) FROM items"';

  expect(await shell(`psql -h db shop -qc "INSERT INTO items VALUES ('b')"; ${count}`)).toBe('2');
  expect(await shell(count, { keepFiles: true })).toBe('2');
  expect(await shell(count)).toBe('1');
  expect(await shell('pg_config --version')).toMatch(/^PostgreSQL 16\./);
  expect(
    await shell(
      `createdb test_shop; psql test_shop -Atc "SELECT upper('é'), similarity('a', 'a')"`,
    ),
  ).toBe('É|1');
});

it('keeps the data of MySQL and Redis until the reset, and then restores it', async () => {
  const mysql = (sql: string, host = '127.0.0.1') =>
    `MYSQL_PWD="p'w" mysql -h ${host} -P 3307 -u app -sN shop -e "${sql}"`;
  const redis = 'REDISCLI_AUTH=secret redis-cli';
  const shell = await shellWith(
    [
      {
        kind: 'mysql',
        flavor: 'mariadb',
        version: '11.4',
        port: 3307,
        user: 'app',
        password: "p'w",
        databases: ['shop'],
      },
      { kind: 'redis', version: '7', password: 'secret' },
    ],
    { setupCommand: `${mysql('CREATE TABLE items (id int)')}; ${redis} set visits 0` },
  );
  const write = `${mysql('INSERT INTO items VALUES (1); SELECT count(*) FROM items')}; ${redis} incr visits`;
  const settings =
    "SELECT @@character_set_database, hour(convert_tz('2020-01-01', 'UTC', 'Asia/Tokyo'))";

  expect(await shell(write)).toBe('1\n1');
  expect(await shell(write, { keepFiles: true })).toBe('2\n2');
  expect(
    await shell(`${write}; ${mysql(`CREATE DATABASE test_shop; ${settings}`, 'localhost')}`),
  ).toBe('1\n1\nutf8mb4\t9');
});

it('runs MongoDB as a replica set, with a user, for a driver that finds it by name', async () => {
  const shell = await shellWith(
    [
      {
        kind: 'mongodb',
        host: 'mongo',
        replicaSet: 'rs0',
        user: 'app',
        password: 'secret',
        databases: ['shop'],
      },
    ],
    { setupCommand: 'npm install --no-audit --no-fund mongodb@6' },
  );
  const script = `node --input-type=module -e "
    import { MongoClient } from 'mongodb';
    const client = new MongoClient('mongodb://app:secret@mongo/shop?replicaSet=rs0');
    const items = client.db().collection('items');
    await client.withSession((session) =>
      session.withTransaction(() => items.insertOne({}, { session })));
    console.log(await items.countDocuments());
    await client.close();"`;

  expect(await shell(script)).toBe('1');
  expect(await shell(script, { keepFiles: true })).toBe('2');
  expect(await shell(script)).toBe('1');
});
