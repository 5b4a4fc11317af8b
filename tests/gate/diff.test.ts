import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { encodeSource, newSource, type SourceFile } from '../../src/core/text/source.js';
import { rebaseEdit, unifiedDiff } from '../../src/gate/diff.js';
import { temporaryDirectory } from '../support/directory.js';
import { GIT_TEST_ENV } from '../support/repository.js';
import { editOf, replaced, source } from './edits.js';

it.each<[string, Partial<SourceFile>]>([
  ['CRLF', { text: 'a\r\nbug\r\nc\r\n' }],
  ['mixed endings', { text: 'a\nbug\r\nc\n' }],
  ['no final newline', { text: 'a\nbug' }],
  ['a byte-order mark', { text: 'bug\nb\n', hasBom: true }],
  ['Latin-1 nearby', { text: 'é\na\nbug\nc\né\n', encoding: 'latin1' }],
  ['a form feed', { text: 'a\n\f\nbug\n' }],
  ['a space in its path', { path: 'my shop/a b.py' }],
  ['accents and quotes in its path', { path: 'é/"a".py' }],
])('writes a diff that git applies to a file with %s', async (_, form) => {
  const edit = editOf({ ...source('a\nbug\nc\n'), ...form }, 'bug', 'fix');
  const test = newSource('tests/test_new.py', 'def test_new():\n    pass\n');
  const cwd = await temporaryDirectory({ [edit.before.path]: encodeSource(edit.before).bytes });

  const input = unifiedDiff([edit, { after: test }]);
  await execa('git', ['apply'], { cwd, input, env: GIT_TEST_ENV });

  for (const file of [edit.after, test]) {
    expect(await readFile(join(cwd, file.path))).toEqual(encodeSource(file).bytes);
  }
});

const HEAD = source('a\nb\nc\nd\n');

it('leaves an earlier fix out of an edit that does not need it', () => {
  const edit = editOf(replaced(HEAD, 'a\n', 'x\ny\n'), 'c\n', 'z\n');
  expect(rebaseEdit(edit, HEAD)).toEqual({ before: HEAD, after: source('a\nb\nz\nd\n') });
});

it('includes an earlier fix when the edit rewrites its line', () => {
  const edit = editOf(replaced(HEAD, 'b', 'b1'), 'b1', 'b12');
  expect(rebaseEdit(edit, HEAD)).toEqual({ before: HEAD, after: source('a\nb12\nc\nd\n') });
});
