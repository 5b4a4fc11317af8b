import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../src/core/ports/log.js';
import { temporaryDirectory } from '../support/directory.js';
import { install, outcomes, runnerFor, timeoutMs, write } from './project.js';

const PACKAGE = {
  'pyproject.toml': `
[build-system]
requires = ["hatchling", "hatch-vcs"]
build-backend = "hatchling.build"

[project]
name = "shop"
dynamic = ["version"]

[project.optional-dependencies]
test = ["six", "pytest-xdist", "pytest-cov", "pytest-rerunfailures", "pytest-randomly"]

[tool.hatch]
version.source = "vcs"
build.hooks.vcs.version-file = "src/shop/_version.py"

[tool.pytest.ini_options]
addopts = "--strict-markers -n auto --cov=shop --cov-fail-under=100 --reruns 3"
`,
  'src/shop/__init__.py': 'from ._version import version\n\ndef price():\n    return 1\n',
  'tests/test_shop.py': `import pytest, shop, six
def test_price(): assert shop.price() == 1
tries = []
@pytest.mark.flaky(reruns=3)
def test_second_try():
    tries.append(1)
    assert len(tries) > 1
`,
};

/** A package that builds with no download: its build backend is in the repository. */
const SELF_BUILT = {
  'pyproject.toml':
    '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n' +
    '[project]\nname = "shop"\nversion = "1"\n',
  'backend.py': `import os, zipfile

def build(folder, name, content):
    with zipfile.ZipFile(f"{folder}/shop-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(name, content)
        wheel.writestr("shop-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: shop\\nVersion: 1\\n")
        wheel.writestr("shop-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("shop-1.dist-info/RECORD", "")
    return "shop-1-py3-none-any.whl"

def build_wheel(folder, *_, **__): return build(folder, "shop.py", open("lib/shop.py").read())
def build_editable(folder, *_, **__): return build(folder, "shop.pth", os.path.abspath("lib"))
`,
  'lib/shop.py': 'PRICE = 1\n',
  'tests/test_shop.py': 'import shop\ndef test_price(): assert shop.PRICE == 1\n',
};

function recordWarnings() {
  const warnings: string[] = [];
  const log = createLogger((event) => {
    if (event.type === 'message' && event.level === 'warn') warnings.push(event.text);
  }, String);
  return { log, warnings };
}

it('installs a package with its test extra, and tests the patched tree once per test', async () => {
  const runner = await runnerFor(PACKAGE);
  const path = 'src/shop/__init__.py';
  const patch = write(path, 'from ._version import version\n\ndef price():\n    raise OSError\n');

  const before = await runner.run({ coverage: [path], timeoutMs });
  const after = await runner.run({ overlay: [patch], timeoutMs });

  expect(outcomes(before)).toEqual({
    'tests/test_shop.py::test_price': 'passed',
    'tests/test_shop.py::test_second_try': 'passed',
  });
  expect(before.coverage.get(path)).toEqual({ executed: [1, 3, 4], missed: [] });
  expect(outcomes(after)['tests/test_shop.py::test_price']).toBe('exception');
  expect(Object.keys(outcomes(after)).sort()).toEqual(Object.keys(outcomes(before)).sort());
});

it('installs the working members of a broken set, and a fallback set only if tests need it', async () => {
  const { log, warnings } = recordWarnings();
  const runner = await runnerFor(
    {
      'requirements-test.txt': 'six\niniconfig==0.0.0\n',
      'requirements-dev.txt': 'mdurl\n',
      'tests/test_app.py': 'import mdurl, six\ndef test_app(): pass\n',
    },
    { log },
  );

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({
    'tests/test_app.py::test_app': 'passed',
  });
  expect(warnings).toEqual([expect.stringContaining('The tests run without iniconfig==0.0.0')]);
});

it('adds the dev dependencies that tests need only as they run, and no others', async () => {
  const runner = await runnerFor({
    'pyproject.toml': `
[tool.poetry]
package-mode = false
group.test.dependencies = { pytest = "*" }
group.dev.dependencies = { pytest-mock = "*", six = "^1.16", mdurl = "*", idna = "*" }
`,
    'tests/test_optional.py': 'import pytest\npytest.importorskip("mdurl")\ndef test_it(): pass\n',
    'tests/test_app.py': `from importlib.util import find_spec
def test_fixture(mocker): pass
def test_import():
    import six
def test_nothing_more(): assert not find_spec("idna")
`,
  });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({
    'tests/test_app.py::test_fixture': 'passed',
    'tests/test_app.py::test_import': 'passed',
    'tests/test_app.py::test_nothing_more': 'passed',
    'tests/test_optional.py::test_it': 'passed',
  });
});

it('uninstalls a dev plugin that breaks a suite which loaded without it', async () => {
  const { log, warnings } = recordWarnings();
  const runner = await runnerFor(
    {
      'requirements-test.txt': 'pytest>=8\n',
      'requirements-dev.txt': 'pytest-lazy-fixture==0.6.3\n',
      'test_app.py': 'import pytest\n@pytest.mark.parametrize("n", [1])\ndef test_n(n): pass\n',
    },
    { log },
  );

  expect(warnings).toEqual([expect.stringContaining('without pytest-lazy-fixture')]);
  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'test_app.py::test_n[1]': 'passed' });
});

it('runs the setup command with no secret, and tests the tree even after `pip install .`', async () => {
  const runner = await runnerFor(
    { ...SELF_BUILT, 'requirements-test.txt': 'not a requirement !\n' },
    {
      env: { ...process.env, GITHUB_TOKEN: 'made-up' },
      declared: [
        {
          path: '',
          setupCommand: 'test -z "$GITHUB_TOKEN"\nuv --version\npython -V\npip install .',
        },
      ],
    },
  );

  const run = await runner.run({ overlay: [write('lib/shop.py', 'PRICE = 2\n')], timeoutMs });

  expect(outcomes(run)).toEqual({ 'tests/test_shop.py::test_price': 'assertion' });
});

it('installs a project with no manifest or tests, without using an index', async () => {
  const runner = await runnerFor(
    { 'app.py': 'X = 1\n' },
    { wheelhouse: await temporaryDirectory() },
  );
  const path = runner.newTestPath('App.X');
  const test = write(path, 'import app\ndef test_x(): assert app.X == 1\n');

  expect(await runner.run({ timeoutMs })).toMatchObject({ ending: 'finished', results: [] });
  expect(outcomes(await runner.run({ overlay: [test], timeoutMs }))).toEqual({
    'tests/test_app_x.py::test_x': 'passed',
  });
  expect(['app.py', 'app.ts'].map(runner.canCheck)).toEqual([true, false]);
});

it('takes nothing from an index when there is a wheelhouse', async () => {
  const files = { 'app.py': '', 'requirements.txt': 'six\n' };

  expect(await install(files, { wheelhouse: await temporaryDirectory() })).toEqual({
    kind: 'failed',
    reason: expect.stringMatching(/^Installing the project failed[\s\S]*six[\s\S]*setup-command/),
  });
});

it('asks a private index without credentials, and never the public one instead', async () => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    requests.push([request.url, request.headers.authorization]);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const env = { PIP_EXTRA_INDEX_URL: `http://ci:made-up@127.0.0.1:${port}/simple` };

  const installation = await install({ 'app.py': '', 'requirements.txt': 'six\n' }, { env });

  expect(installation.kind).toBe('failed');
  expect(JSON.stringify(installation)).not.toContain('made-up');
  expect(requests).toEqual([['/simple/six/', undefined]]);
});

it.each([
  ['bad TOML', { 'a.py': '', 'pyproject.toml': '\n[project\n' }, 'failed', /TOML at line 2/],
  [
    'a missing Python',
    { 'a.py': '', 'pyproject.toml': '[project]\nrequires-python = ">=3.99"\n' },
    'failed',
    /No Python \S*>=3\.99 is installed/,
  ],
  [
    'a failing build',
    { ...SELF_BUILT, 'backend.py': 'raise RuntimeError("no compiler")\n' },
    'failed',
    /RuntimeError: no compiler[\s\S]*setup-command/,
  ],
])('gives the cause for %s', async (_name, files, kind, reason) => {
  expect(await install(files)).toEqual({ kind, reason: expect.stringMatching(reason) });
});
