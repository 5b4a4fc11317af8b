import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { execa } from 'execa';
import { expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../../../src/core/ports/log.js';
import { openBranch } from '../../../../src/git/open/branch.js';
import { changeOf, snapshotOf, TEST_ENV } from '../../../support/change.js';
import type { Files } from '../../../support/directory.js';
import { createRepository } from '../../../support/repository.js';
import { failureOf, install, outcomes, runnerFor, timeoutMs } from '../../project.js';

/** The address of a server that has no repository and no archive. */
async function startEmptyServer(): Promise<string> {
  const server = createServer((_, response) => response.writeHead(404).end()).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A change that is made today, to a base of June 2024. */
async function changeToOldBase(baseFiles: Files, headFiles: Files) {
  const repository = await createRepository(baseFiles);
  const env = { ...TEST_ENV, GIT_COMMITTER_DATE: '2024-06-01T12:00:00Z' };
  await execa('git', ['commit', '--amend', '--no-edit'], { cwd: repository.path, env });
  await repository.git('switch', '--create', 'feature');
  await repository.commit(headFiles);
  const opened = await openBranch({ directory: repository.path, base: 'main', env: TEST_ENV });
  onTestFinished(opened.dispose);
  return opened.change;
}

it('goes on without what cannot be fetched, and takes a wheel for what cannot be built', async () => {
  const url = await startEmptyServer();
  const warnings: string[] = [];
  const log = createLogger((event) => {
    if (event.type === 'message' && event.level === 'warn') warnings.push(event.text);
  }, String);
  const runner = await runnerFor(
    {
      'pyproject.toml': '[tool.poetry]\npackage-mode = false\ndependencies.python = "^3.11"\n',
      'requirements.txt': `pyyaml==5.4.1\n-e git+${url}/a.git#egg=shop-push\n${url}/b.tar.gz\n`,
      'test_yaml.py': 'import yaml\ndef test_yaml(): assert yaml.__version__.startswith("6.")\n',
      'test_push.py': 'import shop_push\n',
      'test_typo.py': 'import nowhere\n',
    },
    { log },
  );

  const run = await runner.run({ timeoutMs });

  expect(outcomes(run)['test_yaml.py::test_yaml']).toBe('passed');
  expect(failureOf(run, 'test_push.py')?.missingPackage).toBe('shop-push');
  expect(failureOf(run, 'test_typo.py')).not.toHaveProperty('missingPackage');
  expect(warnings.toSorted()).toEqual([
    expect.stringContaining(`The tests run without ${url}/b.tar.gz`),
    expect.stringContaining('The tests run without shop-push'),
    expect.stringMatching(/^pyyaml could not be built, so the tests run with pyyaml==6/),
  ]);
});

it('takes psycopg2-binary for a psycopg2 that cannot be built', async () => {
  const runner = await runnerFor({
    'uv.toml': 'extra-build-variables.psycopg2.CC = "false"\n',
    'requirements.txt': 'psycopg2==2.9.10\n',
    'test_db.py': `import importlib.metadata, psycopg2
def test_db(): assert importlib.metadata.version("psycopg2-binary") in psycopg2.__version__
`,
  });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'test_db.py::test_db': 'passed' });
});

it('takes psycopg2-binary only at the version that the change pins', async () => {
  const files = {
    'uv.toml': 'extra-build-variables.psycopg2.CC = "false"\n',
    'app.py': '',
    'requirements.txt': 'psycopg2==2.9.10\n',
    'pyproject.toml':
      '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.12"\n[tool.uv]\n',
  };
  // This version has no wheel for Python 3.12, and later ones have.
  const { base, head } = await changeOf(files, { 'requirements.txt': 'psycopg2==2.9.5\n' });

  expect(await install({}, { base, head })).toEqual({
    kind: 'failed',
    reason: expect.stringContaining('psycopg2==2.9.5'),
  });
});

it('adds the system libraries that a package of a fallback set loads', async () => {
  const runner = await runnerFor({
    'requirements-docs.txt': 'python-magic\n',
    'requirements.txt': '',
    // On a machine that has the library, only the search path shows that an added one would load.
    'test_kind.py': `import magic, os
def test_kind():
    assert "text" in magic.from_buffer("a b c")
    assert "system-libraries" in os.environ["LD_LIBRARY_PATH"]
`,
  });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({
    'test_kind.py::test_kind': 'passed',
  });
});

it('adds setuptools for a package that expects every venv to have it', async () => {
  const runner = await runnerFor({ 'test_old.py': 'import pkg_resources\ndef test_it(): pass\n' });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'test_old.py::test_it': 'passed' });
});

it('lets no test dependency replace a version that the change asks for', async () => {
  const { base, head } = await changeOf(
    {
      'requirements.txt': 'idna==2.10\n',
      // This version requires an idna below 3.
      'requirements-test.txt': 'requests==2.25.1\n',
      'test_app.py': 'import idna\ndef test_app(): assert idna.__version__ == "2.10"\n',
    },
    { 'requirements.txt': 'idna==3.7\n' },
  );

  const run = await (await runnerFor({}, { base, head })).run({ timeoutMs });

  expect(outcomes(run)).toEqual({ 'test_app.py::test_app': 'assertion' });
});

it('fails if the change itself adds a package that cannot be fetched', async () => {
  const requirement = `push @ git+${await startEmptyServer()}/a.git\n`;
  const { base, head } = await changeOf({ 'app.py': '' }, { 'requirements.txt': requirement });

  expect(await install({}, { base, head })).toEqual({
    kind: 'failed',
    reason: expect.stringContaining('push @ git+'),
  });
});

it('takes a newer Python than the preferred one if a package of a Pipfile needs it', async () => {
  const runner = await runnerFor({
    Pipfile: '[packages]\niniconfig = "==2.3.0"\n[requires]\npython_version = "3.9"\n',
    'app.py': '',
  });

  expect(runner.description).toMatch(/on Python 3\.1\d/);
});

it("uses the packages of an old base's date only if today's break the base", async () => {
  const files = { 'requirements.txt': 'idna\n', 'app.py': 'import idna\nWORKS = True\n' };
  const test = { 'test_app.py': 'import app\ndef test_app(): assert app.WORKS\n' };
  const needsOldIdna = 'import idna\nWORKS = idna.__version__ == "3.7"\n';

  // The change also adds a package that did not exist on that date.
  const stale = await changeToOldBase(
    { ...files, ...test, 'app.py': needsOldIdna },
    { 'requirements.txt': 'idna\ntyping-inspection\n' },
  );
  const staleRunner = await runnerFor({}, { base: stale.base, head: stale.head });
  const breaking = await changeToOldBase({ ...files, ...test }, { 'app.py': needsOldIdna });
  const breakingRunner = await runnerFor({}, { base: breaking.base, head: breaking.head });

  expect(staleRunner.description).toMatch(/, with the packages of 2024-06-01$/);
  expect(outcomes(await staleRunner.run({ timeoutMs }))).toEqual({
    'test_app.py::test_app': 'passed',
  });
  expect(outcomes(await breakingRunner.run({ timeoutMs }))).toEqual({
    'test_app.py::test_app': 'assertion',
  });
});

it("keeps today's packages for a change that adapts an old base to them", async () => {
  const app = (operator: string) => `import idna\nWORKS = idna.__version__ ${operator} "3.7"\n`;
  const tests = 'import app\ndef test_app(): assert app.WORKS\ndef test_old(): assert False\n';
  const { base, head } = await changeToOldBase(
    { 'requirements.txt': 'idna\n', 'app.py': app('=='), 'test_app.py': tests },
    { 'app.py': app('!=') },
  );

  expect((await runnerFor({}, { base, head })).description).not.toContain('2024');
});

it("keeps today's packages for new code that needs them", async () => {
  const { base, head } = await changeToOldBase(
    {
      'requirements.txt': 'idna\n',
      'app.py': 'WORKS = True\n',
      'test_app.py': `import app, idna
def test_app(): assert app.WORKS
def test_old(): assert idna.__version__ == "3.7"
`,
    },
    { 'app.py': 'import idna\nWORKS = idna.__version__ != "3.7"\n' },
  );

  expect((await runnerFor({}, { base, head })).description).not.toContain('2024');
});

it("keeps today's packages for a new test that needs them", async () => {
  const testOf = (operator: string) =>
    `import idna\ndef test_it(): assert idna.__version__ ${operator} "3.7"\n`;
  const { base, head } = await changeToOldBase(
    { 'requirements.txt': 'idna\n', 'test_old.py': testOf('==') },
    { 'test_new.py': testOf('!=') },
  );

  expect((await runnerFor({}, { base, head })).description).not.toContain('2024');
});

it.each([
  ['dependencies = ["idna"]', { kind: 'failed', reason: expect.stringContaining('idna==99') }],
  ['[dependency-groups]\ntest = ["idna"]', { gaps: [expect.stringContaining('`idna==99`')] }],
])('takes no other version for one that the change locks, with %j', async (needs, expected) => {
  const lock = (version: string) => `[[package]]\nname = "idna"\nversion = "${version}"\n`;
  const { base, head } = await changeOf(
    {
      'pyproject.toml': `[project]\nname = "app"\nversion = "1"\n${needs}\n`,
      'uv.lock': lock('3.7'),
      'test_app.py': 'def test_app(): pass\n',
    },
    { 'uv.lock': lock('99') },
  );

  expect(await install({}, { base, head })).toMatchObject(expected);
});

it('runs an application that was never buildable, but not a package that the change broke', async () => {
  const files = {
    'pyproject.toml':
      '[project]\nname = "shop"\nversion = "1"\n[build-system]\nrequires = ["hatchling"]\nbuild-backend = "hatchling.build"\n',
    'test_api.py': 'import api\ndef test_api(): assert api.WORKS\n',
  };
  const api = { 'api/__init__.py': 'WORKS = True\n' };

  const application = await runnerFor({ ...files, ...api });
  const base = await snapshotOf({ ...files, ...api, 'shop/__init__.py': '' });

  expect(outcomes(await application.run({ timeoutMs }))).toEqual({
    'test_api.py::test_api': 'passed',
  });
  expect(await install({ ...files, ...api }, { base })).toMatchObject({ kind: 'failed' });
});

it('installs each extra that a test file lacks, in whatever order it imports them', async () => {
  const runner = await runnerFor({
    'pyproject.toml':
      '[project]\nname = "shop"\nversion = "1"\n[project.optional-dependencies]\nnames = ["idna"]\nold = ["six"]\n',
    'shop.py': '',
    'test_shop.py': 'import six\nimport idna\ndef test_shop(): assert six and idna\n',
  });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({
    'test_shop.py::test_shop': 'passed',
  });
});
