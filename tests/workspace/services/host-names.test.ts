import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  hostNamesOf,
  hostsFile,
  replaceHosts,
} from '../../../src/workspace/services/host-names.js';

it.each([
  [
    'URL',
    'postgres://postgres:postgres@postgres:5432/postgres',
    'postgres://postgres:postgres@127.0.0.1:5432/postgres',
  ],
  [
    'URL',
    'postgres://postgres:1234@localhost/postgres',
    'postgres://postgres:1234@localhost/postgres',
  ],
  ['URL', 'jdbc:postgresql://postgres/app', 'jdbc:postgresql://127.0.0.1/app'],
  ['URL', 'redis://:secret@postgres', 'redis://:secret@127.0.0.1'],
  ['URL', 'https://postgres.example.com/', 'https://postgres.example.com/'],
  [
    'DSN',
    'user=postgres host=postgres dbname=postgres',
    'user=postgres host=127.0.0.1 dbname=postgres',
  ],
  ['DSN', 'root:postgres@tcp(postgres:3306)/app', 'root:postgres@tcp(127.0.0.1:3306)/app'],
  ['REDIS_ADDR', 'postgres:6379', '127.0.0.1:6379'],
  ['DB_IMAGE', 'postgres:16', 'postgres:16'],
  ['POSTGRES_SERVER', 'postgres', '127.0.0.1'],
  ['PGHOST', 'postgres', '127.0.0.1'],
  ['POSTGRES_USER', 'postgres', 'postgres'],
  ['GHOST_USER', 'postgres', 'postgres'],
])('replaces only the host in %s=%s', (name, value, expected) => {
  expect(replaceHosts({ [name]: value }, ['postgres'])).toEqual({ [name]: expected });
});

it('changes nothing but the host of any URL', () => {
  const word = fc.constantFrom('db', 'db1', 'my.db', 'a-db', '5432');
  const property = fc.property(word, word, word, (user, password, database) => {
    const urlAt = (host: string) => `db://${user}:${password}@${host}:5432/${database}`;
    expect(replaceHosts({ URL: urlAt('db') }, ['db']).URL).toBe(urlAt('127.0.0.1'));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('leaves out loopback, and what is no host name', () => {
  const hosts = ['db', 'db', 'LocalHost', '127.0.0.1', '/run/postgresql', 'a\nb', '(', undefined];

  expect(hostNamesOf(hosts.map((host) => ({ kind: 'redis', source: '', host })))).toEqual(['db']);
});

it("keeps the machine's hosts, but not its own meaning of a service's name", () => {
  const machine =
    '# Hosts\r\n127.0.0.1\tlocalhost # us\r\n10.0.0.5 DB\n10.0.0.6 db mail\nfe80::1%lo0 a';

  expect(hostsFile(machine, ['db'])).toBe('127.0.0.1 db\n127.0.0.1 localhost\n10.0.0.6 mail\n');
});
