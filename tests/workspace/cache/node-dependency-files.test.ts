import { expect, it } from 'vitest';
import { listDependencyFiles } from '../../../src/toolchains/node/install/dependency-files.js';
import { snapshotOf } from '../../support/change.js';

const json = JSON.stringify;
const empty = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, '']));

it('selects every file that a package manager reads, and no source', async () => {
  const read = {
    ...empty('.yarnrc.yml', '.yarn/plugins/a.cjs', 'web/.npmrc', 'web/.pnpmfile.cjs'),
    ...empty('web/yarn.lock', 'web/fixes/ms.patch', 'web/tool/cli.js', 'vendor/a.tgz'),
    ...empty('web/own.js', 'shared/index.js', 'deep/index.js', 'forked/index.js'),
    'web/package.json': `\ufeff${json({
      workspaces: ['tool'],
      main: './index.js',
      bin: 'own.js',
      dependencies: { shared: '../shared', linked: 'link:../linked' },
      resolutions: { a: 'file:../vendor/a.tgz' },
    })}`,
    'web/pnpm-workspace.yaml': 'overrides:\r\n  forked: file:../forked\r\n',
    'web/tool/package.json': json({ bin: { tool: './cli.js' } }),
    'shared/package.json': json({ dependencies: { deep: 'file:../deep' } }),
    'linked/package.json': '{',
  };
  const snapshot = await snapshotOf({
    ...read,
    ...empty('web/index.js', 'web/tool/index.js', 'linked/index.js', 'api/yarn.lock'),
    'web/test/node_modules/fixture/package.json': '{}',
  });

  const { paths, programs } = await listDependencyFiles(snapshot, 'web');

  expect(await snapshot.only(paths).then((some) => some.paths())).toEqual(Object.keys(read).sort());
  expect(programs).toEqual(['web/own.js', 'web/tool/cli.js']);
});

it('selects the sources of a workspace whose members pnpm copies', async () => {
  const snapshot = await snapshotOf({
    'pnpm-workspace.yaml': 'packages: [lib]\ninjectWorkspacePackages: true\n',
    'lib/package.json': '{}',
    'lib/index.js': '',
  });

  expect((await listDependencyFiles(snapshot, '')).paths).toContain('lib/index.js');
});
