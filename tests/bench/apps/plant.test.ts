import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type AppCase, readCases } from '../../../bench/apps/cases.js';
import { applyEdits, plant } from '../../../bench/apps/plant.js';
import { temporaryDirectory } from '../../support/directory.js';
import { createRepository, runGit } from '../../support/repository.js';

const CASE = { id: 'one', kind: 'crash', title: 'Tidy the shop' } as const;

async function createShop() {
  const source = await createRepository({ 'shop.py': 'a = 1\nb = 1\n' });
  const commit = await source.git('rev-parse', 'HEAD');
  const caseWith = (...edits: AppCase['edits']) => ({
    ...CASE,
    name: 'acme/shop',
    base: commit,
    commit,
    edits,
  });
  return { clone: source.path, commit, caseWith };
}

describe('plant', () => {
  it("makes the edits in one commit, with the case's title and its parent's date", async () => {
    const { clone, commit, caseWith } = await createShop();
    const checkout = join(await temporaryDirectory(), 'checkout');
    const planted = caseWith(
      { path: 'shop.py', before: 'a = 1', after: 'a = "$&"' },
      { path: 'shop.py', before: '1', after: '2' },
      { path: 'new/pay.py', before: '', after: 'c = 3\n' },
    );
    await plant(planted, clone, checkout);

    expect(await readFile(join(checkout, 'shop.py'), 'utf8')).toBe('a = "$&"\nb = 2\n');
    expect(await runGit(checkout, 'diff', '--name-only', 'main', 'HEAD')).toBe(
      'new/pay.py\nshop.py',
    );
    const date = await runGit(clone, 'log', '--format=%ct');
    expect(await runGit(checkout, 'log', '--format=%P %ct %s', 'main..')).toBe(
      `${commit} ${date} Tidy the shop`,
    );
  });

  it('refuses an edit that does not fit', async () => {
    const { clone, caseWith } = await createShop();
    const edit = (path: string, before: string) =>
      applyEdits(caseWith({ path, before, after: '' }), clone);
    await expect(edit('shop.py', '= 1')).rejects.toThrow('more than once');
    await expect(edit('shop.py', 'c')).rejects.toThrow('does not contain');
    await expect(edit('shop.py', '')).rejects.toThrow('shop.py exists');
    await expect(edit('pay.py', 'a')).rejects.toThrow('acme+shop+one: pay.py does not exist');
  });
});

describe('readCases', () => {
  async function read(path: string) {
    const cases = [{ ...CASE, edits: [{ path, before: '', after: '' }], witness: 'GET /' }];
    const json = JSON.stringify({ repo: 'acme/shop', commit: 'c'.repeat(40), cases });
    return readCases(await temporaryDirectory({ 'acme+shop.json': json, 'notes.json': '[]' }));
  }

  it('reads the files named for a repository, and refuses a path that leaves it', async () => {
    expect(await read('pay.py')).toMatchObject([
      { ...CASE, name: 'acme/shop', base: 'c'.repeat(40) },
    ]);
    await expect(read('../pay.py')).rejects.toThrow('acme+shop.json is not valid');
  });
});
