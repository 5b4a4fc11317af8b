import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { STARTERS } from '../../../src/commands/build/starters.js';
import { build, exitCode, restore } from '../../../src/index.js';
import { reportSchema } from '../../../src/report/schema/report.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { codecraft, sandboxFlags } from '../../support/cli.js';
import { temporaryDirectory } from '../../support/directory.js';
import { type Script, startModelServer } from '../../support/model-server.js';
import { canConfine } from '../../support/sandbox.js';

const sandbox = await canConfine();

it.each(STARTERS)(
  'builds the $name starter, which passes every stage',
  async ({ name, healthPath }) => {
    const cwd = await temporaryDirectory();

    const args = ['build', name, '-o', 'test-app', '--format=json', ...(await sandboxFlags())];
    const { exitCode: code, stdout, all } = await codecraft(args, { cwd });

    expect(code, all).toBe(0);
    const report = reportSchema.parse(JSON.parse(stdout));
    const stages = report.rehearsals?.[0]?.stages ?? [];
    expect(report.build?.plan?.starter).toBe(name);
    expect(stages.map(({ status }) => status)).toEqual(Array(6).fill('passed'));
    expect(stages[5]?.summary.includes('answered GET')).toBe(healthPath !== undefined);
    expect(await readdir(join(cwd, 'test-app/src/test_app'))).toContain('__init__.py');
  },
);

it("replaces a user's file only if asked, and after a checkpoint", async () => {
  const folder = await temporaryDirectory({ 'README.md': 'Mine.' });
  const options = { folder, sandbox, env: CLEAN_ENV };

  await expect(build('hello', options)).rejects.toMatchObject({ code: 'no-room' });
  expect(await readdir(folder)).toEqual(['README.md']);
  await build('hello', { ...options, force: true });
  expect(await readFile(join(folder, 'README.md'), 'utf8')).toContain('pytest');
  await restore({ repoPath: folder });

  expect(await readFile(join(folder, 'README.md'), 'utf8')).toBe('Mine.');
});

describe('with a model', () => {
  const FILES = {
    'package.json':
      '{"name":"twice","version":"1.0.0","type":"module","scripts":{"test":"node --test"}}',
    'index.js': 'export const twice = (n) => n + 2;',
    'index.test.js': `import assert from 'node:assert';\nimport test from 'node:test';\nimport { twice } from './index.js';\ntest('twice', () => assert.equal(twice(3), 6));`,
  };
  const planOf = (paths: string[]) => ({
    title: 'Twice',
    summary: 'Doubles.',
    files: paths.map((path) => ({ path, purpose: 'A file.' })),
  });
  const FIRST_TRY = {
    summary: 'All.',
    files: Object.entries(FILES).map(([path, content]) => ({ path, content })),
    edits: [],
  };

  async function buildWith(script: Script) {
    const model = await startModelServer({ planner: planOf(Object.keys(FILES)), ...script });
    const folder = await temporaryDirectory();
    const report = await build('Double a number.', {
      folder,
      sandbox,
      env: { ...CLEAN_ENV, ...model.env() },
    });
    return { report, folder, model };
  }

  it('sends the first attempt failure back, and builds the correction', async () => {
    const correction = {
      summary: 'Multiply.',
      files: [],
      edits: [{ path: 'index.js', search: 'n + 2', replace: 'n * 2' }],
    };

    const { report, folder, model } = await buildWith({ builder: [FIRST_TRY, correction] });

    expect(model.requests.at(-1)?.prompt).toMatch(/The test stage failed.*5 == 6/s);
    expect(report.build).toMatchObject({ outcome: 'verified', folder });
    expect(await readFile(join(folder, 'index.js'), 'utf8')).toContain('n * 2');
  });

  it.each([
    [
      'plan',
      { planner: planOf([...Object.keys(FILES), '../escape.js']) },
      'no plain relative path',
    ],
    [
      'file',
      { builder: { ...FIRST_TRY, files: [{ path: '/etc/x', content: '' }] } },
      'not in the plan',
    ],
  ])('writes nothing for a %s that leaves the folder', async (_, script, words) => {
    const { report, folder } = await buildWith(script);

    expect(report.build).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining(words),
    });
    expect([await readdir(folder), exitCode(report)]).toEqual([[], 1]);
  });
});
