// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell and make variables.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openFiles, type RecipeFiles } from '../../src/recipe/files.js';
import { YamlValue } from '../../src/recipe/formats/yaml.js';
import { toRecipeCommand } from '../../src/recipe/recipe-lines.js';
import { quoteWord } from '../../src/recipe/shell/arguments.js';
import { traceScript } from '../../src/recipe/shell/shell.js';
import { startTrace } from '../../src/recipe/tasks/follow.js';
import { fillExpressions } from '../../src/recipe/workflows/expressions.js';
import { readMatrix } from '../../src/recipe/workflows/matrix.js';
import { snapshotOf } from '../support/change.js';
import { packageJson } from './recipe-of.js';

const FILES = {
  'make/Makefile': `include common.mk
PYTEST ?= python -m pytest
export SETTINGS := ci
ifeq ($(OS),Windows_NT)
  FLAGS = --windows
else
  FLAGS = -q \\
    --tb=short
endif

test: export MODE = test
test: data common.mk ## Runs the tests
\t@cd src && $(PYTEST) $(FLAGS) \${ARGS} "$$MODE"
loop:
\t$(MAKE) loop
`,
  'make/common.mk': 'data:\n\t-mkdir -p $@\n',
  'just/justfile': `export MODE := env("MODE", "test")
folder := "tests"

data:
    @mkdir -p data

test *args='-q': data
    uv run pytest {{ folder }} {{args}}
`,
  'tox/tox.ini': `[tox]
env_list = lint, py{310,312}-django{42,52,main}-{postgres,sqlite}
[base]
deps = pytest>=8
[testenv]
changedir = tests
extras = test
deps =
    {[base]deps}
    -rrequirements.txt
    django42: Django<5
    django{52,main}: Django>=5.2
set_env =
    SETTINGS = {env:SETTINGS:tests.settings}
    postgres: DB = pg
    !postgres: DB = {toxinidir}/db
commands =
    {envpython} -W error -m coverage run -m pytest \\
        --basetemp={envtmpdir} {posargs:unit}
[testenv:lint]
commands = ruff check
[gh-actions:env]
BACKEND =
    pg: postgres
`,
  'toml/pyproject.toml': `[tool.tox.env_run_base]
set_env = { MODE = "toml" }
commands = [["pytest", { replace = "posargs", default = ["tests"], extend = true }]]
[tool.poe.tasks]
unit = { cmd = "pytest -x", env = { MODE = "poe" } }
test = ["unit"]
[tool.hatch.envs.test.scripts]
run = "pytest {args:tests}"
`,
  'nox/noxfile.py': `import nox
FLAGS = ["-q"]
def install(session):
    session.install("-e", ".[test]")
@nox.session(python=["3.12"])
def tests(session):
    install(session)
    session.run("pytest", *FLAGS, *(session.posargs or ["tests"]), env={"MODE": "nox"})
@nox.session
def lint(session):
    session.run("ruff")
`,
  'scripts/test': `#!/bin/sh -e
cd "$(dirname "$0")/.."
. scripts/common.sh
for name in a b; do prepare "$name"; done
case "$1" in unit) shift; export MODE=unit ;; *) export MODE=all ;; esac
[ -z "$CI" ] && lint
\${PREFIX}pytest "$@" | tee log || echo failed
`,
  'scripts/common.sh': 'prepare() {\n  mkdir "out/$1"\n}\n',
  'web/package.json': packageJson({
    pretest: 'dotenv -e .env.test -- knex migrate:latest',
    test: 'cross-env MODE=test jest',
  }),
  'web/.env.test': 'DB=test\n',
  'db/1_a.up.sql': '',
  'db/1_a.down.sql': '',
};

async function trace(files: RecipeFiles, text: string) {
  const context = startTrace(files, { commands: 2000 });
  await traceScript({ text, path: 'step', line: 1 }, { folder: '', variables: new Map() }, context);
  return context.trace;
}

it('follows task runners and scripts to the commands that they run', async () => {
  const files = await openFiles(await snapshotOf(FILES));
  const commandsOf = async (text: string) =>
    (await trace(files, text)).commands
      .map((it) => toRecipeCommand(it, []))
      .map(({ source, folder, shell }) => `${source} [${folder}] ${shell}`);

  expect(await commandsOf('make -C make -j 2 test loop ARGS=-x')).toEqual([
    'make/common.mk:2 [make] SETTINGS=ci MODE=test ARGS=-x mkdir -p data',
    'make/Makefile:13 [make/src] SETTINGS=ci MODE=test ARGS=-x pytest -q --tb=short -x test',
  ]);
  expect(await commandsOf('cd just; just test')).toEqual([
    'just/justfile:5 [just] MODE=test mkdir -p data',
    'just/justfile:8 [just] MODE=test pytest tests -q',
  ]);
  expect(await commandsOf('cd tox; tox')).toEqual([
    "tox/tox.ini:4 [tox] SETTINGS=tests.settings DB=../tox/db pip install 'pytest>=8' -r requirements.txt 'Django>=5.2' '.[test]'",
    'tox/tox.ini:18 [tox/tests] SETTINGS=tests.settings DB=../../tox/db pytest unit',
  ]);
  expect((await trace(files, 'tox -c tox')).versions).toMatchObject([{ range: '3.10 || 3.12' }]);
  expect((await commandsOf('cd tox; BACKEND=pg tox -- -k "a b"')).at(-1)).toMatch(
    /DB=pg pytest -k 'a b'$/,
  );
  expect((await commandsOf('cd tox; tox run -e py310-django42')).at(0)).toContain("'Django<5'");
  expect(
    await commandsOf('cd toml; tox -e py; poe test; hatch run test:run; pdm run pytest'),
  ).toEqual([
    'toml/pyproject.toml:3 [toml] MODE=toml pytest tests',
    'toml/pyproject.toml:5 [toml] MODE=poe pytest -x',
    'toml/pyproject.toml:8 [toml] pytest tests',
    'step:1 [toml] pytest',
  ]);
  expect(await commandsOf('cd nox; pipx run nox -s tests-3.12')).toEqual([
    "nox/noxfile.py:4 [nox] pip install -e '.[test]'",
    'nox/noxfile.py:8 [nox] MODE=nox pytest -q tests',
  ]);
  expect(await commandsOf('cd web; ../scripts/test unit -v')).toEqual([
    'scripts/common.sh:2 [] mkdir out/a',
    'scripts/common.sh:2 [] mkdir out/b',
    'scripts/test:7 [] MODE=unit pytest -v',
  ]);
  expect(
    await commandsOf('npm --prefix web test -- --ci; yarn --cwd web mocha "test/*.js"'),
  ).toEqual([
    'step:1 [web] npm test -- --ci',
    'web/package.json:4 [web] DB=test knex migrate:latest',
    'web/package.json:5 [web] MODE=test jest --ci',
    'step:1 [web] mocha "test/*.js"',
  ]);
  expect(await commandsOf('migrate -path db -database postgres://localhost/a up')).toEqual([
    'step:1 [] psql postgres://localhost/a -v ON_ERROR_STOP=1 -f ./db/1_a.up.sql',
  ]);
});

const LAST_COMMANDS = [
  ['a=(-k "x y"); a+=(-q); pytest "${a[@]}" "${none[@]}" ${a[2]}', "pytest -k 'x y' -q -q"],
  ['PARTS=unit; PARTS+=" store"; pytest $PARTS', 'pytest unit store'],
  ['(export MODE=lint); pytest', 'pytest'],
  ["export $(grep -v '^#' web/.env.test | xargs); pytest", 'DB=test pytest'],
  ['cp web/.env.test .env; . .env; pytest', 'DB=test pytest'],
  ['docker exec -i -u postgres "$(docker ps -q)" createdb shop', 'createdb shop'],
  ['cargo test --all-features $(cat flags)', 'cargo test --all-features'],
  [`for part in ${'a '.repeat(40)}; do pytest tests/$part; done`, 'pytest'],
  ['cd just; just data test -x', 'MODE=test pytest tests -x'],
  ['cd make; make test-unit', 'make test-unit'],
] as const;

it('gives a command the words and variables that Bash would', async () => {
  const files = await openFiles(await snapshotOf(FILES));

  for (const [text, expected] of LAST_COMMANDS) {
    const { commands } = await trace(files, text);
    expect(commands.map((it) => toRecipeCommand(it, []).shell).at(-1), text).toBe(expected);
  }
});

it('ends on scripts that never would, or that are nested without end', async () => {
  const files = await openFiles(
    await snapshotOf({
      'again.sh': '. again.sh; bash again.sh; bash again.sh',
      Makefile: 'A = $(A)$(A)\ntest:\n\techo $(A)\n',
    }),
  );
  const endless = [
    'f() { f; f; f; }; f',
    'bash again.sh',
    'make test',
    `A=x; ${'A=$A$A; '.repeat(60)} echo $A`,
    '$('.repeat(20_000),
    `${'( '.repeat(5000)}a${' )'.repeat(5000)}`,
  ];

  for (const text of endless)
    expect(JSON.stringify((await trace(files, text)).commands).length).toBeLessThan(1e6);
  const levels = [...'bcdefghij'].map(
    (name, at) => `${name}: &${name} [${`*${'abcdefghi'[at]},`.repeat(9)}]`,
  );
  expect(
    readMatrix(
      YamlValue.parse('bomb', `a: &a [1]\n${levels.join('\n')}\nz: &z { <<: *z, y: *z }`),
      {},
    )?.length,
  ).toBeLessThanOrEqual(256);
  expect(YamlValue.parse('deep', '['.repeat(20_000)).items()).toEqual([]);
});

it('keeps any word as it is through a trace, and reads any text without an error', async () => {
  const files = await openFiles(await snapshotOf(FILES));
  const pieces = [
    ...'$(){}[]"\'`|&;<>!=,.* \n\\#',
    '${{',
    '}}',
    'if ',
    'fi',
    'make ',
    'tox -e ',
    'cd ',
    'matrix',
    'a',
    '__proto__',
    '&&',
    ': ',
    '- ',
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 30 })
    .map((parts) => parts.join(''));

  await fc.assert(
    fc.asyncProperty(text, async (word) => {
      const { commands } = await trace(files, `mkdir ${quoteWord(word)}`);
      expect(commands.map(({ words }) => words)).toEqual([['mkdir', word]]);
      await trace(files, word);
      expect(fillExpressions(`\${{ ${word} }}`, { matrix: {} })).toBeTypeOf('string');
      readMatrix(YamlValue.parse('any', word), {});
    }),
    { seed: 15, numRuns: 300 },
  );
});
