import { readdir, readFile, rm, symlink, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { digestOf } from '../../../src/core/digest.js';
import { EntryStore } from '../../../src/workspace/cache/entry-store.js';
import { temporaryDirectory } from '../../support/directory.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const keyOf = (name: string) => `test-${digestOf(name)}`;

async function openStore(maxBytes = 100) {
  const [folder, scratch] = [await temporaryDirectory(), await temporaryDirectory()];
  const store = new EntryStore(folder, maxBytes);
  let files = 0;
  const newFile = () => join(scratch, String(files++));
  return {
    folder,
    store,
    newFile,
    async write(name: string, text: string, expires = false) {
      const archive = newFile();
      await writeFile(archive, text);
      await store.write(keyOf(name), { archive, expires });
    },
    async read(name: string) {
      const target = newFile();
      const record = await store.read(keyOf(name), target);
      if (!record) return 'missing';
      return record.sha256 ? readFile(target, 'utf8') : 'empty';
    },
  };
}

it('keeps one whole entry when runs write the same key at once', async () => {
  const { folder, write, read } = await openStore();
  const texts = ['first', 'second', 'third'];

  await Promise.all(texts.map((text) => write('a', text)));

  expect(texts).toContain(await read('a'));
  expect(await readdir(folder)).toEqual([keyOf('a')]);
});

it.each([
  ['archive', 'content'.toUpperCase()],
  ['archive', null],
  ['entry.json', '{"key'],
  ['entry.json', JSON.stringify({ key: keyOf('b'), sha256: digestOf('content') })],
])('drops an entry whose %s became %s', async (name, text) => {
  const { folder, write, read } = await openStore();
  await write('a', 'content');
  const file = join(folder, keyOf('a'), name);
  await (text === null ? rm(file) : writeFile(file, text));

  expect(await read('a')).toBe('missing');
  expect(await readdir(folder)).toEqual([]);
});

it('evicts what was used least recently, and keeps no archive that is too large', async () => {
  const { folder, write, read } = await openStore(10);
  for (const name of ['used', 'unused']) {
    await write(name, '1234');
    await utimes(join(folder, keyOf(name)), new Date(), new Date(Date.now() - DAY_MS));
  }
  await read('used');

  await write('new', '5678');
  await write('huge', 'x'.repeat(11));

  const states = await Promise.all(['used', 'unused', 'new', 'huge'].map(read));
  expect(states).toEqual(['1234', 'missing', '5678', 'empty']);
});

it('forgets an unlocked install and a failed one after a day', async () => {
  const { store, write, read } = await openStore();
  await write('locked', 'kept');
  await write('unlocked', 'fresh', true);
  await store.write(keyOf('failed'), { expires: true });
  const readAll = () => Promise.all(['locked', 'unlocked', 'failed'].map(read));
  expect(await readAll()).toEqual(['kept', 'fresh', 'empty']);

  vi.setSystemTime(Date.now() + DAY_MS + 1000);
  onTestFinished(() => void vi.useRealTimers());

  expect(await readAll()).toEqual(['kept', 'missing', 'missing']);
});

it('saves no archive that is a link', async () => {
  const { folder, store, newFile } = await openStore();
  const [secret, archive] = [newFile(), newFile()];
  await writeFile(secret, 'secret');
  await symlink(secret, archive);

  await expect(store.write(keyOf('a'), { archive, expires: false })).rejects.toThrow('ELOOP');
  expect(await readdir(folder)).toEqual([]);
});
