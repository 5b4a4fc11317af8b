import { expect, it } from 'vitest';
import { readManifestRecipe } from '../../../src/toolchains/node/manifest-recipe.js';
import { snapshotOf } from '../../support/change.js';

const project = { id: 'node:', kind: 'node', folder: '', dependsOn: [], settings: {} } as const;

it.each<[object, Record<string, string>, string[], string]>([
  [
    { engines: { node: '>=20' }, volta: { node: '22.1.0' } },
    { 'bun.lock': '' },
    ['node 22.1.0?', 'node >=20', 'node >=14.18'],
    'bun install --frozen-lockfile',
  ],
  [
    { devEngines: { runtime: [{ name: 'node', version: '^24', onFail: 'warn' }] } },
    { 'package-lock.json': '{}', 'yarn.lock': '' },
    ['node ^24?', 'node >=14.18'],
    'npm ci',
  ],
  [{ engines: { node: '10.x', bun: 'soon' }, volta: 3 }, {}, ['node >=14.18'], 'npm install'],
  [{ packageManager: 'pnpm@11.0.0+sha1.a' }, {}, ['node >=22.13'], 'pnpm install'],
])('reads the versions and the installer of %j', async (manifest, files, versions, install) => {
  const head = await snapshotOf({ 'package.json': `\uFEFF${JSON.stringify(manifest)}`, ...files });

  const recipe = await readManifestRecipe(head, project);

  const lines = recipe.versions?.map((it) => `${it.tool} ${it.range}${it.isRequired ? '' : '?'}`);
  expect(lines).toEqual(versions);
  expect(recipe.installCommands?.[0]?.shell).toContain(install);
});
