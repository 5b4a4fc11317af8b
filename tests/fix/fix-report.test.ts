import fc from 'fast-check';
import { expect, it } from 'vitest';
import { suggestionOf } from '../../src/fix/fix-report.js';
import { editOf, source } from '../gate/edits.js';

const FILE = source('a\nb\nc');

it.each([
  ['a changed last line', 'c', 'x', { line: 3, endLine: 3, replacement: 'x' }],
  ['a removal', 'b\n', '', { line: 2, endLine: 2, replacement: null }],
  ['a blanked line', 'b', '', { line: 2, endLine: 2, replacement: '' }],
  ['an insertion', 'b\n', 'b\nx\n', { line: 2, endLine: 2, replacement: 'b\nx' }],
  ['an insertion at the top', 'a', 'x\na', { line: 1, endLine: 1, replacement: 'x\na' }],
])('suggests %s', (_, old, text, suggestion) => {
  expect(suggestionOf(editOf(FILE, old, text))).toEqual(suggestion);
});

it('suggests nothing that is empty, long, or would harm the encoding', () => {
  const long = `a\n${'b\n'.repeat(20)}c\n`;
  expect(suggestionOf(editOf(FILE, 'a', 'a'))).toBeUndefined();
  expect(suggestionOf(editOf(source(long), long, long.replace(/[ac]/g, 'x')))).toBeUndefined();
  expect(suggestionOf(editOf({ ...FILE, encoding: 'latin1' }, 'b', 'x'))).toBeUndefined();
  expect(suggestionOf(editOf({ ...FILE, hasBom: true }, 'a', 'x'))).toBeUndefined();
});

it('gives the edited file once it is applied', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''), { minLength: 1, maxLength: 8 });
  const fileOf = (all: string[]) => source(`${all.join('\n')}\n`);
  const property = fc.property(lines, lines, (before, after) => {
    const suggestion = suggestionOf({ before: fileOf(before), after: fileOf(after) });
    const { line = 1, endLine = 0, replacement } = suggestion ?? {};
    const applied = before.toSpliced(
      line - 1,
      endLine - line + 1,
      ...(replacement?.split('\n') ?? []),
    );
    expect(applied).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
