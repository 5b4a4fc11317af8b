import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { findCallerNames } from '../../../src/prove/reuse/caller-names.js';
import { partsOf } from '../../../src/prove/reuse/file-parts.js';

const PYTHON = `import math

NOTE = """a

b"""


def fee(total):
    """Never negative."""
    if total:
        total += 1
    return total


class Cart:
    def size(self):
        return 1
`;
const SCRIPT = `app.use(function (req, res, next) {
  check(req);
});
app.get('/a', (req, res) => {
  res.send(\`a
\`);
});
`;

async function changedParts(path, before, after) {
  const file = { path, base: newSource(path, before), head: newSource(path, after), hunks: [] };
  const parts = (await partsOf(file)).filter(({ isChanged }) => isChanged);
  return parts.map(({ name, isNewName }) => `${isNewName ? '+' : ''}${name}`);
}

it.each([
  ['a comment', '    if total:', '    # Why.\n\n    if total:  # More.', []],
  ['line endings', /\n/g, '\r\n', []],
  ['a directive', 'return 1', 'return 1  # type: ignore', ['Cart.size']],
  ['a docstring', 'Never', 'Seldom', ['fee']],
  ['indentation', '    return total', '        return total', ['fee']],
  ['a decorator', 'def fee', '@cache\ndef fee', ['fee']],
  ['an import', 'import math', 'import cmath as math', ['']],
  ['a blank line in a string', 'a\n\nb', 'a\nb', ['']],
  ['a new function', 'class Cart', 'def tax():\n    return 0\n\n\nclass Cart', ['+tax']],
  ['one that hides an import', 'class Cart', 'def math():\n    pass\n\n\nclass Cart', ['', 'math']],
  [
    'a new method',
    'return 1\n',
    'return 1\n\n    def __len__(self):\n        return 0\n',
    ['', 'Cart.__len__'],
  ],
  ['a removed function', /def fee.*total\n/s, '', ['']],
  ['a syntax error', 'if total:', 'if (total:', ['']],
])('tells which parts of Python change with %s', async (_, before, after, expected) => {
  const edited = PYTHON.replace(before, after);

  expect(edited).not.toBe(PYTHON);
  expect(await changedParts('shop.py', PYTHON, edited)).toEqual(expected);
});

it('counts the order of handlers, and white space in a template', async () => {
  const [guard, route] = SCRIPT.split(/(?=app\.get)/);

  expect(await changedParts('app.js', SCRIPT, `/* Routes.\n*/\n${SCRIPT}`)).toEqual([]);
  expect(await changedParts('app.js', SCRIPT, route + guard)).toEqual(['']);
  expect(await changedParts('app.js', `app.use(a);\n${route}`, `${route}app.use(a);\n`)).toEqual([
    '',
  ]);
  expect(await changedParts('app.js', SCRIPT, SCRIPT.replace('`a', '`a '))).toEqual([
    "app.get('/a')",
  ]);
});

it('follows a function through its callers, a table and a constructor', async () => {
  const text = `def helper(): ...
def middle(): helper()
TABLE = {
    "a": middle,
}
class Cart:
    def __init__(self): self.run = TABLE["a"]
    def size(self): return 1
def unrelated(): ...
`;
  const parts = await partsOf({ path: 'shop.py', head: newSource('shop.py', text), hunks: [] });

  const names = await findCallerNames(parts.find(({ name }) => name === 'helper'));

  expect([...names]).toEqual(['helper', 'middle', 'TABLE', 'Cart', 'size']);
});
