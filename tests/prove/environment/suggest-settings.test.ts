import { expect, it } from 'vitest';
import { parseConfigFile } from '../../../src/config/parse-file.js';
import { describeSetupSettings } from '../../../src/config/setup-settings.js';
import { EMPTY_RECIPE } from '../../../src/core/records/recipe.js';
import { suggestSettings } from '../../../src/prove/environment/suggest-settings.js';

const POSTGRES = { kind: 'postgres', version: '16', source: 'ci.yml:9' };
const ANY_SECRET = expect.stringMatching(/^.{32,}$/);

function suggest(errors, { paths = [], ...recipe } = {}) {
  return suggestSettings({ errors, paths, recipe: { ...EMPTY_RECIPE, ...recipe } })?.settings;
}

it.each([
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', 'postgres'],
  ['ConnectionError: Error 111 connecting to localhost:6379. Connection refused.', 'redis'],
  ['MongooseError: Operation `users.deleteMany()` buffering timed out after 10000ms', 'mongodb'],
  [`OperationalError: (2003, "Can't connect to MySQL server on 'localhost'")`, 'mysql'],
  ['connection to server on socket "/tmp/.s.PGSQL.5432" failed: No such file', 'postgres'],
  [
    'psycopg2.OperationalError: could not translate host name "db" to address',
    { image: 'postgres', host: 'db' },
  ],
  ["Error: Can't reach database server at `pg-1:5432`", { image: 'postgres', host: 'pg-1' }],
])('suggests a server for %s', (errors, service) => {
  expect(suggest(errors)).toEqual({ services: [service] });
});

it('keeps the detected services, since the setting replaces them', () => {
  const services = [POSTGRES];

  expect(suggest('connect ECONNREFUSED ::1:6379', { services })).toEqual({
    services: ['postgres:16', 'redis'],
  });
  expect(suggest('FATAL:  database "shop" does not exist', { services })).toEqual({
    services: [{ image: 'postgres:16', databases: ['shop'] }],
  });
  expect(suggest('FATAL:  role "app" does not exist', { services })).toEqual({
    services: [{ image: 'postgres:16', user: 'app' }],
  });
});

it('makes MongoDB a replica set for a transaction, unless it is one', () => {
  const errors = 'Transaction numbers are only allowed on a replica set member or mongos';
  const mongo = { kind: 'mongodb', source: '' };

  expect(suggest(errors, { services: [mongo] })).toEqual({
    services: [{ image: 'mongodb', 'replica-set': 'rs0' }],
  });
  expect(suggest(errors, { services: [{ ...mongo, replicaSet: 'a' }] })).toBeUndefined();
});

it.each([
  "KeyError: 'JWT_SECRET'",
  'ImproperlyConfigured: Set the JWT_SECRET environment variable',
  'UndefinedValueError: JWT_SECRET not found. Declare it as envvar or define a default value.',
  'ImproperlyConfigured: The JWT_SECRET setting must not be empty.',
  'E   ValidationError: 1 validation error for Settings\nE   JWT_SECRET\nE     Field required',
  'Error: Config validation error: "JWT_SECRET" is required',
  "Error: env must have required property 'JWT_SECRET'",
  'Error: Missing environment variable: JWT_SECRET',
])('gives a placeholder for %s', (errors) => {
  expect(suggest(errors)).toEqual({ 'test-env': { JWT_SECRET: ANY_SECRET } });
});

it("points a URL at the recipe's database, or else starts one", () => {
  const errors = 'Environment variable not found: DATABASE_URL.';
  const services = [{ kind: 'mysql', port: 3307, source: '' }];

  expect(suggest(errors, { services })).toEqual({
    'test-env': { DATABASE_URL: 'mysql://root@127.0.0.1:3307/test' },
  });
  expect(suggest(errors)).toMatchObject({ services: ['postgres'] });
});

it.each([
  ['/bin/sh: 1: jq: not found', 'jq'],
  ['bash: line 1: make: command not found', 'make'],
  ['make: cc: No such file or directory', 'build-essential'],
  ["error: command 'gcc' failed: No such file or directory", 'build-essential'],
  ["error: [Errno 2] No such file or directory: 'gcc'", 'build-essential'],
  ['error: linker `cc` not found', 'build-essential'],
  ['gyp ERR! stack Error: not found: make', 'make'],
  ['exec: "protoc": executable file not found in $PATH', 'protoc'],
  ['Error: spawn ffmpeg ENOENT', 'ffmpeg'],
  ["CommandError: Can't find msgfmt. Make sure you have GNU gettext tools", 'msgfmt'],
  ['x.c:1:10: fatal error: libpq-fe.h: No such file or directory', 'libpq-dev'],
  ['ImportError: failed to find libmagic.  Check your installation', 'libmagic1'],
])('suggests a system package for %s', (errors, name) => {
  expect(suggest(errors)).toEqual({ 'system-packages': [name] });
});

it('suggests a folder, and the migration of the tool that the project has', () => {
  const noTable = 'UndefinedTable: relation "users" does not exist';

  expect(suggest("[Errno 2] No such file or directory: 'var/logs/app.log'")).toEqual({
    'prepare-command': 'mkdir -p var/logs',
  });
  expect(suggest(noTable, { paths: ['alembic.ini'] })).toEqual({
    'prepare-command': 'alembic upgrade head',
  });
  expect(suggest(noTable)).toBeUndefined();
});

it.each([
  'Error: connect ECONNREFUSED 127.0.0.1:8080',
  'Error: getaddrinfo ENOTFOUND cluster0.mongodb.net',
  "KeyError: 'APP_MODE'",
  "KeyError: 'token'",
  "No such file or directory: 'data/rates.csv'",
  "No such file or directory: 'scripts/make'",
  'NotFoundError: the user could not make a patch, as the order was not found',
])('suggests nothing for %s', (errors) => {
  expect(suggest(errors)).toBeUndefined();
});

it.each(['', 'services/api'])('prints settings that the file accepts, for "%s"', (folder) => {
  const settings = {
    services: [{ image: 'postgres:16', host: 'db', user: undefined }, 'redis'],
    versions: { python: '3.10' },
    'test-env': { URL: 'a://b, c', DEBUG: 'true' },
    'prepare-command': 'mkdir -p logs\necho "a: b" # c',
  };
  const lines = [...describeSetupSettings(settings, folder).matchAll(/`(.+?)`/g)].slice(0, -1);

  const text = lines.map(([, line]) => line).join('\n');
  const { settings: parsed } = parseConfigFile(Buffer.from(text), '.codecraft.yml');

  expect(folder ? parsed.projects[0] : parsed).toEqual({ ...settings, path: folder || undefined });
});
