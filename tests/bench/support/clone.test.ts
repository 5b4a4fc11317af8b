import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkOutPin, findClone } from '../../../bench/support/clone.js';
import { temporaryDirectory } from '../../support/directory.js';
import { createRepository, runGit } from '../../support/repository.js';

/** A tagged base, the pinned commit, and a later release. */
async function createHistory() {
  const source = await createRepository({ 'shop.py': '1', 'large film.mp4': 'frames' });
  const base = await source.git('rev-parse', 'HEAD');
  await source.git('tag', 'v1');
  await source.commit({ 'shop.py': '2' });
  await source.git('commit', '--amend', '--no-edit', '--date=2021-03-04T05:06:07Z');
  const commit = await source.git('rev-parse', 'HEAD');
  await source.commit({ 'shop.py': '3' });
  await source.git('tag', 'v2');
  return { source, pin: { name: 'acme/shop', base, commit } };
}

describe('findClone', () => {
  it('finds a plain or bare clone in either place, if it has the commit', async () => {
    const { source, pin } = await createHistory();
    const clones = await temporaryDirectory();
    await runGit(clones, 'clone', source.path, 'acme+shop');
    await runGit(clones, 'clone', '--bare', source.path, 'acme+bare/repo');

    expect(await findClone(clones, pin)).toBe(join(clones, 'acme+shop'));
    const bare = await findClone(clones, { ...pin, name: 'acme/bare' });
    expect(bare).toBe(join(clones, 'acme+bare/repo'));
    expect(await findClone(clones, { ...pin, name: 'acme/other' })).toBeUndefined();
    expect(await findClone(clones, { ...pin, commit: 'f'.repeat(40) })).toBeUndefined();
  });
});

describe('checkOutPin', () => {
  it('checks out the real commits, with no later branch or tag', async () => {
    const { source, pin } = await createHistory();
    const checkout = join(await temporaryDirectory(), 'checkout');

    expect(await checkOutPin(source.path, pin, checkout)).toEqual([]);
    expect(await runGit(checkout, 'rev-list', '--all')).toBe(`${pin.commit}\n${pin.base}`);
    expect(await runGit(checkout, 'rev-parse', 'HEAD', 'main')).toBe(`${pin.commit}\n${pin.base}`);
    expect(await runGit(checkout, 'tag')).toBe('v1');
    expect(await runGit(checkout, 'status', '--porcelain')).toBe('');
  });

  it('leaves a file that the clone lacks out of both sides, and keeps dates and tags', async () => {
    const { source, pin } = await createHistory();
    const blob = await source.git('rev-parse', 'HEAD:large film.mp4');
    await rm(join(source.path, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    const checkout = join(await temporaryDirectory(), 'checkout');

    expect(await checkOutPin(source.path, pin, checkout)).toEqual(['large film.mp4']);
    expect((await readdir(checkout)).sort()).toEqual(['.git', 'shop.py']);
    expect(await runGit(checkout, 'diff', '--name-only', 'main')).toBe('shop.py');
    const log = ['log', '--format=%at %ct %s'];
    expect(await runGit(checkout, ...log)).toBe(await source.git(...log, pin.commit));
    expect(await runGit(checkout, 'describe', '--tags')).toMatch(/^v1-1-g/);
  });
});
