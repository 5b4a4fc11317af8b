import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  hunksBetween,
  mapLineNumber,
  sliceLines,
  withLines,
} from '../../../src/core/text/line-diff.js';
import { splitLines } from '../../../src/core/text/lines.js';
import { newSource } from '../../../src/core/text/source.js';

const SEEDED = { seed: 1, numRuns: 300 };
const someLines = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 12 });

it('returns hunks that turn one text into the other', () => {
  const property = fc.property(someLines, someLines, (before, after) => {
    const patched = [...before];
    for (const { base, head } of hunksBetween(before, after).toReversed()) {
      patched.splice(base.line - 1, base.endLine - base.line + 1, ...sliceLines(after, head));
    }
    expect(patched).toEqual(after);
  });
  fc.assert(property, SEEDED);
});

it('maps every unchanged line to its new number', () => {
  const property = fc.property(someLines, someLines, (before, after) => {
    const hunks = hunksBetween(before, after);
    for (const [index, text] of before.entries()) {
      const isChanged = hunks.some(({ base }) => base.line <= index + 1 && index < base.endLine);
      if (!isChanged) expect(after[mapLineNumber(hunks, index + 1) - 1]).toBe(text);
    }
  });
  fc.assert(property, SEEDED);
});

it.each([1, 2, 3])('keeps a change among identical lines on line %i', (line) => {
  const lines = ['same', 'same', 'same'];
  const range = { line, endLine: line };
  expect(hunksBetween(lines, lines.with(line - 1, 'new'))).toEqual([{ base: range, head: range }]);
});

it('returns one hunk for texts that have little in common', () => {
  const numbered = (word: string) => Array.from({ length: 1500 }, (_, at) => `${word}${at}`);
  const range = { line: 1, endLine: 1500 };
  expect(hunksBetween(numbered('a'), numbered('b'))).toEqual([{ base: range, head: range }]);
});

it('writes a file back as it was, whatever its line endings', () => {
  const texts = fc.array(fc.constantFrom('a', 'b', '\n', '\r\n')).map((parts) => parts.join(''));
  const property = fc.property(texts, (text) => {
    expect(withLines(newSource('a.py', text), splitLines(text)).text).toBe(text);
  });
  fc.assert(property, SEEDED);
});

it.each([
  ['a\nb\r\nc\n', ['a', 'x', 'y', 'c'], 'a\nx\r\ny\r\nc\n'],
  ['a\r\nb', ['a', 'b', 'c'], 'a\r\nb\r\nc'],
  ['a\nb', ['a'], 'a'],
  ['', ['a'], 'a\n'],
])('gives new lines the line endings of their neighbours in %j', (text, lines, expected) => {
  expect(withLines(newSource('a.py', text), lines).text).toBe(expected);
});
