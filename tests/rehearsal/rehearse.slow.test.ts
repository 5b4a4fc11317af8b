import { describe, expect, it } from 'vitest';
import { analyze, exitCode, rehearse, render, type Settings } from '../../src/index.js';
import { CLEAN_ENV } from '../support/analysis.js';
import { type Files, temporaryDirectory } from '../support/directory.js';
import { createRepository } from '../support/repository.js';
import { canConfine } from '../support/sandbox.js';

const machine = { env: { ...CLEAN_ENV, SHOP_KEY: 'for tests' }, sandbox: await canConfine() };

const MANIFEST = `[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "shop"
version = "1"
scripts = { shop = "shop:main" }
`;
const WITHOUT_TAX = `${MANIFEST}[tool.hatch.build]\nexclude = ["tax.py"]\n`;
const PYTHON = {
  'pyproject.toml': MANIFEST,
  'shop/__init__.py':
    'def main():\n    return 0\n\n\ndef rate():\n    from .tax import RATE\n\n    return RATE\n',
  'shop/tax.py': 'RATE = 2\n',
  'tests/test_shop.py': 'import shop\n\n\ndef test_rate():\n    assert shop.rate() == 2\n',
};

const manifest = (fields: object) =>
  JSON.stringify({ name: 'shop', version: '1.0.0', type: 'module', ...fields });
const SERVER = (status: number) =>
  `import { createServer } from 'node:http';\ncreateServer((_, res) => res.writeHead(${status}).end()).listen(process.env.PORT, '127.0.0.1');\n`;

async function stagesOf(files: Files, settings?: Settings) {
  const report = await rehearse({
    ...machine,
    repoPath: await temporaryDirectory(files),
    settings,
  });
  const stages = report.rehearsals?.[0]?.stages ?? [];
  const failure = stages.find(({ status }) => status === 'failed');
  expect(exitCode(report)).toBe(failure ? 1 : 0);
  return { statuses: stages.map(({ status }) => status).join(' '), failure, start: stages.at(-1) };
}

describe('a Python package', () => {
  it.each([
    ['lint', { 'shop/tax.py': 'RATE = missing\n' }, 'shop/tax.py:1'],
    ['test', { 'shop/tax.py': 'RATE = 3\n' }, 'assert 3 == 2'],
    ['start', { 'pyproject.toml': WITHOUT_TAX }, 'shop imports shop/tax.py'],
    ['start', { 'pyproject.toml': MANIFEST.replace('shop:main', 'shop:gone') }, 'ImportError'],
  ])('stops at %s with %j', async (name, files, words) => {
    const { statuses, failure } = await stagesOf({ ...PYTHON, ...files });

    expect(failure).toMatchObject({ name, log: expect.stringContaining(words) });
    expect(statuses).toMatch(/^(passed )*failed( not-run)*$/);
  });
});

describe('an npm package', () => {
  const files = { 'index.js': "export * from './tax.js';\n", 'tax.js': 'export const RATE = 2;\n' };

  it('is imported, and its command started', async () => {
    const bin = { 'cli.js': "#!/usr/bin/env node\nconsole.log('Usage');\n" };

    const { statuses, start } = await stagesOf({
      ...files,
      ...bin,
      'package.json': manifest({ bin: 'cli.js' }),
    });

    expect(statuses).toBe('passed passed skipped passed passed passed');
    expect(start?.summary).toBe("`import 'shop'` works. `shop --help` works.");
  });

  it('fails to start without a module that `files` leaves out', async () => {
    const { failure } = await stagesOf({
      ...files,
      'package.json': manifest({ files: ['index.js'] }),
    });

    expect(failure).toMatchObject({ name: 'start', log: expect.stringContaining('tax.js') });
  });

  it.each([
    [SERVER(200), 'passed', 'answered GET /health with 200'],
    [SERVER(404), 'failed', 'with 404'],
    ['', 'failed', 'never answered'],
  ])('passes as a service only if it answers its health path', async (server, status, words) => {
    const service = {
      'server.js': server,
      'package.json': manifest({ scripts: { start: 'node server.js' } }),
    };

    const { start } = await stagesOf(service, { 'health-path': '/health' });

    expect(start).toMatchObject({ status, summary: expect.stringContaining(words) });
  });
});

it.each([
  ['Python', PYTHON],
  ['npm', { 'package.json': manifest({}), 'index.js': 'export const RATE = 2;\n' }],
])('installs what it built of a %s package whose tests get secrets', async (_, files) => {
  const { failure, start } = await stagesOf(files, { 'test-env': ['SHOP_KEY'] });

  expect(failure).toBeUndefined();
  expect(start).toMatchObject({ name: 'start', status: 'passed' });
});

it('refuses a folder that is not a package', async () => {
  await expect(
    stagesOf({ 'a.py': '', 'package.json': manifest({ private: true }) }),
  ).rejects.toMatchObject({ code: 'no-package' });
});

describe('as a step of a review', () => {
  async function review(base: Files, head: Files) {
    const { path } = await createRepository(
      { ...base, '.codecraft.yml': 'rehearse: true\ncompare: "off"\n' },
      head,
    );
    return analyze({ ...machine, repoPath: path, base: 'main' });
  }

  it('catches the module that a change leaves out of the package', async () => {
    const report = await review(PYTHON, { 'pyproject.toml': WITHOUT_TAX });

    expect(report.tests).toMatchObject({ passed: 1, failed: 0 });
    expect(report.findings).toMatchObject([{ rule: 'release/rehearsal', path: 'pyproject.toml' }]);
    expect(await render(report, 'markdown')).toMatch(
      /Release rehearsal.*leaves out shop\/tax\.py/s,
    );
    expect(exitCode(report)).toBe(1);
  });

  it('does not blame a change for a release that was broken before', async () => {
    const report = await review(
      { ...PYTHON, 'pyproject.toml': WITHOUT_TAX },
      { 'shop/tax.py': 'RATE = 1 + 1\n' },
    );

    expect(report.findings).toEqual([]);
    expect(report.skipped).toMatchObject([{ stage: 'rehearse', incomplete: false }]);
  });
});
