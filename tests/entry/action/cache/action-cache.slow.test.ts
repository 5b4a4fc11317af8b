import { existsSync } from 'node:fs';
import { chmod, readdir, readFile, readlink, rm, stat, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { createLogger } from '../../../../src/core/ports/log.js';
import { openActionCache } from '../../../../src/entry/action/cache/action-cache.js';
import type { CachePolicy } from '../../../../src/entry/action/cache/cache-policy.js';
import type { CachePart } from '../../../../src/pipeline/setup/cache-folder.js';
import { startCacheService } from '../../../support/cache-service.js';
import { BIN } from '../../../support/cli.js';
import { type Files, temporaryDirectory, writeFiles } from '../../../support/directory.js';

const POLICY = { scope: '7-job', secret: 'made-up', keepsPrograms: true, maySave: true };
const REPLY = { 'replies-v1/a.json': '1' };
const TOOL = { 'tools/lint/bin/lint': '#!/bin/sh\n' };

async function openService() {
  const service = await startCacheService();

  /** A job on a new machine, which needs these parts. */
  async function startJob(parts: CachePart[], policy: Partial<CachePolicy> = {}) {
    const folder = await temporaryDirectory();
    const lines: string[] = [];
    const log = createLogger((event) => 'text' in event && lines.push(event.text), String);
    const env = { PATH: process.env.PATH, ...service.env };
    const cache = openActionCache({ ...POLICY, ...policy }, { env, nodeArguments: [BIN] }, log);
    for (const part of parts) await cache.restore(part, folder);
    async function finish(files: Files = {}) {
      await writeFiles(folder, files);
      await cache.save();
    }
    return { folder, finish, log: () => lines.join('\n'), names: () => readdir(folder) };
  }
  return { ...service, startJob };
}

it('restores what the last job saved, and saves only the parts that have changed', async () => {
  const { startJob, entries } = await openService();
  const first = await startJob(['tools', 'replies', 'dependencies']);
  await writeFiles(first.folder, { ...TOOL, 'tools/x.partial-1/y': '', 'conda/index/big': '' });
  await chmod(join(first.folder, 'tools/lint/bin/lint'), 0o755);
  await symlink('lint', join(first.folder, 'tools/lint/bin/alias'));
  await first.finish(REPLY);
  expect(entries).toHaveLength(2);

  const second = await startJob(['tools', 'replies']);
  const at = (path: string) => join(second.folder, path);
  expect((await stat(at('tools/lint/bin/lint'))).mode & 0o777).toBe(0o755);
  expect(await readlink(at('tools/lint/bin/alias'))).toBe('lint');
  expect([await readdir(at('tools')), await readdir(at('conda'))]).toEqual([['lint'], []]);
  await second.finish({ 'replies-v1/b.json': '2' });
  expect(entries).toHaveLength(3);

  const third = await startJob(['replies']);
  expect(await readdir(join(third.folder, 'replies-v1'))).toEqual(['a.json', 'b.json']);
});

it('makes no request for a part that the job does not use, or may not save', async () => {
  const { startJob, calls } = await openService();

  await (await startJob([])).finish(REPLY);
  await (await startJob(['tools'], { keepsPrograms: false })).finish(TOOL);
  expect(calls).toEqual([]);

  await (await startJob(['replies'], { maySave: false })).finish(REPLY);
  expect(calls).toEqual(['GetCacheEntryDownloadURL']);
});

it("refuses an entry that was saved without the job's key, and replaces it", async () => {
  const { startJob } = await openService();
  await (await startJob(['tools'], { secret: '' })).finish({ 'tools/other/bin/lint': '' });

  const job = await startJob(['tools']);
  expect(await job.names()).toEqual([]);
  expect(job.log()).toContain('was not saved by a review with this API key');

  await job.finish(TOOL);
  expect(await readdir(join((await startJob(['tools'])).folder, 'tools'))).toEqual(['lint']);
});

it("refuses another pull request's entry, although it has the same signer", async () => {
  const { startJob, entries } = await openService();
  await (await startJob(['replies'], { scope: '8-job' })).finish(REPLY);
  for (const entry of entries) entry.key = entry.key.replace('8-job', '7-job');

  const job = await startJob(['replies']);

  expect([await job.names(), job.log()]).toEqual([[], expect.stringContaining('not restored')]);
});

it('refuses a link among dependencies', async () => {
  const { startJob } = await openService();
  const first = await startJob(['dependencies'], { secret: '' });
  await writeFiles(first.folder, { 'dependencies-v1/npm-1/entry.json': '{}' });
  await symlink(await temporaryDirectory(), join(first.folder, 'dependencies-v1/npm-2'));
  await first.finish();

  const job = await startJob(['dependencies'], { secret: '' });

  expect([await job.names(), job.log()]).toEqual([[], expect.stringContaining('plain files')]);
});

it('writes no file that an entry names by its absolute path', async () => {
  const { startJob, entries } = await openService();
  await (await startJob(['replies'])).finish(REPLY);
  const outside = await temporaryDirectory({ kept: 'Theirs.', added: 'Theirs.' });
  const [kept, added] = [join(outside, 'kept'), join(outside, 'added')];
  for (const entry of entries) {
    const compression = entry.data?.[0] === 0x1f ? '--gzip' : '--zstd';
    const packed = await execa('tar', ['-cP', compression, kept, added], {
      encoding: 'buffer',
      stripFinalNewline: false,
    });
    entry.data = Buffer.from(packed.stdout);
  }
  await writeFiles(outside, { kept: 'Ours.' });
  await rm(added);

  const job = await startJob(['replies']);

  expect([await readFile(kept, 'utf8'), existsSync(added)]).toEqual(['Ours.', false]);
  expect(job.log()).toContain('The entry is damaged');
});

it('goes on without a service that is down, and does not call it again', async () => {
  const { startJob, state, calls } = await openService();
  state.isDown = true;

  const job = await startJob(['replies', 'tools']);
  const before = calls.length;
  await job.finish({ ...REPLY, ...TOOL });

  expect(job.log()).toMatch(/^The replies were not restored[^\n]*$/);
  expect(calls).toHaveLength(before);
});

it('says why the service refused to save', async () => {
  const { startJob, state } = await openService();
  state.isReadOnly = true;
  const job = await startJob(['replies']);

  await job.finish(REPLY);

  expect(job.log()).toMatch(/^The replies were not saved.*cache write denied/);
});
