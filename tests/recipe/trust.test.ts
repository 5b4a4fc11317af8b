import { expect, it } from 'vitest';
import { changedRecipeInputs } from '../../src/recipe/changed-inputs.js';
import { withoutOutsideServers } from '../../src/recipe/services/outside.js';
import { changeOf, snapshotOf } from '../support/change.js';
import {
  CI,
  PYTHON,
  recipeIn,
  requestFor,
  textsOf,
  valuesOf,
  workflowRunning,
} from './recipe-of.js';

const BASE = {
  ...PYTHON,
  'migrations/0001.py': '',
  'shop.py': '',
  'tests/conftest.py': 'SWITCHES = "RUN_SLOW", "SKIP_DB"',
  [CI]: workflowRunning(`docker run -d postgres:16
export RUN_SLOW=1 REGION=north OLD=1 DATABASE_URL=postgres://localhost/shop
alembic upgrade head
pytest tests`),
};

it('lets a change alter its set-up, but not which tests run', async () => {
  const { head, base, touchedPaths } = await changeOf(BASE, {
    'shop.py': '# edited',
    [CI]: workflowRunning(
      'export PYTEST_ADDOPTS="-k easy" PYTHONOPTIMIZE=1 SKIP_DB=1 REGION=south SKIP_WARMUP=1\npytest tests/test_cart.py',
    ),
  });
  const recipe = await recipeIn(head, { base });

  expect(textsOf(recipe.testCommands)).toEqual(['pytest tests']);
  expect(valuesOf(recipe.variables)).toEqual({ RUN_SLOW: '1', REGION: 'south', SKIP_WARMUP: '1' });
  expect(recipe.services).toMatchObject([{ kind: 'postgres' }]);
  expect(await changedRecipeInputs(await requestFor(head, { base }), touchedPaths)).toEqual([CI]);
});

it.each([
  ['pytest spec --ds shop.ci', ['pytest spec --ds shop.ci']],
  ['pytest spec -k easy', []],
])('lets %j follow a folder that has moved, if that is all', async (command, expected) => {
  const { head, base } = await changeOf(BASE, {
    'tests/test_cart.py': null,
    'tests/conftest.py': null,
    'spec/test_cart.py': '',
    [CI]: workflowRunning(command),
  });

  expect(textsOf((await recipeIn(head, { base })).testCommands)).toEqual(expected);
});

it('needs a new install for a changed migration, but not for code or a comment in the workflow', async () => {
  const edits = {
    'migrations/0002.py': '',
    'shop.py': '# edited',
    [CI]: `# A comment\n${BASE[CI]}`,
  };
  const { head, base, touchedPaths } = await changeOf(BASE, edits);

  expect(await changedRecipeInputs(await requestFor(head, { base }), touchedPaths)).toEqual([
    'migrations/0002.py',
  ]);
});

it('lets the settings, and a server that the user runs, win over what is detected', async () => {
  const head = await snapshotOf({ ...BASE, '.python-version': '3.12' });
  const withConfig = (config: string) => recipeIn(head, { config });

  const configured = await withConfig(`versions: { python: 3.10 }
services: [postgres:15, { image: redis, port: 6380, password: 007 }]
system-packages: [libpq-dev]
test-env: [PASSED, REGION: west]
prepare-command: make seed`);
  expect(configured.versions).toEqual([
    { tool: 'python', range: '3.10', isRequired: true, source: '`versions`' },
  ]);
  expect(configured.services).toMatchObject([
    { kind: 'postgres', version: '15', databases: ['shop'] },
    { kind: 'redis', port: 6380, password: '007' },
  ]);
  expect(configured.systemPackages).toMatchObject([{ name: 'libpq-dev' }]);
  expect(valuesOf(configured.variables)).toMatchObject({ REGION: 'west', RUN_SLOW: '1' });
  expect(textsOf(configured.setupCommands)).toEqual(['alembic upgrade head', 'make seed']);
  expect(
    await withConfig(
      'setup-command: make\nservices: [redis]\nprojects: [{ path: ., services: [] }]',
    ),
  ).toMatchObject({ services: [], setupCommands: [] });

  const detected = await withConfig('');
  const variable = (name: string, value: string) => ({ name, value, source: 'ci.yml:1' });
  const own = [variable('DATABASE_URL', 'postgres://localhost:6543/mine')];
  expect(withoutOutsideServers(detected, own, false)).toMatchObject({
    services: [],
  });
  expect(withoutOutsideServers(detected, [variable('REDIS_HOST', 'cache')], true)).toEqual(
    detected,
  );
  const remote = {
    ...detected,
    variables: [
      variable('DB_HOST', 'db.example.com'),
      variable('A', 'mongodb+srv://app:pw@cluster.example.com/shop'),
      variable('B', 'mongodb://a.example.com:27017,b.example.com:27017/shop'),
      variable('C', 'rediss://cache.example.com:6380'),
    ],
  };
  expect(withoutOutsideServers(remote, [], true)).toMatchObject({
    variables: [],
  });
  expect(withoutOutsideServers(remote, [], false)).toEqual(remote);
});
