import { expect, it } from 'vitest';
import { parseConfigFile } from '../../src/config/parse-file.js';
import { parseTextSettings } from '../../src/config/parse-flags.js';
import { recipeSettingsOf } from '../../src/config/recipe-settings.js';
import { resolveConfig } from '../../src/config/resolve.js';
import { parseServiceImage } from '../../src/config/service-images.js';
import { passedVariableNames } from '../../src/config/test-env.js';
import { usageErrorText } from './usage-error.js';

function configOf(text: string) {
  return resolveConfig(parseConfigFile(Buffer.from(text), '.codecraft.yml').settings, {});
}

it.each([
  'test-env: { TOKEN: , DEBUG: True, PIN: 007, EMPTY: "" }',
  'test-env:\n  - TOKEN\n  - DEBUG: True\n  - { PIN: 007, EMPTY: "" }',
])('reads names and values as they are written in %j', (text) => {
  const config = configOf(text);

  expect(passedVariableNames(config['test-env'])).toEqual(['TOKEN']);
  expect(recipeSettingsOf(config)?.variables?.map(({ name, value }) => `${name}=${value}`)).toEqual(
    ['DEBUG=True', 'PIN=007', 'EMPTY='],
  );
});

it("keeps the zero of a project's version 3.10, and takes a blank version as unset", () => {
  const [project] = configOf(
    'projects:\n  - path: a\n    versions: { python: 3.10, node: }',
  ).projects;

  expect(project?.versions).toEqual({ python: '3.10' });
});

it('reads the same settings from flags and inputs', () => {
  const parse = (values: Record<string, string>) => parseTextSettings(values, (key) => key);

  expect(parse({ versions: 'python=3.10,node=22', services: 'postgres:16, redis' })).toEqual({
    versions: { python: '3.10', node: '22' },
    services: ['postgres:16', 'redis'],
  });
  expect(parse({ versions: "python: '3.10'\nnode: >=20", services: '[]' })).toEqual({
    versions: { python: '3.10', node: '>=20' },
    services: [],
  });
});

it.each([
  ['postgres:16.2-alpine', { kind: 'postgres', version: '16.2' }],
  ['public.ecr.aws/docker/library/mysql:8@sha256:12', { kind: 'mysql', version: '8' }],
  ['pgvector/pgvector:0.8.0-pg17', { kind: 'postgres', flavor: 'pgvector', version: '17' }],
  ['mongo:latest', { kind: 'mongodb' }],
  ['mongo-express', undefined],
])('reads the image %s', (image, server) => {
  expect(parseServiceImage(image)).toEqual(server);
});

it.each([
  ['services: [kafka]', /line 1: "kafka" is not a service.*Name `postgres`/s],
  ['services: postgres', /It must be a list.*square brackets/s],
  ['services:\n  - image: redis\n    prot: 1', /line 3: .*Did you mean `port`/s],
  ['services:\n  - image: redis\n    port: 70000', /line 3: `port` cannot be 70000/],
  ['services:\n  - host: db', /`image` is missing/],
  ['services:\n  - postgres: 16', /has no key "postgres"/],
  ['versions: { pyton: 3.12 }', /Did you mean `python`/],
  ['versions: { node: lts }', /"lts" is not a version/],
  ['versions: 3.12', /must be a mapping of `python`/],
  ['system-packages: [libpq-dev make]', /separated by commas/],
  ['test-env:\n  A: [1]', /line 2: `A` cannot be a list.*must be text/s],
  ['test-env:\n  GITHUB_TOKEN:', /line 2: .*cannot pass `GITHUB_TOKEN`/],
  ['test-env: { PATH: /bin }', /cannot set `PATH`/],
  [`test-env:\n  KEY: $\{{ secrets.KEY }}`, /workflow expression/],
])('refuses %j', (text, message) => {
  expect(usageErrorText(() => configOf(text))).toMatch(message);
});
