import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { screenClaim } from '../../../src/review/claims/screen-claim.js';
import { sampleFinding } from '../../support/report.js';

const FILES = {
  'a.py': `from text import slugify, other as alias
LIMIT = 3


async def save(title, flag):
    if flag:
        note = slugify(title)
    await store.put(note, LIMIT)
    store.flush()
    return other(os.sep)
`,
  'a.cjs': "const { slugify } = require('./text');\nmodule.exports = (it) => slugify(it);\n",
  'a.js': `import { slugify } from './text.js';
let cache;

function save(title) {
  return slugify(title.trim(), cache.size);
}
`,
};

function screened(
  path: keyof typeof FILES,
  line: number,
  message: string,
  failure = '`save("")` raises.',
) {
  const evidence = { kind: 'reviewed', quote: '', failure } as const;
  const finding = sampleFinding({ path, line, endLine: line, title: message, message, evidence });
  return screenClaim({ finding, file: { path, head: newSource(path, FILES[path]), hunks: [] } });
}

it.each([
  ['a.py', 7, '`slugify` is not defined'],
  ['a.py', 7, 'Undefined name slugify'],
  ['a.py', 7, "'slugify()' is never imported, so this raises NameError"],
  ['a.py', 8, 'LIMIT is undefined'],
  ['a.py', 7, '`title` is not defined'],
  ['a.py', 5, 'Unused parameter `flag`'],
  ['a.py', 1, '`slugify` is never used.'],
  ['a.py', 8, '`put()` is not awaited'],
  ['a.py', 8, 'Syntax error in the call'],
  ['a.js', 5, 'Missing import of `slugify`'],
  ['a.js', 5, 'Call to undefined `slugify`'],
  ['a.js', 5, '`slugify` is called but never imported'],
  ['a.cjs', 2, "`slugify` isn't defined"],
] as const)('drops a claim that the syntax tree refutes: %s:%d %s', async (path, line, message) => {
  expect(await screened(path, line, message)).toMatch(/^The code contradicts it/);
});

it.each([
  ['a.py', 10, '`os` is not imported'],
  ['a.py', 10, '`other` is not defined'],
  ['a.py', 8, '`note` is not defined'],
  ['a.py', 8, '`store.LIMIT` is not defined'],
  ['a.py', 1, '`alias` is never used.'],
  ['a.py', 9, '`flush()` is not awaited'],
  ['a.py', 8, 'Syntax error in the SQL that this builds'],
  ['a.js', 5, '`title` is undefined'],
  ['a.js', 5, '`cache` is undefined'],
  ['a.js', 5, 'Goods are counted twice'],
  ['a.js', 5, 'Good signatures are rejected'],
  ['a.js', 5, 'Great-circle distance is in degrees'],
  ['a.js', 5, '`slugify` is not defined in text.js'],
  ['a.js', 5, 'SyntaxError: await outside an async function'],
] as const)(
  'leaves a claim that it cannot refute to the judge: %s:%d %s',
  async (path, line, message) => {
    expect(await screened(path, line, message)).toBeUndefined();
  },
);

it.each([
  ['Great use of async here', '`save` is fine.'],
  ['The function is clear', 'None.'],
  ['Consider adding validation', 'This could lead to unexpected issues in some cases.'],
])('drops praise and vague cautions: %s', async (message, failure) => {
  expect(await screened('a.py', 7, message, failure)).toBeDefined();
});

it('keeps a hedged claim that names its input', async () => {
  expect(
    await screened('a.py', 7, 'This may fail', 'An empty title could cause errors in slugify.'),
  ).toBeUndefined();
});

it.each(['It works for one title, but raises for two.', 'No failure is reported when it raises.'])(
  'keeps a real failure that starts like "no failure": %s',
  async (failure) => {
    expect(await screened('a.py', 7, 'Wrong result', failure)).toBeUndefined();
  },
);
