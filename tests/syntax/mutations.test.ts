import { describe, expect, it } from 'vitest';
import { splitLines } from '../../src/core/text/lines.js';
import { newSource } from '../../src/core/text/source.js';
import { findMutations } from '../../src/syntax/mutations.js';
import { outline } from '../../src/syntax/outline.js';

/** Each mutated line, after checking that the file still parses with it. */
async function mutate(path, text) {
  const lines = new Set(splitLines(text).map((_, at) => at + 1));
  const mutations = await findMutations(newSource(path, text), lines);
  const results = mutations
    .sort((a, b) => a.line - b.line)
    .map(async ({ at, before, after, line }) => {
      const mutated = text.slice(0, at) + after + text.slice(at + before.length);
      expect((await outline(newSource(path, mutated))).parses).toBe(true);
      return splitLines(mutated)[line - 1].trim();
    });
  return Promise.all(results);
}

const python = (body) => mutate('a.py', `def f(a, b):\n${body.replaceAll(/^/gm, '    ')}\n`);
const script = (body) => mutate('a.ts', `function f(a, b) {\n${body}\n}\n`);

describe('findMutations', () => {
  it.each([
    ['total = a + 1 > b', 'total = a + 1 >= b'],
    ['total = a and b', 'total = a or b'],
    ['total = a * b', 'total = a / b'],
    ['a -= b', 'a += b'],
    ['a.save()', 'pass'],
    ['await a.save()', 'pass'],
    ['a.done = True', 'a.done = False'],
    ['return False', 'return True'],
    ['total = a == b', 'total = a != b'],
    ['if a:\n    b = 1', 'if not a:'],
    ['if not a:\n    b = 1', 'if a:'],
    ['if a is None:\n    b = 1', 'if not (a is None):'],
    ['return a(b)', 'return None'],
    ['total = "é😀" in a and b', 'total = "é😀" in a or b'],
  ])('breaks the Python %j', async (body, expected) => {
    expect(await python(body)).toEqual([expected]);
  });

  it.each([
    ['const c = a <= b;', 'const c = a < b;'],
    ['const c = a && b;', 'const c = a || b;'],
    ['const c = a !== b;', 'const c = a === b;'],
    ['if (a) b = 1;', 'if (!a) b = 1;'],
    ['const c = a ? 1 : 2;', 'const c = !a ? 1 : 2;'],
    ['await a.save();', '{}'],
    ['return a.map(b);', 'return undefined;'],
    ['setTimeout(() => { a = a + b; }, 5 * 1000);', 'setTimeout(() => { a = a - b; }, 5 * 1000);'],
  ])('breaks the TypeScript %j', async (body, expected) => {
    expect(await script(body)).toEqual([expected]);
  });

  it('breaks Go, and gives it no result that its compiler would refuse', async () => {
    const text =
      'package a\nfunc f(a int) int {\n\tif a > 3 {\n\t\treturn g(a)\n\t}\n\treturn a + 1\n}\n';
    expect(await mutate('a.go', text)).toEqual(['if a >= 3 {', 'return a - 1']);
  });

  it('gives the same edits for a file with CRLF', async () => {
    expect(await mutate('a.py', 'def f(a):\r\n    a.save()\r\n    return a > 1\r\n')).toEqual([
      'pass',
      'return a >= 1',
    ]);
  });

  it.each([
    'logger.info("%d", a + 1)',
    'logging.getLogger(__name__).warning(a > b)',
    'print(a - b)',
    'raise ValueError(a + b)',
    'assert a > b',
    'text = f"{a + 1}"',
    'text = "total: " + a',
    'time.sleep(a * 2)',
    'a.close()',
    'if a > 100:\n    log.warning("large")',
    'if settings.DEBUG and a:\n    b = 1',
    'if a > b:  # pragma: no cover\n    c = 1',
    'c = a > b  # pragma: no mutate',
    'c: list[a | b] = []',
    'return None',
  ])('leaves the Python %j alone', async (body) => {
    expect(await python(body)).toEqual([]);
  });

  it.each([
    'console.log(a + 1);',
    'this.logger.debug(a > b);',
    'throw new RangeError(a + b);',
    'const c: Array<Map<string, number>> = [];',
    "if (process.env.NODE_ENV !== 'production') a = 1;",
    '// Stryker disable next-line\nconst c = a > b;',
  ])('leaves the TypeScript %j alone', async (body) => {
    expect(await script(body)).toEqual([]);
  });

  it('leaves out code outside functions, and functions that only describe an object', async () => {
    const text =
      'LIMIT = 60 * 60\nclass A:\n    def __repr__(self):\n        return self.a + self.b\n';
    expect(await mutate('a.py', text)).toEqual([]);
  });

  it.each([
    ['if a > b:\n    b = a', 'if not (a > b):'],
    ['if a < 0:\n    a = -a', 'if not (a < 0):'],
    ['if a > 100:\n    a = 100', 'if not (a > 100):'],
    ['if a > 100:\n    a = 0', 'if a >= 100:'],
    ['if a > b:\n    total = a', 'if a >= b:'],
  ])('moves no boundary at which both branches agree: %j', async (body, expected) => {
    expect(await python(body)).toEqual([expected]);
  });

  it('moves no boundary of a maximum or a sort order', async () => {
    expect(await python('c = a if a > b else b')).toEqual([]);
    expect(await script('const c = a < b ? -1 : 1;')).toEqual(['const c = !(a < b) ? -1 : 1;']);
  });
});
