import { expect, it } from 'vitest';
import { outcomes, runnerFor, timeoutMs, write } from '../../project.js';

function member(name: string, dependencies: string[], code: string, test: string) {
  const folder = `packages/${name}`;
  return {
    [`${folder}/pyproject.toml`]: `[project]
name = "shop-${name}"
version = "1"
description = "A member."
dependencies = ${JSON.stringify(dependencies)}
[build-system]
requires = ["flit_core"]
build-backend = "flit_core.buildapi"
`,
    [`${folder}/src/shop_${name}/__init__.py`]: code,
    [`${folder}/tests/test_it.py`]: `import shop_${name}\ndef test_it(): ${test}\n`,
  };
}

const WORKSPACE = {
  'pyproject.toml': `[project]
name = "shop"
version = "1"
dependencies = ["shop-api"]
[tool.uv]
dev-dependencies = ["mdurl"]
workspace.members = ["packages/*"]
sources.shop-api.workspace = true
sources.shop-core.workspace = true
sources.shop-fakes.workspace = true
[dependency-groups]
dev = ["shop-fakes"]
`,
  'uv.lock': '[[package]]\nname = "idna"\nversion = "3.7"\n',
  'main.py': 'from shop_api import TOTAL\n',
  'tests/test_main.py': 'import main, mdurl\ndef test_main(): assert main.TOTAL == 2\n',
  ...member('core', ['idna'], 'PRICE = 1\n', 'pass'),
  ...member('fakes', [], '', 'pass'),
  ...member(
    'api',
    ['shop-core'],
    'import idna, shop_core\nTOTAL = 2 * shop_core.PRICE\n',
    'import mdurl, shop_fakes; assert (shop_api.TOTAL, shop_api.idna.__version__) == (2, "3.7")',
  ),
};

it.each([
  ['python:packages/api', 'packages/api/tests/test_it.py::test_it'],
  ['python:', 'tests/test_main.py::test_main'],
])("tests %s with its uv workspace's members, lock and dev dependencies", async (id, test) => {
  const runner = await runnerFor(WORKSPACE, { id });
  const overlay = [write('packages/core/src/shop_core/__init__.py', 'PRICE = 2\n')];

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ [test]: 'passed' });
  expect(outcomes(await runner.run({ overlay, timeoutMs }))).toEqual({ [test]: 'assertion' });
});
