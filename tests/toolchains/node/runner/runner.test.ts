import { expect, it } from 'vitest';
import { outcomes, runnerFor, timeoutMs, write } from '../../project.js';

const manifest = (scripts: Record<string, string>) =>
  JSON.stringify({ name: 'shop', version: '1.2.3', config: { port: '80' }, scripts });

function testOf(name: string, body = ''): string {
  return `require('node:test')(${JSON.stringify(name)}, () => { const { equal } = require('node:assert'); const { env } = process; ${body} });\n`;
}

it('runs the tests that `npm test` runs, with their set-up', async () => {
  const scripts = {
    build: 'exit 1',
    pretest: "node -e \"fs.writeFileSync('seed.txt', '7')\"",
    test: 'export A=1 && cross-env B="two words" npm run unit -- unit/*.js && cd web && node --test && jasmine spec',
    unit: 'C=$npm_package_config_port c8 node -r ./setup.js --env-file .env --test --test-name-pattern "^fast"',
  };
  const setUp = `equal([env.A, env.B, env.C, env.D, globalThis.ready, env.npm_lifecycle_event, env.npm_package_version].join(), '1,two words,80,4,true,unit,1.2.3');
    equal(require('fs').readFileSync('seed.txt', 'utf8'), '7');`;
  const runner = await runnerFor({
    'package.json': manifest(scripts),
    'build/paths.js': '',
    'build/paths.test.js': "require('./paths');\n",
    '.env': 'D=4\n',
    'setup.js': 'globalThis.ready = true;\n',
    'unit/a.js': testOf('fast', setUp) + testOf('slow', 'equal(1, 2);'),
    'unit/deep/b.js': testOf('fast', 'equal(1, 2);'),
    'e2e/c.test.js': testOf('fast', 'equal(1, 2);'),
    'web/d.test.js': testOf(
      'web',
      "equal(env.B ?? env.NO_COLOR, undefined); equal(require('path').basename(process.cwd()), 'web');",
    ),
  });
  const ran = async (request = {}) => {
    const all = Object.entries(outcomes(await runner.run({ ...request, timeoutMs })));
    return Object.fromEntries(all.filter(([, outcome]) => outcome !== 'skipped'));
  };

  expect(runner.gaps).toEqual([expect.stringContaining('cannot reproduce `jasmine spec`')]);
  expect(await ran()).toEqual({ 'unit/a.js::fast': 'passed', 'web/d.test.js::web': 'passed' });
  expect(await ran({ select: ['unit/a.js', 'e2e/c.test.js'] })).toEqual({
    'unit/a.js::fast': 'passed',
  });
  // The base has a script of its own.
  const overlay = [write('package.json', manifest({ test: 'node --test e2e' }))];
  expect(await ran({ overlay })).toEqual({ 'e2e/c.test.js::fast': 'assertion' });
});
