import { expect, it } from 'vitest';
import { createLogger } from '../../../../src/core/ports/log.js';
import { snapshotOf } from '../../../support/change.js';
import { install, outcomes, runnerFor, timeoutMs } from '../../project.js';

const json = JSON.stringify;
const testOf = (body: string) =>
  `const { equal } = require('assert');\nrequire('node:test')('works', () => { ${body} });\n`;
const PASSES = { 'a.test.js::works': 'passed' };

function recordWarnings() {
  const warnings: string[] = [];
  const log = createLogger((event) => {
    if (event.type === 'message' && event.level === 'warn') warnings.push(event.text);
  }, String);
  return { log, warnings };
}

it('gets past engines, peer conflicts and failing scripts, and builds the rest', async () => {
  const { log, warnings } = recordWarnings();
  const runner = await runnerFor(
    {
      'package.json': json({
        scripts: { test: 'node --test a.test.js', postinstall: 'touch own', prepare: 'husky' },
        engines: { npm: '1' },
        dependencies: { broken: 'file:broken', native: 'file:native', ms: '2.1.3' },
      }),
      '.npmrc': 'engine-strict=true\ninstall-links=true\n',
      'broken/package.json': json({
        name: 'broken',
        version: '1.0.0',
        scripts: { postinstall: 'echo "Error: no browser" && exit 1' },
        peerDependencies: { ms: '1' },
      }),
      'native/package.json': json({
        name: 'native',
        version: '1.0.0',
        main: 'build/Release/a.node',
      }),
      'native/binding.gyp': json({ targets: [{ target_name: 'a', sources: ['a.c'] }] }),
      'native/a.c': '#include <node_api.h>\nNAPI_MODULE_INIT() { return exports; }\n',
      'a.test.js': testOf("require('native'); require('fs').statSync('own');"),
    },
    { log },
  );

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual(PASSES);
  expect(warnings).toEqual([
    expect.stringContaining('`--legacy-peer-deps`'),
    expect.stringMatching(/install script of `broken` failed[\s\S]*no browser/),
    expect.stringContaining('`npm run prepare` failed'),
  ]);
});

it('gives an old commit the versions of its day, and runs scripts despite `devEngines`', async () => {
  const files = {
    'package.json': json({
      scripts: { test: 'node --test', prepare: 'true' },
      devEngines: { packageManager: { name: 'npm', version: '1' } },
      dependencies: { ms: '^2.0.0' },
    }),
    'a.test.js': testOf("equal(require('ms/package.json').version, '2.1.2');"),
  };
  const head = { ...(await snapshotOf(files)), commitDate: async () => new Date('2020-01-01') };

  const runner = await runnerFor(files, { head });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual(PASSES);
});

it("installs today's versions if a package had none on the commit's day", async () => {
  const files = {
    'package.json': json({ scripts: { test: 'node --test' }, dependencies: { ms: '^2.0.0' } }),
    'a.test.js': testOf("equal(require('ms')('1s'), 1000);"),
  };
  const head = { ...(await snapshotOf(files)), commitDate: async () => new Date('2005-01-01') };

  const runner = await runnerFor(files, { head });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual(PASSES);
});

it('leaves out a package that cannot be downloaded, unless the change asks for it', async () => {
  const { log, warnings } = recordWarnings();
  const filesWith = (version: string) => ({
    'package.json': json({
      scripts: { test: 'node --test' },
      dependencies: { ms: '2.1.3', 'is-number': version },
    }),
    'a.test.js': testOf(
      "require('ms'); equal(require('./package.json').dependencies['is-number'], '99');",
    ),
  });
  const files = filesWith('99');

  const runner = await runnerFor(files, { base: await snapshotOf(files), log });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual(PASSES);
  expect(warnings).toEqual([expect.stringContaining('without `is-number`')]);
  expect(await install(files, { base: await snapshotOf(filesWith('7')) })).toMatchObject({
    kind: 'failed',
    reason: expect.stringContaining('is-number@99'),
  });
});

it('installs with Bun, and points a package at a server instead of its download', async () => {
  const runner = await runnerFor({
    'package.json': json({
      packageManager: 'bun@1.2.20',
      scripts: { test: 'bun run unit', unit: 'node --test a.test.js', prepare: 'touch own' },
      dependencies: { ms: '2.1.3', 'mongodb-memory-server': 'file:server' },
    }),
    'server/package.json': json({ name: 'mongodb-memory-server', version: '1.0.0' }),
    'a.test.js':
      testOf(`require('ms'); require('fs').statSync('own'); require('fs').statSync('bun.lock');
      require('child_process').execFileSync(process.env.MONGOMS_SYSTEM_BINARY, ['--version']);`),
  });

  const run = await runner.run({ timeoutMs });

  expect(outcomes(run), json(run)).toEqual(PASSES);
});

it('has a gap if the change edits a lock file that cannot be installed', async () => {
  const filesWith = (version: string) => ({
    'package.json': json({ scripts: { test: 'node --test' }, dependencies: { ms: '^2.0.0' } }),
    'package-lock.json': json({ lockfileVersion: 3, packages: { 'node_modules/ms': { version } } }),
    'a.test.js': testOf("require('ms');"),
  });

  const runner = await runnerFor(filesWith('99.0.0'), {
    base: await snapshotOf(filesWith('2.1.3')),
  });

  expect(runner.gaps).toEqual([expect.stringContaining('its versions were not tested')]);
});
