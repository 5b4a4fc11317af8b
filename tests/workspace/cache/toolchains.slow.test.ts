import { expect, it } from 'vitest';
import { changeOf } from '../../support/change.js';
import { type Files, temporaryDirectory } from '../../support/directory.js';
import { SILENT_LOG } from '../../support/tools.js';
import { outcomes, runnerFor } from '../../toolchains/project.js';
import { cacheIn } from './request.js';

/** A toolchain may have to be downloaded first. */
const timeoutMs = 280_000;

/** Makes an entry for one change, and returns what a second change's install and tests did. */
async function runWarm(base: Files, first: Files, second: Files, id?: string) {
  const cache = cacheIn(await temporaryDirectory());
  const install = async (files: Files) => {
    const lines: string[] = [];
    const keep = (line: string) => void lines.push(line);
    const log = { ...SILENT_LOG, debug: keep, info: keep, warn: keep };
    const change = await changeOf(base, files);
    const runner = await runnerFor(
      {},
      { ...cache, head: change.head, base: change.base, log, id, timeoutMs },
    );
    return { runner, log: lines.join('\n') };
  };
  const cold = await install(first);
  expect(cold.log).toMatch(/^Saved /m);
  const { runner, log } = await install(second);
  expect(log).toMatch(/^Restored /m);
  expect(log, cold.log).not.toMatch(/^Saved |cannot be cached/m);
  return { log, outcomes: Object.values(outcomes(await runner.run({ timeoutMs }))) };
}

it("restores a venv whose programs work, and which the last change's setup.py did not touch", async () => {
  const base = {
    'pyproject.toml': `[project]
name = "shop"
version = "1"
dependencies = ["tabulate==0.9.0"]
[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"
[tool.setuptools]
py-modules = ["shop"]
`,
    'setup.py': 'import setuptools\nexec(open("shop.py").read())\nsetuptools.setup()\n',
    'shop.py': 'PRICE = 1\n',
    'test_shop.py': `import importlib.util, subprocess, shop
def test_install():
    assert shop.PRICE == 2
    assert not importlib.util.find_spec("left_behind")
    subprocess.run(["tabulate", "--help"], check=True)
`,
  };
  const writesToVenv = `import glob, os
for folder in glob.glob(os.environ["VIRTUAL_ENV"] + "/lib/*/site-packages"):
    if os.access(folder, os.W_OK) and "PIP_NO_INPUT" in os.environ:
        open(folder + "/left_behind.py", "w").close()
`;

  const warm = await runWarm(base, { 'shop.py': writesToVenv }, { 'shop.py': 'PRICE = 2\n' });

  expect(warm.outcomes).toEqual(['passed']);
});

it.each([
  ['npm@10.8.2', '*'],
  ['pnpm@9.15.9', 'workspace:*'],
  ['yarn@1.22.22', '*'],
  ['yarn@4.5.3', 'workspace:*'],
])('restores a workspace of %s, with its links and programs', async (packageManager, range) => {
  const base = {
    'package.json': JSON.stringify({
      private: true,
      packageManager,
      workspaces: ['tool', 'app'],
      scripts: { postinstall: 'node setup.js' },
    }),
    ...(packageManager.startsWith('pnpm') && { 'pnpm-workspace.yaml': 'packages: [tool, app]\n' }),
    'setup.js': '',
    'tool/package.json': JSON.stringify({ name: 'tool', version: '1.0.0', bin: 'cli.js' }),
    'tool/cli.js': "#!/usr/bin/env node\nconsole.log(require('./index.js'));\n",
    'tool/index.js': "module.exports = 'old';\n",
    'copied/package.json': JSON.stringify({ name: 'copied', version: '1.0.0' }),
    'copied/index.js': 'module.exports = 7;\n',
    'app/package.json': JSON.stringify({
      name: 'app',
      version: '1.0.0',
      scripts: { test: 'node --test' },
      dependencies: { tool: range, ms: '2.1.3', copied: 'file:../copied' },
    }),
    'app/app.test.js': `const assert = require('node:assert');
require('node:test')('the install', () => {
  assert.equal(require('ms')('1s') + require('copied'), 1007);
  assert.equal(require('node:child_process').execSync('tool').toString(), 'new\\n');
  assert.throws(() => require('left-behind'));
});
`,
  };
  const first = { 'setup.js': "require('fs').writeFileSync('node_modules/left-behind.js', '');" };

  const warm = await runWarm(
    base,
    first,
    { 'tool/index.js': "module.exports = 'new';" },
    'node:app',
  );

  expect(warm.outcomes).toEqual(['passed']);
  expect(warm.log).not.toMatch(/^\w+ install /m);
});

it("restores Go's modules for a change that runs its tests with them", async () => {
  const base = {
    'go.mod': 'module shop\n\ngo 1.19\n\nrequire github.com/google/uuid v1.6.0\n',
    'go.sum': `github.com/google/uuid v1.6.0 h1:NIvaJDMOsjHA8n1jAhLSgzrAzy1Hgr+hNrb57e+94F0=
github.com/google/uuid v1.6.0/go.mod h1:TIyPZe4MgqvfeYDBFedMoGGpEw/LqOeaOT+nhxU+yHo=
`,
    'shop_test.go': `package shop

import (
	"testing"

	"github.com/google/uuid"
)

func TestID(t *testing.T) { uuid.New() }
`,
  };

  expect((await runWarm(base, {}, {})).outcomes).toEqual(['passed']);
});

it("restores Cargo's crates, for a manifest whose targets have no files in the entry", async () => {
  const base = {
    'Cargo.toml': `[package]
name = "shop"
version = "1.0.0"
edition = "2021"
[dependencies]
itoa = "=1.0.11"
[[test]]
name = "price"
`,
    'src/lib.rs': '',
    'tests/price.rs': '#[test]\nfn prints() { assert_eq!(itoa::Buffer::new().format(7), "7"); }\n',
  };

  const warm = await runWarm(base, {}, {});

  expect(warm.outcomes).toEqual(['passed']);
});

it("restores Maven's repository, with what only a test run downloads", async () => {
  const base = {
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target>
  </properties>
  <dependencies><dependency>
    <groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version>
  </dependency></dependencies>
</project>`,
    'src/test/java/ShopTest.java':
      'public class ShopTest { @org.junit.Test public void opens() {} }',
  };

  expect((await runWarm(base, {}, {})).outcomes).toEqual(['passed']);
});
