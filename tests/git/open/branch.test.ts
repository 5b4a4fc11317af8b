import { chmod, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { rangesWithContext } from '../../../src/core/records/change.js';
import { sliceLines } from '../../../src/core/text/line-diff.js';
import { splitLines } from '../../../src/core/text/lines.js';
import { openBranch } from '../../../src/git/open/branch.js';
import { changeOf, TEST_ENV } from '../../support/change.js';
import { temporaryDirectory, writeFiles } from '../../support/directory.js';
import { createRepository, runGit } from '../../support/repository.js';

async function open(directory: string, base?: string, env = TEST_ENV) {
  const opened = await openBranch({ directory, base, env });
  onTestFinished(opened.dispose);
  return opened.change;
}

const TEN_LINES = Array.from({ length: 10 }, (_, index) => `line_${index} = ${index}\n`).join('');

it('compares the work tree with the merge base, not with the tip of the base', async () => {
  const repository = await createRepository(
    { 'a.py': 'a\n', 'b.py': 'b\n' },
    { 'committed.py': 'c\n' },
  );
  await repository.git('switch', '--quiet', 'main');
  await repository.commit({ 'b.py': 'moved on\n' });
  await repository.git('switch', '--quiet', 'feature');
  await writeFiles(repository.path, {
    'a.py': 'A\n',
    'sub/untracked.py': 'u\n',
    '.env': 'KEY=private\n',
    'env/pyvenv.cfg': '',
    'env/lib/module.py': 'm\n',
  });

  const change = await open(join(repository.path, 'sub'));

  expect(change.files.map(({ path }) => path)).toEqual([
    'a.py',
    'committed.py',
    'sub/untracked.py',
  ]);
  expect(await change.head.paths()).not.toContain('.env');
});

it('follows renames, keeps unusual names, and says why a file is not reviewed', async () => {
  const odd = 'dir with space/-ü "q"\n[x].py';
  const repository = await createRepository({
    'old.py': TEN_LINES,
    'gone.py': 'x\n',
    'run.sh': 'r\n',
    'hidden.py': 'h\n',
  });
  await symlink('/etc/hostname', join(repository.path, 'link'));
  await chmod(join(repository.path, 'run.sh'), 0o755);
  await writeFiles(repository.path, {
    'old.py': null,
    'gone.py': null,
    'new.py': `${TEN_LINES}more = 1\n`,
    [odd]: 'o\n',
    'hidden.py': 'H\n',
    '.gitattributes': 'hidden.py -diff\n',
    'blob.bin': new Uint8Array([1, 0, 2]),
    'huge.txt': 'x'.repeat(1024 * 1024 + 1),
  });

  const change = await open(repository.path, 'main');

  expect(change.files).toMatchObject([
    { path: '.gitattributes' },
    { path: odd },
    { path: 'hidden.py', hunks: [{ head: { line: 1, endLine: 1 } }] },
    { path: 'huge.txt', kind: 'data' },
    { path: 'new.py', base: { path: 'old.py' }, hunks: [{ head: { line: 11, endLine: 11 } }] },
  ]);
  expect(change.unreviewed.map(({ path }) => path)).toEqual(['blob.bin', 'link']);
  expect(change.touchedPaths).toEqual(expect.arrayContaining(['old.py', 'gone.py', 'run.sh']));
});

it("gives hunks that rebuild the head, and the ranges of git's own diff", async () => {
  const line = fc.constantFrom('a', 'b', 'c', 'd', '', '@@ -1 +1 @@', 'diff --git a/0 b/0');
  const text = fc
    .array(line, { minLength: 1, maxLength: 30, size: 'max' })
    .map((lines) => `${lines.join('\n')}\n`);
  const pairs = fc.sample(fc.tuple(text, text), { seed: 7, numRuns: 60 });
  const side = (at: 0 | 1) =>
    Object.fromEntries(pairs.map((pair, index) => [`${index}.txt`, pair[at]]));
  const repository = await createRepository(side(0), side(1));

  const { files } = await open(repository.path);

  expect(files.length).toBeGreaterThan(50);
  for (const file of files) {
    const head = splitLines(file.head.text);
    const rebuilt = splitLines(file.base?.text ?? '');
    for (const { base, head: range } of file.hunks.toReversed()) {
      rebuilt.splice(base.line - 1, base.endLine - base.line + 1, ...sliceLines(head, range));
    }
    expect(rebuilt).toEqual(head);

    const diff = await repository.git('diff', 'main', '--', file.path);
    const shown = [...diff.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].map(
      ([, start, length = 1]) => ({
        line: Number(start),
        endLine: Number(start) + Number(length) - 1,
      }),
    );
    expect(rangesWithContext(file, 3)).toEqual(shown);
  }
});

it('is not misled by the variables of a git hook that calls it', async () => {
  const other = await createRepository({ 'other.py': 'o\n' });
  const repository = await createRepository({}, { 'a.py': 'a\n' });

  const change = await open(repository.path, 'main', {
    ...TEST_ENV,
    GIT_DIR: join(other.path, '.git'),
  });

  expect(change.touchedPaths).toEqual(['a.py']);
});

it('checks out a tagged repository that holds the files and nothing else', async () => {
  const repository = await createRepository({ 'a.py': 'a\n', 'removed.txt': 'history\n' });
  await repository.git('tag', 'v1.2.3');
  await repository.git('remote', 'add', 'origin', 'https://user:password@example.com/repo');
  await repository.commit({ 'removed.txt': null });
  const copy = await temporaryDirectory();

  await (await open(repository.path)).head.checkOut(copy);

  expect(await runGit(copy, 'describe', '--dirty')).toBe('v1.2.3');
  expect(await runGit(copy, 'log', '--all', '--format=', '--name-only')).toBe('a.py');
  expect(await readFile(join(copy, '.git/config'), 'utf8')).not.toContain('password');
});

it('keeps the bytes of a file in another encoding', async () => {
  const bytes = Buffer.from('# coding: latin-1\r\nname = "é"', 'latin1');

  const change = await changeOf({}, { 'old.py': bytes });

  expect(change.files[0]?.head).toMatchObject({
    encoding: 'latin1',
    text: bytes.toString('latin1'),
  });
});

it('says what to do outside a repository, and with no shared history', async () => {
  const repository = await createRepository({ 'a.py': 'a\n' });
  await repository.git('switch', '--quiet', '--orphan', 'island');
  await repository.commit({ 'b.py': 'b\n' });

  await expect(open(await temporaryDirectory())).rejects.toMatchObject({
    code: 'not-a-repository',
  });
  await expect(open(repository.path)).rejects.toMatchObject({
    code: 'no-merge-base',
    kind: 'usage',
  });
});

it("returns the commits' subjects, unless there are uncommitted edits", async () => {
  const repository = await createRepository({ 'a.py': 'a\n' }, { 'a.py': 'b\n' });
  await repository.commit({ 'a.py': 'c\n' }, 'Refactor a\n\nIt was long.');

  await writeFiles(repository.path, { 'notes.txt': 'n\n' });
  expect((await open(repository.path)).titles).toEqual(['Refactor a', 'Change things']);
  await writeFiles(repository.path, { 'a.py': 'd\n' });
  expect((await open(repository.path)).titles).toBeUndefined();
});

it('reads a repository that another user owns', async () => {
  const repository = await createRepository({ 'a.py': 'a\n' }, { 'b.py': 'b\n' });
  const env = { ...TEST_ENV, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };

  expect((await open(repository.path, 'main', env)).touchedPaths).toEqual(['b.py']);
});
