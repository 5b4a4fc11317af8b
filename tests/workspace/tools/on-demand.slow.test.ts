import { existsSync } from 'node:fs';
import { mkdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { EMPTY_RECIPE } from '../../../src/core/records/recipe.js';
import { findProgram } from '../../../src/workspace/find-program.js';
import { installCondaPackages } from '../../../src/workspace/tools/conda.js';
import { addSystemPackages } from '../../../src/workspace/tools/system-packages.js';
import { openWorkspace } from '../../../src/workspace/workspace.js';
import { snapshotOf } from '../../support/change.js';
import { openTestSandbox } from '../../support/sandbox.js';
import { NO_CONDA, SILENT_LOG, TEST_CACHE_DIR, testToolbox } from '../../support/tools.js';

const NODE = {
  title: 'Node',
  name: 'node',
  tool: 'node',
  versionArgument: '--version',
  version: /^v(\S+)/,
  markerPath: 'lib/node_modules',
  readablePaths: ['bin', 'lib'],
};

async function open({ files = { 'a.txt': '' }, recipe = {}, env = {}, warnings = [] }) {
  return openWorkspace({
    project: { id: 'other:', folder: '', kind: 'other', dependsOn: [], settings: {} },
    projects: [],
    head: await snapshotOf(files),
    sandbox: await openTestSandbox(),
    toolbox: testToolbox(),
    cacheDir: TEST_CACHE_DIR,
    env: { ...process.env, ...env },
    log: { ...SILENT_LOG, warn: (text) => warnings.push(text) },
    recipe: { ...EMPTY_RECIPE, ...recipe },
    access: { network: 'loopback', variables: {} },
    deadline: performance.now() + 200_000,
  });
}

const asking = (range) => ({ versions: [{ tool: 'node', range, source: '.nvmrc:1' }] });

it('gives the release line of a version that cannot be had, in a read-only folder', async () => {
  const { workspace, version } = await findProgram(await open({ recipe: asking('18.99.0') }), NODE);
  const script = 'npm --version && ! touch "$(command -v node).new"';
  const result = await workspace.install('', ['sh', '-c', script]);

  expect(version).toMatch(/^18\./);
  expect(result.exitCode, result.output).toBe(0);
});

it("goes on with the machine's version, and says so, when conda-forge is out of reach", async () => {
  const warnings = [];
  const workspace = await open({ recipe: asking('18'), env: NO_CONDA, warnings });

  expect((await findProgram(workspace, NODE)).version).not.toMatch(/^18\./);
  expect(warnings).toEqual([expect.stringMatching(/^\.nvmrc:1 asks for node 18, which could not/)]);
});

it('removes a download that no run has used for a month', async () => {
  const old = join(TEST_CACHE_DIR, 'conda/packages/replaced-1.0-0/info');
  await mkdir(old, { recursive: true });
  await utimes(old, 0, 0);

  const { prefix, versions } = await installCondaPackages(await open({}), ['jq=1']);

  expect(existsSync(old)).toBe(false);
  expect(existsSync(join(prefix, 'bin/jq'))).toBe(true);
  expect(versions.get('jq')).toMatch(/^1\./);
});

it('adds a compiler and make when a command cannot find them, and headers when asked', async () => {
  const files = {
    Makefile: 'check: check.c\n\tcc check.c -lyaml -o check && ./check\n',
    'check.c': '#include <yaml.h>\nint main() { puts(yaml_get_version_string()); }\n',
  };
  const opened = await open({ files });
  // Like the Action's image, this PATH has a shell and no build tools.
  const bin = `${opened.layout.runFolder}/bin`;
  await opened.install('', ['sh', '-c', `mkdir ${bin} && ln -s /bin/sh ${bin}`]);
  const path = [bin, ...opened.environment.path.filter((folder) => folder.includes('/system-'))];
  const bare = new opened.constructor(opened.request, opened.layout, {
    ...opened.environment,
    path,
  });

  const workspace = await addSystemPackages(bare, ['libyaml-dev', 'no-such-package']);
  const result = await workspace.install('', ['sh', '-c', 'make']);

  expect(result.output).toMatch(/^0\.2\.\d+$/m);
});
