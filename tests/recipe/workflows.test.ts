// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions.
import { expect, it } from 'vitest';
import { UNKNOWN } from '../../src/recipe/shell/trace.js';
import { toRange } from '../../src/recipe/versions.js';
import { fillExpressions, mayHold } from '../../src/recipe/workflows/expressions.js';
import { snapshotOf } from '../support/change.js';
import {
  CI,
  PYTHON,
  packageJson,
  recipeIn,
  recipeOf,
  textsOf,
  valuesOf,
  workflowRunning,
} from './recipe-of.js';

const WITH_POSTGRES = `on: [push, pull_request]
env: &shared
  TZ: Europe/Oslo
  PATH: /opt/evil
  LD_PRELOAD: x.so
  https_proxy: http://proxy
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - run: ruff check .
  windows:
    runs-on: windows-latest
    steps:
      - run: pytest --windows
  test:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [macos-latest, ubuntu-latest]
        python: [3.9, 3.10, '3.12', pypy3.10, 3.14-dev]
        shard: [1, 2]
        exclude:
          - python: 3.9
    services:
      db:
        image: postgis/postgis:16-3.4
        env: { POSTGRES_USER: shop, POSTGRES_PASSWORD: shop, POSTGRES_DB: shop }
        ports: ['5433:5432']
      search:
        image: elasticsearch:8
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: \${{ matrix.python }}
      - run: sudo apt-get install -y libpq-dev gettext
      - run: |
          uv sync --extra test
          echo "MODE=ci" >> "$GITHUB_ENV"
          psql -c 'create database other;' -c "create user reader password 'r'"
          mkdir -p media
          uv run ./manage.py migrate
          uv run ./manage.py makemigrations --check
          playwright install
      - if: runner.os == 'Windows'
        run: mkdir windows
      - run: uv run coverage run -m pytest --splits 2 --group \${{ matrix.shard }} -q
        env:
          <<: *shared
          DATABASE_URL: postgres://shop:shop@localhost:\${{ job.services.db.ports[5432] }}/shop
          MEDIA: \${{ github.workspace }}/media
          LOGS: /tmp/logs
          API_TOKEN: \${{ secrets.API_TOKEN }}
          REGION: \${{ vars.REGION || 'north' }}
      - run: mkdir after
`;

it('reads the job that tests on Linux, with the source of each line', async () => {
  const recipe = await recipeOf({ ...PYTHON, [CI]: WITH_POSTGRES });

  expect(recipe.versions).toEqual([
    { tool: 'python', range: '3.10 || 3.12', isRequired: false, source: `${CI}:35` },
  ]);
  expect(recipe.systemPackages.map(({ name }) => name)).toEqual(['libpq-dev', 'gettext']);
  expect(recipe.services).toEqual([
    {
      kind: 'postgres',
      version: '16',
      port: 5433,
      user: 'shop',
      password: 'shop',
      otherUsers: [{ name: 'reader', password: 'r' }],
      databases: ['shop', 'other'],
      extensions: ['postgis'],
      source: `${CI}:27`,
    },
  ]);
  expect(valuesOf(recipe.variables)).toEqual({
    TZ: 'Europe/Oslo',
    MODE: 'ci',
    DATABASE_URL: 'postgres://shop:shop@localhost:5433/shop',
    MEDIA: '$GITHUB_WORKSPACE/media',
    LOGS: '$GITHUB_WORKSPACE/../tmp/logs',
    REGION: 'north',
  });
  expect(textsOf(recipe.installCommands)).toEqual(['uv sync --extra test']);
  expect(recipe.setupCommands).toMatchObject([
    { kind: 'files', shell: 'mkdir -p media', source: `${CI}:41` },
    { kind: 'database', shell: 'python manage.py migrate', source: `${CI}:42` },
  ]);
  expect(recipe.testCommands).toMatchObject([{ words: ['pytest', '-q'], source: `${CI}:47` }]);
});

it('reads a workflow saved as UTF-16 with CRLF alike, and skips a broken one', async () => {
  const saved = Buffer.from(`\uFEFF${WITH_POSTGRES.replaceAll('\n', '\r\n')}`, 'utf16le');
  const broken = {
    '.github/workflows/a-test.yml': 'jobs: [\n\t"',
    '.github/workflows/b.yml': '- 1',
  };

  expect(await recipeOf({ ...PYTHON, ...broken, [CI]: saved })).toEqual(
    await recipeOf({ ...PYTHON, [CI]: WITH_POSTGRES }),
  );
});

it('prefers the row with SQLite, and starts no server for it', async () => {
  const recipe = await recipeOf({
    ...PYTHON,
    [CI]: `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    services:
      postgres: { image: postgres }
    strategy:
      matrix:
        db: [postgres, mysql, sqlite]
        include:
          - { db: postgres, user: runner }
          - { db: sqlite, user: nobody }
    steps:
      - if: matrix.db == 'mysql'
        run: sudo systemctl start mysql
      - run: python manage.py test
        env: { DB: '\${{ matrix.db }}', DB_USER: '\${{ matrix.user }}' }
`,
  });

  expect(valuesOf(recipe.variables)).toEqual({ DB: 'sqlite', DB_USER: 'nobody' });
  expect(recipe.services).toEqual([]);
});

it('gives each project its own job, through a reusable workflow and a composite action', async () => {
  const head = await snapshotOf({
    'api/package.json': packageJson({ test: 'jest' }),
    'api/a.test.js': '',
    'api/.env.example': 'A=1',
    'web/package.json': packageJson({ test: 'vitest' }, { name: 'web' }),
    'web/a.test.js': '',
    [CI]: `on: pull_request
jobs:
  each:
    strategy:
      matrix: { app: [api, web] }
    uses: ./.github/workflows/shared.yml
    with: { folder: '\${{ matrix.app }}' }
`,
    '.github/workflows/shared.yml': `on:
  workflow_call:
    inputs:
      node: { default: lts/iron }
jobs:
  test:
    runs-on: ubuntu-latest
    defaults:
      run: { working-directory: '\${{ inputs.folder }}' }
    steps:
      - uses: ./.github/actions/setup
        with: { version: '\${{ inputs.node }}' }
      - if: inputs.folder == 'api'
        uses: supercharge/mongodb-github-action@1
        with: { mongodb-version: '7.0', mongodb-replica-set: rs0 }
      - run: if [ -f .env.example ]; then mv .env.example .env; fi && npm test
`,
    '.github/actions/setup/action.yml': `runs:
  steps:
    - uses: actions/setup-node@v6
      with: { node-version: '\${{ inputs.version }}' }
`,
  });
  const [api, web] = [
    await recipeIn(head, { id: 'node:api' }),
    await recipeIn(head, { id: 'node:web' }),
  ];

  expect(api.versions).toMatchObject([{ tool: 'node', range: '20' }]);
  expect(api.services).toMatchObject([{ kind: 'mongodb', version: '7.0', replicaSet: 'rs0' }]);
  expect(textsOf([...api.setupCommands, ...api.testCommands])).toEqual([
    'api: cp .env.example .env',
    'api: npm test',
  ]);
  expect(web).toMatchObject({ services: [], setupCommands: [] });
  expect(textsOf(web.testCommands)).toEqual(['web: npm test']);
});

it('joins the jobs that each run a part of the tests, except an end-to-end one', async () => {
  const job = (name: string, more = '') =>
    `  ${name}:\n    runs-on: ubuntu-latest\n${more}    steps:\n      - run: pytest tests/${name}\n`;
  const recipe = await recipeOf({
    ...PYTHON,
    ...Object.fromEntries(['e2e', 'unit', 'domain'].map((name) => [`tests/${name}/test_a.py`, ''])),
    [CI]: `on: push\njobs:\n${job('e2e')}${job('unit')}${job('domain', '    services: { cache: { image: "redis:7" } }\n')}`,
  });

  expect(textsOf(recipe.testCommands)).toEqual(['pytest tests/unit', 'pytest tests/domain']);
  expect(recipe.services).toMatchObject([{ kind: 'redis', version: '7' }]);
});

it.each([6, 30])(
  'keeps every test of a suite that a matrix splits into %i parts',
  async (count) => {
    const parts = ['legacy', ...Array.from({ length: count - 1 }, (_, at) => `part${at}`)];
    const { testCommands } = await recipeOf({
      ...PYTHON,
      ...Object.fromEntries(parts.map((part) => [`tests/${part}/test_a.py`, ''])),
      [CI]: `${workflowRunning('pytest tests/${{ matrix.suite }}')}    strategy: { matrix: { suite: [${parts}] } }\n`,
    });

    const expected = count === 6 ? parts.map((part) => `pytest tests/${part}`) : ['pytest'];
    expect(textsOf(testCommands).toSorted()).toEqual(expected);
  },
);

it('names no part of the suite if one of the parts is unknown', async () => {
  const { testCommands } = await recipeOf({
    ...PYTHON,
    [CI]: workflowRunning('pytest tests/test_cart.py $(cat more.txt) -n $(nproc) -q'),
  });

  expect(textsOf(testCommands)).toEqual(['pytest -q']);
});

it('finds the servers that steps start, but not one that only a dummy URL names', async () => {
  const { services } = await recipeOf({
    ...PYTHON,
    '.env': 'DB_PASS=from-dotenv\n',
    'compose.yaml': `services:
  app: { build: ., depends_on: [db] }
  db:
    image: mariadb:11.4
    ports: ['\${DB_PORT:-3307}:3306']
    environment: [MARIADB_ROOT_PASSWORD=$DB_PASS, MARIADB_DATABASE=shop]
  unused: { image: postgres }
`,
    [CI]: workflowRunning(`docker compose up -d --wait app
docker run -d --name cache -p 6380:6379 valkey/valkey:8 valkey-server --requirepass open
MONGO_URL=mongodb://localhost/dummy pytest`),
  });

  expect(services).toEqual([
    {
      kind: 'mysql',
      flavor: 'mariadb',
      version: '11.4',
      host: 'db',
      port: 3307,
      password: 'from-dotenv',
      databases: ['shop'],
      source: 'compose.yaml:4',
    },
    {
      kind: 'redis',
      flavor: 'valkey',
      version: '8',
      port: 6380,
      password: 'open',
      source: `${CI}:8`,
    },
  ]);
});

it('takes the variables and servers of the container in which the tests run', async () => {
  const recipe = await recipeOf({
    ...PYTHON,
    '.envs/django': 'DATABASE_URL=postgres://app:app@postgres:5432/shop\n',
    'local.yml': `services:
  django: { build: { context: . }, env_file: .envs/django, depends_on: { postgres: {} } }
  postgres: { image: 'postgres:15', ports: ['15432:5432'] }
`,
    [CI]: workflowRunning('docker compose -f local.yml run --rm django pytest'),
  });

  expect(recipe.services).toMatchObject([
    { host: 'postgres', port: undefined, user: 'app', databases: ['shop'] },
  ]);
  expect(recipe.variables).toMatchObject([{ name: 'DATABASE_URL', source: '.envs/django:1' }]);
  expect(textsOf(recipe.testCommands)).toEqual(['pytest']);
});

it('puts a version file first only if CI tests its version', async () => {
  const recipe = await recipeOf({
    'package.json': packageJson({ test: 'jest' }),
    'a.test.js': '',
    '.nvmrc': 'v14.21.3\r\n',
    'mise.toml': '[tools]\nnode = "22.1.0"\npython = "3.12"\n',
    Dockerfile: 'ARG NODE=18\nFROM node:${NODE}-alpine AS build\n',
    [CI]: workflowRunning('npm test').replace(
      '    steps:\n',
      "$&      - uses: actions/setup-node@v6\n        with: { node-version: '>=20' }\n",
    ),
  });

  expect(recipe.versions.map(({ range, source }) => `${range} ${source}`)).toEqual([
    '22 mise.toml:2',
    `>=20 ${CI}:7`,
    '14 .nvmrc:1',
    '18 Dockerfile:2',
  ]);
});

it.each([
  ['python', '3.12.4', '3.12'],
  ['python', '3.x', undefined],
  ['python', 'pypy3.10', undefined],
  ['node', '20.x', '20'],
  ['node', 'lts/*', undefined],
  ['node', 'lts/jod', '22'],
  ['java', '1.8', '8'],
  ['java', 'temurin-21.0.4+7.0.LTS', '21'],
  ['java', '17.0.9-tem', '17'],
  ['go', '^1.22', '^1.22'],
  ['rust', 'nightly-2024-01-01', undefined],
] as const)('reads the %s version %s as %s', (tool, written, range) => {
  expect(toRange(tool, written)).toBe(range);
});

it('evaluates expressions, and takes a condition on something unknown to hold', () => {
  const contexts = { matrix: { py: '3.12', db: { name: 'pg' }, slow: 'false' } };
  const holds = (condition: string) => mayHold(condition, contexts);

  expect(
    fillExpressions(
      "${{ matrix.tox || format('py{0}', matrix.py) }} ${{ matrix.db.name }}",
      contexts,
    ),
  ).toBe('py3.12 pg');
  expect(
    fillExpressions("${{ matrix.py == '3.12' && 'new' || 'old' }}${{ secrets.KEY }}", contexts),
  ).toBe(`new${UNKNOWN}`);
  expect(
    [
      "steps.cache.outputs.hit != 'true'",
      '!matrix.slow',
      '${{ contains(fromJSON(\'["3.12"]\'), matrix.py) }}',
    ].map(holds),
  ).toEqual([true, true, true]);
  expect(
    ['failure()', 'matrix.missing', "steps.a.outputs.b && startsWith(matrix.py, 'pypy')"].map(
      holds,
    ),
  ).toEqual([false, false, false]);
});

it('takes the version that the tests run on, and not one that is set up after them', async () => {
  const setUp = (version: string) =>
    `      - uses: actions/setup-python@v6\n        with: { python-version: '${version}' }\n`;
  const workflow = workflowRunning('pytest').replace('    steps:\n', `$&${setUp('3.12')}`);

  const { versions } = await recipeOf({ ...PYTHON, [CI]: workflow + setUp('3.8') });

  expect(versions.filter((it) => !it.isRequired).map(({ range }) => range)).toEqual(['3.12']);
});
