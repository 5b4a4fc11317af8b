import { expect, it } from 'vitest';
import { provenOf, reviewEdits, testOf } from './application.js';

const LIBRARY = `exports.sorted = (numbers) => (globalThis.isOff ? [] : [...numbers].sort((a, b) => a - b));

exports.digits = function (number) {
  let count = 1;
  for (let rest = number; rest >= 10; rest = Math.floor(rest / 10)) count += 1;
  return count;
};

async function write(name) {
  if (!name) throw new Error('A name is needed.');
}

exports.save = async function (name) {
  await write(name);
  return 'saved';
};
`;

const LIBRARIES = [
  {
    name: 'node:test',
    manifest: { scripts: { test: 'node --test' } },
    header: "const { test } = require('node:test');\nconst assert = require('node:assert');",
    check: 'assert.deepStrictEqual',
  },
  {
    name: 'tape',
    manifest: { scripts: { test: 'tape test/*.js' }, devDependencies: { tape: '5.9.0' } },
    header: "const test = require('tape');",
    check: 't.deepEqual',
  },
];

it.for(LIBRARIES)('finds a hang, a lost await and a changed argument under $name', async (row) => {
  const files = {
    'package.json': JSON.stringify(row.manifest),
    'index.js': LIBRARY,
    'test/index.test.js': `${row.header}
const { digits, save, sorted } = require('..');

test('can be turned off', async (t) => {
  globalThis.isOff = true;
  ${row.check}(sorted([1]), []);
  delete globalThis.isOff;
});

test('works', async (t) => {
  [[12, 2], [100, 3]].forEach(([number, count]) => ${row.check}(digits(number), count));
  ${row.check}(sorted([3, 1, 2]), [1, 2, 3]);
  ${row.check}(await save('a'), 'saved');
});
`,
  };
  const report = await reviewEdits(files, {
    'index.js': [
      ['[...numbers].sort', 'numbers.sort'],
      ['rest >= 10', 'rest >= 10 || rest < 0'],
      ['await write', 'write'],
    ],
  });

  expect(provenOf(report)).toEqual([
    "high logic `await save('')` used to raise Error, and now leaves a rejection unhandled",
    expect.stringMatching(/^high logic `digits\(-\d+\)` used to return, and now hangs/),
  ]);
  expect(testOf(report, 'hang')).toContain('runInNewContext');
  expect(report.behaviourChanges).toContainEqual(
    expect.objectContaining({
      call: 'sorted([3, 1, 2])',
      before: 'leaves [3, 1, 2] unchanged',
      after: 'leaves [3, 1, 2] as [1, 2, 3]',
    }),
  );
});

it("varies the requests of Fastify's inject, with the hooks of their test", async () => {
  const files = {
    'package.json': JSON.stringify({
      type: 'module',
      scripts: { test: 'node --test' },
      dependencies: { fastify: '5.6.1' },
    }),
    'src/app.js': `import Fastify from 'fastify';
import { search } from './search.js';

export function build() {
  return Fastify().register(search, { prefix: '/api' });
}
`,
    'src/search.js': `export async function search(app) {
  app.get('/search', async (request) => {
    const words = String(request.query.q ?? '').split(' ');
    return { words };
  });
}
`,
    'test/app.test.js': `import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { build } from '../src/app.js';

describe('search', () => {
  let app;
  beforeEach(() => {
    app = build();
  });
  afterEach(() => app.close());

  it('splits the words', async () => {
    const response = await app.inject({ url: '/api/search', query: { q: 'a b' } });
    assert.deepEqual(response.json().words, ['a', 'b']);
  });
});
`,
  };
  const report = await reviewEdits(files, {
    'src/search.js': [["String(request.query.q ?? '')", 'request.query.q']],
  });

  expect(provenOf(report)).toEqual([
    'high logic `GET /api/search` used to answer 200, and now answers 500',
  ]);
  expect(
    testOf(report, 'crash'),
  ).toBe(`import { afterEach, beforeEach, describe, it } from 'node:test';
import { build } from '../src/app.js';
import assert from 'node:assert';

describe('with its set-up', function () {
  let app;
  beforeEach(() => {
    app = build();
  });
  afterEach(() => app.close());

  it('GET /api/search does not crash', async () => {
    const response = await app.inject({ method: 'GET', url: '/api/search' });
    assert.strictEqual(response.statusCode, 200);
  });
});
`);
});
