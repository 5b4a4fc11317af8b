import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { REDACTED } from '../../../src/core/secrets/redact.js';
import { applyEdit } from '../../../src/core/text/edit.js';
import { decodeSource, encodeSource, newSource } from '../../../src/core/text/source.js';

const LOOP = 'def total(items):\n    n = 0\n    for i in items:\n        n = i\n    return n\n';

function edit(text: string, search: string, replace: string) {
  const edited = applyEdit(newSource('a.py', text), { search, replace });
  return edited.kind === 'applied' ? edited.file.text : edited.problem;
}

describe('an edit', () => {
  it.each([
    ['as in the file', '        n = i', '        n += i'],
    ['flush left', 'n = i', 'n += i'],
    ['with only the replacement flush left', '        n = i', 'n += i'],
    ['with only the search flush left', 'n = i', '        n += i'],
    ['at another depth', '    n = i', '    n += i'],
    ['as part of a line', '= i', '+= i'],
    ['between blank lines', '\n        n = i\n\n', '\n        n += i\n'],
    ['dedented as a block', 'for i in items:\n    n = i', 'for i in items:\n    n += i'],
    ['with a bare first line', 'for i in items:\n        n = i', 'for i in items:\n        n += i'],
  ])('stays in its loop when written %s', (_, search, replace) => {
    for (const style of [LOOP, LOOP.replaceAll('    ', '\t'), LOOP.replaceAll('\n', '\r\n')]) {
      expect(edit(style, search, replace)).toBe(style.replace('n = i', 'n += i'));
    }
  });

  it('may change the depth of a line, or remove it', () => {
    expect(edit(LOOP, '    return n', '        return n')).toContain('n = i\n        return n\n');
    expect(edit(LOOP, '    n = 0', '')).toBe(LOOP.replace('    n = 0\n', ''));
  });

  it('recognises a block opener that ends in a comment', () => {
    expect(edit(LOOP, 'n = 0', 'if items:  # some\n    n = 0')).toContain('some\n        n = 0\n');
  });

  it('uses tabs below a line that has no indentation of its own', () => {
    const edited = edit('def f():\n\tpass\n', 'def f():', 'def f(a):\n    print(a)');
    expect(edited).toBe('def f(a):\n\tprint(a)\n\tpass\n');
  });

  it('keeps the whitespace of unchanged lines', () => {
    const text = 'def f():\n\ta = g(1,  \n\t      2)\n\t\n\treturn b\n';
    const search = '    a = g(1,\n          2)\n\n    return b';
    expect(edit(text, search, search.replace('n b', 'n a'))).toBe(text.replace('n b', 'n a'));
  });

  it('takes a dollar sign literally', () => {
    expect(edit('a = "x"\n', '"x"', '"$&"')).toBe('a = "$&"\n');
  });

  it.each([
    [/is empty/, ' \n', 'n = 1'],
    [/is not in a.py/, 'n = 7', 'n = 1'],
    [/matches 2 places/, 'items', 'things'],
    [/changes nothing/, 'n = 0', 'n = 0'],
    [/redacted/, 'n = 0', `n = "${REDACTED}"`],
    [/control character/, 'n = 0', 'n = 0  # \rn = 1'],
    [/nesting is unclear/, 'n = i', '    n += i'],
    [/nesting is unclear/, '= i', '+= i\nprint(n)'],
    [/repeats a line/, 'n = 0', 'def total(items):\n    n = 1'],
    [/repeats a line/, 'n = i', 'n = 0\nfor i in items:\n    n += i'],
    [/repeats a line/, '        n = i', '        n += i\n    return n'],
  ])('is refused: %s', (problem, search, replace) => {
    expect(edit(LOOP, search, replace)).toMatch(problem);
  });

  it('is refused when its spaces do not add up to whole tabs', () => {
    const tabbed = LOOP.replaceAll('    ', '\t');
    expect(edit(tabbed, 'n = 0', 'if items:\n  n = 1')).toMatch(/nesting is unclear/);
    expect(edit(tabbed, '\t\tn = i', '    n += i')).toMatch(/nesting is unclear/);
  });

  it("is refused when the file's encoding cannot hold it", () => {
    const file = { ...newSource('a.py', 'a = "é"\n'), encoding: 'latin1' as const };
    expect(applyEdit(file, { search: 'é', replace: '€' }).kind).toBe('failed');
  });

  it('never changes a byte outside its line', () => {
    const line = fc.record({
      indent: fc.constantFrom('', '  ', '    ', '\t', '\t\t'),
      tail: fc.constantFrom('', ' ', '  # é', '\f'),
      ending: fc.constantFrom('\n', '\r\n'),
    });
    const form = fc.record({
      lines: fc.array(line, { minLength: 1, maxLength: 8 }),
      pick: fc.nat(),
      finalNewline: fc.boolean(),
      storage: fc.constantFrom(['', 'utf8'], ['\uFEFF', 'utf8'], ['', 'latin1']),
    });
    const property = fc.property(form, ({ lines, pick, finalNewline, storage }) => {
      const [mark, encoding] = storage;
      const name = `v${pick % lines.length}`;
      const whole = lines.map((l, at) => `${l.indent}v${at} = 0${l.tail}${l.ending}`).join('');
      const text = mark + (finalNewline ? whole : whole.replace(/\r?\n$/, ''));
      const file = decodeSource('a.py', { bytes: Buffer.from(text, encoding), mode: '100755' });
      const tail = lines[pick % lines.length]?.tail;
      const change = { search: `${name} = 0${tail}`, replace: `${name} = 1${tail}` };

      const edited = file && applyEdit(file, change);

      const bytes = Buffer.from(text.replace(`${name} = 0`, `${name} = 1`), encoding);
      expect(edited?.kind === 'applied' && encodeSource(edited.file)).toEqual({
        bytes,
        mode: '100755',
      });
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
