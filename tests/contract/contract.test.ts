// What a release promises. Add lines and samples; never change or remove one that was released.
import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { openPredictions } from '../../src/commands/eval/predictions-file.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { splitLines } from '../../src/core/text/lines.js';
import { history, render, restore } from '../../src/index.js';
import { parsePolicy } from '../../src/pipeline/setup/repository-policy.js';
import { parseState } from '../../src/publish/pull-request-state.js';
import { reportSchema } from '../../src/report/schema/report.js';
import { readMarker, unpackState } from '../../src/store/comment-marker.js';
import { openJobLog } from '../../src/store/job-log.js';
import { MEMORY_REF, openMemory } from '../../src/store/memory.js';
import { CLEAN_ENV } from '../support/analysis.js';
import { temporaryDirectory } from '../support/directory.js';
import { createRepository, runGit } from '../support/repository.js';
import { publicSurface } from './surface.js';

const urlOf = (name: string) => new URL(name, import.meta.url);
const sample = (name: string) => readFile(urlOf(`v1/${name}`), 'utf8');

async function copyOf(name: string) {
  const path = join(await temporaryDirectory(), name);
  await copyFile(urlOf(`v1/${name}`), path);
  return path;
}

it('keeps every promised name, and has none that is not listed', async () => {
  const promised = splitLines(await readFile(urlOf('promised.txt'), 'utf8'));
  const actual = await publicSurface();

  expect(
    promised.filter((name) => !actual.includes(name)),
    'These were promised',
  ).toEqual([]);
  expect(
    actual.filter((name) => !promised.includes(name)),
    'Add these to promised.txt',
  ).toEqual([]);
});

describe('opens whole, in version 1,', () => {
  it('a settings file', async () => {
    const text = await sample('settings.yml');
    const { version: _, ...settings } = parse(text);

    expect(await parsePolicy(Buffer.from(text), 'settings.yml')).toMatchObject(settings);
  });

  it('a report', async () => {
    const stored = JSON.parse(await sample('report.json'));
    const report = reportSchema.parse(stored);

    expect(report).toEqual(stored);
    expect(await render(report, 'markdown')).toContain('largest');
  });

  it("the markers of comments, and a summary's state", async () => {
    const [summary, ...others] = JSON.parse(await sample('comments.json')).map(readMarker);

    expect(others).toEqual([
      { kind: 'finding', id: '0123456789abcdef', evidence: 'proven' },
      { kind: 'answer', id: '1001' },
      { kind: 'repair' },
    ]);
    expect(parseState(summary.state)?.open).not.toEqual([]);
    expect(parseState(summary.state)).toEqual(unpackState(summary.state));
  });

  it('the memory', async () => {
    const text = await sample('memory.json');
    const { path, git } = await createRepository({ 'memory.json': text });
    await git('update-ref', MEMORY_REF, 'HEAD');

    expect(await openMemory({ url: `file://${path}` }, CLEAN_ENV, createRedactor()).read()).toEqual(
      JSON.parse(text).entries,
    );
  });

  it('a job log', async () => {
    const log = await openJobLog(await copyOf('jobs.jsonl'), expect.unreachable);
    await log.close();

    expect(log.unfinished).toMatchObject([{ id: 'b', prompt: 'a median', deaths: 1 }]);
    expect(log.jobOf(['second'])).toBe('a');
  });

  it('predictions', async () => {
    const predictions = await openPredictions(await copyOf('predictions.jsonl'), 'codecraft/none');
    await predictions.close();

    expect([...predictions.done]).toEqual(['acme__shop-3']);
  });

  it('a checkpoint', async () => {
    const repoPath = await temporaryDirectory({ 'new.py': '' });
    await runGit(
      repoPath,
      'clone',
      '--mirror',
      await copyOf('checkpoints.bundle'),
      '.codecraft-checkpoints',
    );

    expect(await history({ repoPath })).toMatchObject([{ id: 1, label: 'A sample' }]);
    expect(await restore({ repoPath })).toMatchObject({
      restored: ['cart.py'],
      removed: ['new.py'],
    });
    expect(await readFile(join(repoPath, 'cart.py'), 'utf8')).toBe('LIMIT = 10\r\n');
  });
});
