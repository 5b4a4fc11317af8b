import { readdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { type RunOptions, review } from '../../src/index.js';
import { CLEAN_ENV, claim, NOTHING, UPHOLD_ALL } from '../support/analysis.js';
import { temporaryDirectory } from '../support/directory.js';
import { callTools, httpError, type Script, startModelServer } from '../support/model-server.js';
import { createRepository } from '../support/repository.js';

const FILES = {
  'last.js': 'const last = (items) => items[items.length];\n',
  'other.js': 'const other = 1;\n',
};
const FINDS_LAST = {
  logic: ({ prompt }) => ({
    findings: prompt.includes('last.js')
      ? [claim({ path: 'last.js', quote: 'items[items.length]' })]
      : [],
  }),
};

async function cachedProject(script: Script, base = {}) {
  const repository = await createRepository(base, FILES);
  const model = await startModelServer({ '*': NOTHING, judge: UPHOLD_ALL, ...script });
  const cacheDir = await temporaryDirectory();

  async function run({ env, ...options }: RunOptions = {}) {
    const report = await review({
      repoPath: repository.path,
      cacheDir,
      env: { ...CLEAN_ENV, ...model.env(), ...env },
      ...options,
    });
    return { report, requests: model.requests.splice(0) };
  }
  return { run, repository, folder: join(cacheDir, 'replies-v1') };
}

it('makes no request for an unchanged change, and after an edit reviews only that file', async () => {
  const { run, repository } = await cachedProject(FINDS_LAST);

  const first = await run();
  const again = await run();
  await repository.commit({ 'other.js': 'const other = 2;\n' }, 'Count to two');
  const edited = await run();

  expect(first.report.findings).toHaveLength(1);
  expect(again).toMatchObject({ requests: [], report: { findings: first.report.findings } });
  expect(again.report.usage).toMatchObject({
    calls: 0,
    byAgent: { logic: { reused: 2 }, judge: { reused: 1 } },
  });
  expect(edited.report.findings).toEqual(first.report.findings);
  const reviewers = edited.requests.filter(({ agent }) => !/judge|summary/.test(agent));
  expect(reviewers.flatMap(({ prompt }) => prompt.match(/(?<=<file path=")[^"]+/g))).toEqual(
    Array(5).fill('other.js'),
  );
});

it('asks again for another model, other instructions, a deeper review, or when told to', async () => {
  const { run } = await cachedProject({});
  const calls = async (settings: object) => (await run({ settings })).requests.length;

  expect(await calls({ depth: 'quick' })).toBe(1);
  expect(await calls({})).toBe(6);
  expect(await calls({ model: 'openai/another' })).toBe(6);
  expect(await calls({ 'custom-prompt': 'Mind the cents.' })).toBe(5);
  expect(await calls({ cache: false })).toBe(6);
  expect(await calls({ depth: 'quick' })).toBe(0);
});

it('asks again when code that the reviewer looked up has changed', async () => {
  const logic = ({ messages }) =>
    messages.length > 1 ? NOTHING : callTools(['outline', { name: 'size' }]);
  const { run, repository } = await cachedProject(
    { logic },
    { 'size.js': 'function size() {\n  return 1;\n}\n' },
  );
  const settings = { agents: ['logic' as const] };

  await run({ settings });
  expect((await run({ settings })).requests).toEqual([]);
  await repository.commit({ 'size.js': 'function size() {\n  return 2;\n}\n' });

  expect((await run({ settings })).requests[0]?.prompt).toContain('last.js');
});

it('caches no failure, survives damaged entries, and removes those long unused', async () => {
  const { run, folder } = await cachedProject({ logic: [httpError(400), httpError(400), NOTHING] });

  expect((await run()).report.status).toBe('incomplete');
  expect((await run()).requests.map(({ agent }) => agent)).toEqual(['logic', 'summary']);

  for (const name of await readdir(folder)) await writeFile(join(folder, name), '{"statements": 1');
  const idle = `${'0'.repeat(64)}.json`;
  await writeFile(join(folder, idle), '{}');
  await utimes(join(folder, idle), 0, 0);

  expect(await run()).toMatchObject({ report: { status: 'clean' }, requests: { length: 6 } });
  expect(await readdir(folder)).not.toContain(idle);
});
