import { expect, it } from 'vitest';
import type { CheckId } from '../../../src/core/ports/checks.js';
import { describeCommand } from '../../../src/toolchains/checks/open-checks.js';
import { planChecks } from '../../../src/toolchains/checks/plan-checks.js';
import { findProjects } from '../../../src/toolchains/discovery/find-projects.js';
import { languageToolchainOf } from '../../../src/toolchains/table.js';
import { changeOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';

const PYPROJECT = '[project]\nname = "shop"\nversion = "1"\n';
const PYTHON = {
  'pyproject.toml': PYPROJECT,
  'shop/__init__.py': '',
  'shop/cart.py': 'A = 1\n',
  'tests/test_cart.py': 'def test_a():\n    pass\n',
};
const PYTHON_EDIT = { 'shop/cart.py': 'A = 2\n' };
const NODE = { 'tsconfig.json': '{}', 'src/a.ts': '', 'a.test.js': '' };
const NODE_EDIT = { 'src/a.ts': 'export {};\n' };

const manifest = (scripts: object, devDependencies: object = { typescript: '5' }) => ({
  'package.json': JSON.stringify({ scripts: { test: 'node --test', ...scripts }, devDependencies }),
});
const workflow = (run: string) => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  lint:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${run}\n`,
});

/** The checks that the change would run. */
async function plan(baseFiles: Files, headFiles: Files, skipped: CheckId[] = []) {
  const { head, base, touchedPaths } = await changeOf(baseFiles, headFiles);
  const projects = await findProjects(head, []);
  const [project] = projects;
  if (!project) throw new Error('There is no project.');
  const checkScope = { touchedPaths, skipped, isRelated: () => true };
  const definitions = languageToolchainOf(project.kind)?.checks ?? [];
  const planned = await planChecks({ head, base, project, projects, checkScope }, definitions);
  const affected = await Promise.all(planned.map((it) => it.isAffectedBy(touchedPaths)));
  return planned.filter((_, at) => affected[at]);
}

async function commandsOf(...args: Parameters<typeof plan>): Promise<string[]> {
  return (await plan(...args)).flatMap(({ setup }) => setup.commands.map(describeCommand));
}

it.each<[string, Files, string[]]>([
  ['nothing', {}, []],
  ['a workflow', workflow('uv run python -m mypy --strict shop'), ['mypy --strict shop']],
  ['tox', { 'tox.ini': '[testenv:typing]\ncommands = pyright shop\n' }, ['pyright shop']],
  ['a Makefile', { Makefile: 'lint:\n\tty check\n' }, ['ty check shop']],
  ['settings', { 'mypy.ini': '[mypy]\n' }, ['mypy shop']],
  ['settings with targets', { 'setup.cfg': '[mypy]\nfiles = shop\n' }, ['mypy']],
  [
    'a workflow, and not from settings for an editor',
    { ...workflow('mypy shop'), 'pyrightconfig.json': '{}' },
    ['mypy shop'],
  ],
  ['a dependency', { 'requirements-dev.txt': 'mypy\n' }, ['mypy shop']],
  [
    'pre-commit',
    {
      '.pre-commit-config.yaml':
        'repos:\n- repo: https://example.com/mypy\n  rev: v1.9.0\n  hooks:\n  - id: mypy\n    args: [--strict]\n',
    },
    ['mypy --strict shop'],
  ],
])('reads a Python type check from %s', async (_, files, commands) => {
  expect(await commandsOf({ ...PYTHON, ...files }, PYTHON_EDIT)).toEqual(commands);
});

it('installs the version and the stubs that the project names', async () => {
  const groups = '[dependency-groups]\ndev = ["mypy==1.9.0", "types-six", "black"]\n';
  const [check] = await plan({ ...PYTHON, 'pyproject.toml': PYPROJECT + groups }, PYTHON_EDIT);

  expect(check?.setup.requirements).toEqual(['mypy==1.9.0', 'types-six']);
});

it.each<[string, Files, string[]]>([
  ['only settings for an editor', manifest({}, {}), []],
  ['the package', manifest({}), ['tsc --noEmit --project tsconfig.json']],
  [
    'references',
    { ...manifest({}), 'tsconfig.json': '{ "references": [{ "path": "./src" }] }' },
    ['tsc --build tsconfig.json'],
  ],
  [
    'scripts that check, build and watch',
    {
      ...manifest({
        build: 'tsc -p tsconfig.cjs.json',
        'check:watch': 'tsc --noEmit -w -p src',
        typecheck: 'vue-tsc --noEmit && tsc --noEmit -p tsconfig.node.json',
      }),
      'tsconfig.node.json': '{}',
    },
    ['vue-tsc --noEmit', 'tsc --noEmit -p tsconfig.node.json'],
  ],
])('chooses the runs of tsc for a project with %s', async (_, files, commands) => {
  expect(await commandsOf({ ...NODE, ...files }, NODE_EDIT)).toEqual(commands);
});

it("keeps the base's command and settings if the change removes them", async () => {
  const base = { ...PYTHON, ...workflow('mypy shop'), 'mypy.ini': '[mypy]\nstrict = true\n' };
  const [check] = await plan(base, { ...PYTHON_EDIT, ...workflow('echo'), 'mypy.ini': null });

  expect(check?.setup.commands).toMatchObject([{ words: ['mypy', 'shop'] }]);
  expect(check?.restored).toMatchObject([{ path: 'mypy.ini' }]);
});

it('gives tsc back the tsconfig.json that the change deletes', async () => {
  const base = { ...NODE, ...manifest({ typecheck: 'tsc --noEmit' }) };
  const [check] = await plan(base, { ...NODE_EDIT, 'tsconfig.json': null });

  expect(check?.restored).toMatchObject([{ path: 'tsconfig.json' }]);
});

it('lets a change move what is checked, but not narrow it', async () => {
  const base = { ...PYTHON, ...workflow('mypy shop') };
  const narrowed = { ...PYTHON_EDIT, ...workflow('mypy shop/__init__.py') };
  const moved = {
    ...workflow('mypy store'),
    ...{ 'shop/__init__.py': null, 'shop/cart.py': null, 'store/__init__.py': 'B = 1\n' },
  };

  expect(await commandsOf(base, narrowed)).toEqual(['mypy shop']);
  expect(await commandsOf(base, moved)).toEqual(['mypy store']);
});

it('lets a change replace one type checker with another', async () => {
  const head = { ...PYTHON_EDIT, 'mypy.ini': null, 'ty.toml': '' };

  expect(await commandsOf({ ...PYTHON, 'mypy.ini': '[mypy]\n' }, head)).toEqual(['ty check shop']);
});

it('runs no check that is skipped, or that the changed files cannot affect', async () => {
  const python = { ...PYTHON, 'mypy.ini': '[mypy]\n' };

  expect(await commandsOf(python, PYTHON_EDIT, ['mypy'])).toEqual([]);
  expect(await commandsOf(python, { 'shop/page.html': '<p>' })).toEqual([]);
  expect(await commandsOf({ ...NODE, ...manifest({}) }, { 'a.test.js': ';' })).toEqual([]);
});

it('checks migrations only for a file that models are made of', async () => {
  const django = {
    ...PYTHON,
    'manage.py': 'import django\n',
    'shop/migrations/__init__.py': '',
    'shop/sizes.py': 'SMALL = 1\n',
    'shop/models.py': 'from shop.sizes import SMALL\n\nclass Order(models.Model): ...\n',
  };

  expect(await commandsOf(django, PYTHON_EDIT)).toEqual([]);
  expect(await commandsOf(django, { 'shop/sizes.py': 'SMALL = 2\n' })).toEqual([
    'python manage.py makemigrations --check --dry-run --noinput',
  ]);
});
