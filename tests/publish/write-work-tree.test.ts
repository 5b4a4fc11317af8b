import { chmod, mkdir, readdir, readFile, stat, symlink, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Patch, VerifiedCommit } from '../../src/core/records/patch.js';
import { VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { newSource } from '../../src/core/text/source.js';
import { checkpoint, history, restore } from '../../src/index.js';
import { writeProject } from '../../src/publish/write-project.js';
import { writeToWorkTree } from '../../src/publish/write-work-tree.js';
import { temporaryDirectory } from '../support/directory.js';
import { sampleReport } from '../support/report.js';
import { createRepository } from '../support/repository.js';

const NEW_TEST = { after: newSource('tests/test_a.py', 'pass\n') };

function edit(before: string, after: string) {
  return { before: newSource('a.py', before), after: newSource('a.py', after) };
}

const isUsers = (path: string) => !path.startsWith('.codecraft-checkpoints');

/** Writes one commit for each patch, and says what became of each. */
async function write(root: string, ...patches: Patch[]) {
  const commits = patches.map((patch, at) => ({ findingId: `${at}`, message: 'Fix', patch }));
  const report = sampleReport({
    fixes: commits.map(({ findingId }) => ({ findingId, status: 'verified', diff: findingId })),
    [VERIFIED_COMMITS]: commits as unknown as VerifiedCommit[],
  });
  const { fixes } = await writeToWorkTree(report, root, process.env);
  return fixes.map(({ delivery }) => delivery?.status);
}

it('writes stacked fixes and their tests, and keeps the mode', async () => {
  const root = await temporaryDirectory({ 'a.py': '1\n' });
  await chmod(join(root, 'a.py'), 0o750);

  const statuses = await write(root, [edit('1\n', '2\n')], [edit('2\n', '3\n'), NEW_TEST]);

  expect(statuses).toEqual(['written', 'written']);
  expect(await readFile(join(root, 'a.py'), 'utf8')).toBe('3\n');
  expect((await stat(join(root, 'a.py'))).mode & 0o777).toBe(0o750);
  const files = await readdir(root, { recursive: true });
  expect(files.filter(isUsers).sort()).toEqual(['a.py', 'tests', 'tests/test_a.py']);
});

it('keeps the CRLF of a checkout, also when the root is reached through a link', async () => {
  const folder = await temporaryDirectory({ 'real/a.py': '1\r\n' });
  await symlink('real', join(folder, 'link'));

  expect(await write(join(folder, 'link'), [edit('1\n', '1\n2\n')])).toEqual(['written']);
  expect(await readFile(join(folder, 'real/a.py'), 'utf8')).toBe('1\r\n2\r\n');
});

it.each<[string, Record<string, string>]>([
  ['a file was edited', { 'a.py': 'mine\n' }],
  ['a file was removed', {}],
  ["a new file's name was taken", { 'a.py': '1\n', 'tests/test_a.py': 'mine\n' }],
])('writes nothing if %s meanwhile', async (_, files) => {
  const root = await temporaryDirectory(files);
  const listing = await readdir(root, { recursive: true });

  expect(await write(root, [NEW_TEST, edit('1\n', '2\n')])).toEqual(['superseded']);

  expect(await readdir(root, { recursive: true })).toEqual(listing);
  for (const [path, text] of Object.entries(files)) {
    expect(await readFile(join(root, path), 'utf8')).toBe(text);
  }
});

it('follows no link out of the repository', async () => {
  const [root, outside] = [await temporaryDirectory(), await temporaryDirectory({ 'a.py': '1\n' })];
  await symlink(outside, join(root, 'tests'));
  await symlink(join(outside, 'a.py'), join(root, 'a.py'));

  expect(await write(root, [NEW_TEST])).toEqual(['superseded']);
  expect(await write(root, [edit('1\n', '2\n')])).toEqual(['superseded']);
  expect(await readdir(outside)).toEqual(['a.py']);
});

it('leaves every file as it was when one cannot be written', async () => {
  const root = await temporaryDirectory({ 'a.py': '1\n', tests: 'A file, not a folder.' });

  expect(await write(root, [edit('1\n', '2\n'), NEW_TEST])).toEqual(['refused']);

  expect(await readFile(join(root, 'a.py'), 'utf8')).toBe('1\n');
  expect((await readdir(root)).filter(isUsers).sort()).toEqual(['a.py', 'tests']);
});

describe.each([
  ['a repository', async () => (await createRepository({ 'a.py': '1\n' })).path],
  ['a plain folder', () => temporaryDirectory({ 'a.py': '1\n' })],
])('several runs at once in %s', (_, openFolder) => {
  const textIn = (root: string) => readFile(join(root, 'a.py'), 'utf8');

  it.each([
    ['the same fix', ['2\n', '2\n', '2\n', '2\n']],
    ['different fixes', ['2\n', '3\n', '4\n', '5\n']],
  ])('write only one of %s, which restore undoes', async (_, texts) => {
    const repoPath = await openFolder();

    const runs = texts.map((text) => write(repoPath, [edit('1\n', text), NEW_TEST]));
    const statuses = (await Promise.all(runs)).flat();

    expect(statuses.toSorted()).toEqual(['superseded', 'superseded', 'superseded', 'written']);
    expect(await textIn(repoPath)).toBe(texts[statuses.indexOf('written')]);
    expect(await restore({ repoPath })).toMatchObject({
      id: 1,
      restored: ['a.py'],
      removed: ['tests/test_a.py'],
    });
    expect(await textIn(repoPath)).toBe('1\n');
  });

  it('give each write of another file a checkpoint of its own', async () => {
    const repoPath = await openFolder();

    await Promise.all([write(repoPath, [edit('1\n', '2\n')]), write(repoPath, [NEW_TEST])]);
    await Promise.all([restore({ repoPath, id: 1 }), restore({ repoPath, id: 2 })]);

    expect([await textIn(repoPath), await readdir(join(repoPath, 'tests'))]).toEqual(['1\n', []]);
  });

  it('lose no version when writes, restores and checkpoints are mixed', async () => {
    const repoPath = await openFolder();
    await write(repoPath, [edit('1\n', '2\n')]);

    const [statuses] = await Promise.all([
      write(repoPath, [edit('2\n', '3\n')]),
      restore({ repoPath, id: 1 }),
      checkpoint({ repoPath }),
      restore({ repoPath, id: 1 }),
    ]);

    expect(await textIn(repoPath)).toBe('1\n');
    const saved = new Set<string>();
    for (const { id } of await history({ repoPath })) {
      await restore({ repoPath, id });
      saved.add(await textIn(repoPath));
    }
    const written = statuses[0] === 'written' ? ['3\n'] : [];
    expect([...saved].sort()).toEqual(['1\n', '2\n', ...written]);
  });

  it('do not replace the project that another build has just written', async () => {
    const destination = { folder: await openFolder(), env: process.env };
    const texts = ['first\n', 'second\n'];

    const builds = await Promise.allSettled(
      texts.map((text) =>
        writeProject(
          sampleReport(),
          { patch: [{ after: newSource('app.py', text) }] } as never,
          destination,
        ),
      ),
    );

    const kept = texts.filter((_, at) => builds[at]?.status === 'fulfilled');
    expect(kept).toEqual([await readFile(join(destination.folder, 'app.py'), 'utf8')]);
  });
});

it('drops the lock that a run in another container left when it was killed', async () => {
  const root = await temporaryDirectory({ 'a.py': '1\n' });
  const entry = join(root, '.codecraft-checkpoints.lock', 'elsewhere_1_old');
  await mkdir(entry, { recursive: true });
  await utimes(entry, 0, 0);

  expect(await write(root, [edit('1\n', '2\n')])).toEqual(['written']);

  expect((await readdir(root)).sort()).toEqual(['.codecraft-checkpoints', 'a.py']);
});
