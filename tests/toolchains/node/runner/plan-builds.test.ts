import { expect, it } from 'vitest';
import { planBuilds } from '../../../../src/toolchains/node/runner/build-steps.js';
import { snapshotOf } from '../../../support/change.js';

const SAMPLE = "const sample = `import { a } from 'shop';`;\n";
const COMMITTED = { 'dist/index.js': '' };

it.each([
  ['an import', "import { a } from 'shop';\n", COMMITTED, 1],
  ['an import in a string, with no output committed', SAMPLE, {}, 1],
  ['an import in a string, with the output committed', SAMPLE, COMMITTED, 0],
  ['output with the name of a test', '', { 'dist/a.test.js': "import './index.js';" }, 0],
  ['a test of the output', '', { 'test/dist/a.test.js': "import '../../dist/a.js';" }, 1],
])('plans the builds for %s', async (_, test, output, builds) => {
  const manifest = { name: 'shop', main: 'dist/index.js', scripts: { build: 'tsc' } };
  const head = await snapshotOf({
    'package.json': JSON.stringify(manifest),
    'a.test.js': test,
    ...output,
  });
  const project = { id: 'node:', folder: '', kind: 'node', dependsOn: [] };
  const suite = { startFolder: '', script: { steps: [] } };

  expect(await planBuilds({ head, project, projects: [project] }, 'npm', suite)).toHaveLength(
    builds,
  );
});
