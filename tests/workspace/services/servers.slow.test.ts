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
