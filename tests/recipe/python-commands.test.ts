import { expect, it } from 'vitest';
import { CI, PYTHON, recipeOf, textsOf, valuesOf, workflowRunning } from './recipe-of.js';

const FILES = { ...PYTHON, 'tests/unit/test_a.py': '', 'tests/web/test_b.py': '' };

function recipeRunning(script: string, files: Record<string, string> = {}) {
  return recipeOf({ ...FILES, ...files, [CI]: workflowRunning(script) });
}

it('reads what `uv run` installs, and its .env files', async () => {
  const recipe = await recipeRunning(
    `uv run --no-sync --group docs ruff check
MODE=ci uv run --extra pg --all-groups --with 'a[b,c]>=1,<2,d' --env-file .env.ci pytest tests/unit
uv run --group=web --with-requirements web.txt pytest tests/web`,
    { '.env.ci': 'MODE=file\nREGION=north\n' },
  );

  expect(textsOf(recipe.installCommands)).toEqual([
    'uv sync --extra pg --all-groups',
    "uv pip install 'a[b,c]>=1,<2' d",
    'uv sync --group web',
    'uv pip install -r web.txt',
  ]);
  expect(valuesOf(recipe.variables)).toEqual({ MODE: 'ci', REGION: 'north' });
});

const TOX = `[tox]
envlist = py{311,312}, web, lint
[testenv]
commands = pytest tests/unit --junitxml={envname}.xml
[testenv:lint]
commands = pytest --flake8
[testenv:manual]
labels = rare
commands = pytest -m manual
[testenv:web]
deps = httpx
`;

it.each([
  ['tox', 'pytest tests/web', ['pytest tests/web']],
  ['tox', 'pytest tests/unit', []],
  ['tox', 'invoke web-tests', ['pytest']],
  ['tox -e py312', 'pytest tests/web', []],
  ['tox -m rare', 'pytest tests/web', ['pytest -m manual']],
])('reads every part of the suite for `%s`, if one runs `%s`', async (script, web, others) => {
  const recipe = await recipeRunning(script, { 'tox.ini': `${TOX}commands = ${web}\n` });

  expect(textsOf(recipe.testCommands).toSorted()).toEqual(
    ['pytest tests/unit --junitxml=py312.xml', ...others].toSorted(),
  );
});

const NOX = `import nox
def run(session):
    session.install("pytest")
@nox.session
def tests(session):
    run(session)
    session.run("pytest", "tests/unit")
@nox.session(name="web")
def site(session):
    session.install("httpx")
    session.run("pytest", "tests/web")
@nox.session(default=False)
def manual(session):
    session.run("pytest", "-m", "manual")
`;

it.each([
  ['nox', '', true],
  ['nox -s tests web', '', true],
  ['nox -s tests', '', false],
  ['nox', 'nox.options.sessions = ["tests"]\n', false],
])('reads the sessions that `%s` runs with %j', async (script, options, runsWeb) => {
  const recipe = await recipeRunning(script, { 'noxfile.py': NOX + options });

  expect(textsOf(recipe.testCommands)).toEqual([
    'pytest tests/unit',
    ...(runsWeb ? ['pytest tests/web'] : []),
  ]);
  expect(textsOf(recipe.installCommands).includes('pip install httpx')).toBe(runsWeb);
});
