import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { ChangedFile, Hunk } from '../../../src/core/records/change.js';
import { sliceLines } from '../../../src/core/text/line-diff.js';
import { newSource } from '../../../src/core/text/source.js';
import { revertHunks } from '../../../src/prove/blame/revert-edits.js';
import { splitHunk } from '../../../src/prove/blame/split-hunk.js';
import { lines } from '../python.js';

function wholeOf(base: string[], head: string[]): Hunk {
  return { base: { line: 1, endLine: base.length }, head: { line: 1, endLine: head.length } };
}

/** Each part as its old lines and its new ones. */
function split(base: string[], head: string[]): string[][][] {
  const parts = splitHunk(wholeOf(base, head), { base, head });
  return parts.map((part) => [sliceLines(base, part.base), sliceLines(head, part.head)]);
}

it('separates a removed guard from the edit beside it', () => {
  const guard = ['if not items:', '    return 0'];
  expect(split([...guard, 'return max(items)'], ['return max(items) + 1'])).toEqual([
    [guard, []],
    [['return max(items)'], ['return max(items) + 1']],
  ]);
});

it('pairs a line with the one most like it', () => {
  expect(split(['LIMIT = size(3)'], ['OTHER = size(3, 4)', 'LIMIT = size(3) + 1'])).toEqual([
    [[], ['OTHER = size(3, 4)']],
    [['LIMIT = size(3)'], ['LIMIT = size(3) + 1']],
  ]);
});

it('separates a rewritten line from a function that is added or removed after it', () => {
  const [short, long] = [['    return a + b'], ['    pass', '', 'def less():', '    return a - b']];
  expect(split(short, long)).toEqual([
    [short, ['    pass']],
    [[], long.slice(1)],
  ]);
  expect(split(long, short)).toEqual([
    [['    pass'], short],
    [long.slice(1), []],
  ]);
});

it('keeps a newly indented block in one piece', () => {
  expect(split(['load()', 'save()'], ['if ready:', '    load()', '    save()'])).toHaveLength(1);
});

it('gives the base when all the parts are reverted, in any order and however often', () => {
  const line = fc.constantFrom('', 'a = 1', 'a = 2', 'b = f(a)', '    b = f(a)', 'def f():', 'go');
  const side = fc.array(line, { minLength: 1, maxLength: 8 });
  const property = fc.property(side, side, fc.boolean(), (base, head, withWhole) => {
    const whole = wholeOf(base, head);
    const file: ChangedFile = {
      path: 'a.py',
      base: newSource('a.py', lines(...base)),
      head: newSource('a.py', lines(...head)),
      hunks: [whole],
    };
    const parts = splitHunk(whole, { base, head });
    const hunks = [...parts.toReversed(), ...(withWhole ? [whole] : []), ...parts];
    const place = { path: 'a.py', line: 1, endLine: 1, relevance: 0, unit: '' };
    const [reverted] = revertHunks(hunks.map((hunk) => ({ ...place, edit: { file, hunk } })));
    expect(reverted?.after).toEqual(file.base);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
