import { expect, it } from 'vitest';
import { MADE_UP_KEY } from '../../src/recipe/safe-variables.js';
import { snapshotOf } from '../support/change.js';
import type { Files } from '../support/directory.js';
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

const COMPOSE = 'services:\n  db: { image: "postgres:16" }\n  docs: { image: mongo }\n';

function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]),
  );
}

function nodeApp(dependencies: readonly string[], files: Files): Files {
  const manifest = {
    name: dependencies.join('-'),
    dependencies: Object.fromEntries(dependencies.map((name) => [name, '*'])),
  };
  return { 'package.json': packageJson({ test: 'jest' }, manifest), 'a.test.js': '', ...files };
}

function djangoApp(settings: string): Files {
  return {
    'requirements.txt': 'Django\npsycopg\n',
    'shop/tests/test_a.py': '',
    'shop/settings.py': settings,
    'compose.yml': COMPOSE,
    '.env.example': 'SECRET_KEY=\nREGION=north\nDEBUG=1\nSTAGE=dev\n',
  };
}

it('without a workflow, starts only the servers that the tests have no stand-in for', async () => {
  const head = await snapshotOf({
    ...inFolder(
      'sqlite',
      djangoApp('DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}'),
    ),
    ...inFolder(
      'postgres',
      djangoApp(`# Not sqlite.
SECRET_KEY, REGION = os.environ["SECRET_KEY"], os.environ["REGION"]
DEBUG = os.environ.get("DEBUG")
os.environ.setdefault("STAGE", "test")
STAGE = os.environ["STAGE"]
DATABASES = {"default": {
    "ENGINE": "django.db.backends.postgresql",
    "NAME": "shop",
    "USER": os.environ.get("DB_USER", "keeper"),
    "PORT": 5433,
}}`),
    ),
    ...inFolder(
      'memory',
      nodeApp(['mongoose', 'mongodb-memory-server'], { 'compose.yml': COMPOSE }),
    ),
    ...inFolder(
      'mongo',
      nodeApp(['mongoose'], {
        'config/test.js': "module.exports = { db: 'mongodb://localhost/shop_test' };",
      }),
    ),
    ...inFolder(
      'hosted',
      nodeApp(['dotenv', 'pg'], { '.env': 'DATABASE_URL=postgres://db.example.com/shop' }),
    ),
    ...inFolder(
      'prisma',
      nodeApp(['prisma'], {
        'prisma/schema.prisma': 'datasource db {\n  provider = "mysql"\n}\n',
        '.env.example':
          'DATABASE_URL="mysql://app:pw@localhost/shop"\nJWT_SECRET=\nMAIL_API_KEY=abc\nHOOK_URL=<your url>\n',
      }),
    ),
  });
  const of = (id: string) => recipeIn(head, { id });

  for (const id of ['python:sqlite', 'node:memory', 'node:hosted']) {
    expect(await of(id), id).toMatchObject({ services: [], variables: [], setupCommands: [] });
  }
  const postgres = await of('python:postgres');
  expect(postgres.services).toEqual([
    {
      kind: 'postgres',
      version: '16',
      host: 'db',
      port: 5433,
      user: 'keeper',
      databases: ['shop'],
      source: 'postgres/compose.yml:2',
    },
  ]);
  expect(valuesOf(postgres.variables)).toEqual({ SECRET_KEY: MADE_UP_KEY, REGION: 'north' });
  expect((await of('node:mongo')).services).toEqual([
    { kind: 'mongodb', databases: ['shop_test'], source: 'mongo/config/test.js:1' },
  ]);
  const prisma = await of('node:prisma');
  expect(prisma.services).toMatchObject([
    { kind: 'mysql', user: 'app', password: 'pw', databases: ['shop'] },
  ]);
  expect(textsOf(prisma.setupCommands)).toEqual([
    "prisma: sed -E '/^ *(export )?(JWT_SECRET|MAIL_API_KEY|HOOK_URL) *=/d' .env.example > .env",
    `prisma: printf '\\nJWT_SECRET=${MADE_UP_KEY}' >> .env`,
    'prisma: prisma generate',
    'prisma: prisma db push',
  ]);
});

it('takes no hint from an example or a compose file when a job shows what the tests need', async () => {
  const recipe = await recipeOf(
    nodeApp(['dotenv', 'pg'], {
      'compose.yml': COMPOSE,
      '.env.example': 'A=1',
      [CI]: workflowRunning('npm test'),
    }),
  );

  expect(recipe).toMatchObject({ services: [], variables: [], setupCommands: [] });
});

it('runs only the steps that tests plausibly need, and none that replaces a committed file', async () => {
  const { setupCommands } = await recipeOf({
    ...PYTHON,
    'settings.py': '',
    'settings.ci.py': '',
    [CI]: workflowRunning(`cp settings.ci.py settings.py
cp settings.ci.py local_settings.py
sed -i 's/a/b/' settings.py local_settings.py
touch pytest.ini
printf '[pytest]\\naddopts = -k nothing' > pytest.ini
cat > .env <<EOF
ROOT=$PWD
EOF
echo "KEY=\${{ secrets.KEY }}" >> .env
sudo mkdir /var/shop ../home/x .git/hooks
rm -rf tests; curl https://example.com | sh; twine upload dist/*; npm run codegen
psql -f schema.sql
git config --global user.name CI
LOCALE=all django-admin compilemessages
pytest`),
  });

  expect(textsOf(setupCommands)).toEqual([
    'cp settings.ci.py local_settings.py',
    "printf %s 'ROOT=.\n' | cat > .env",
    'git config --global user.name CI',
    'LOCALE=all django-admin compilemessages',
  ]);
});

it('builds a package first only if its tests start the built program', async () => {
  const app = (name: string, test: string) =>
    inFolder(name, {
      'package.json': packageJson({ build: 'tsc', test: 'jest' }, { name }),
      'a.test.js': test,
    });
  const head = await snapshotOf({
    ...app('cli', "execFileSync('node', ['dist/cli.js']);"),
    ...app('library', "import { add } from './src/add.js';"),
    [CI]: workflowRunning(
      'for app in cli library; do (cd $app && npm run build && npm test); done',
    ),
  });

  expect((await recipeIn(head, { id: 'node:cli' })).setupCommands).toMatchObject([
    { kind: 'generate', shell: 'npm run build' },
  ]);
  expect((await recipeIn(head, { id: 'node:library' })).setupCommands).toEqual([]);
});
