import { describe, expect, it } from 'vitest';
import type { CallSeed } from '../../../../src/core/records/variants.js';
import { newSource } from '../../../../src/core/text/source.js';
import {
  readCalls,
  withValueRecording,
} from '../../../../src/toolchains/node/variants/read-calls.js';
import { writeRequest } from '../../../../src/toolchains/node/variants/write-request.js';

const codeOf = ({ statements }: CallSeed) => statements.map(({ text }) => text).join(' ');

async function seedsIn(text: string, rows: (string | null)[][] = [], path = 'a.test.ts') {
  const recorded = rows.map((values) => ({ kind: 'values', path, site: 0, values }) as const);
  return readCalls(newSource(path, text), recorded);
}

async function callsIn(...given: Parameters<typeof seedsIn>) {
  return (await seedsIn(...given)).map(codeOf);
}

describe('a seed', () => {
  it.for([
    ['expect(f(1)).toBe(2)', 'f(1)'],
    ['expect(() => { f(1) }).toThrow()', 'f(1)'],
    ['await expect(f(1)).rejects.toThrow()', 'await f(1)'],
    ['assert.deepEqual(f(1).items[0].name, 2)', 'f(1)'],
    ["st['throws'](function () { f(1); })", 'f(1)'],
    ['f(1).should.equal(2)', 'f(1)'],
    ['f(1)', 'f(1)'],
    [
      'f(1, (error, found) => t.equal(found, 2))',
      'await new Promise((resolve) => f(1, (...results) => resolve(results)))',
    ],
    ['return f(1).then((found) => t.equal(found, 2)).catch(t.fail)', 'await f(1)'],
    ['const n = 1; const got = f(n, { n }); t.ok(got.length > 0)', 'f(1, { n: 1 })'],
  ])('is the call in %s', async ([body, call]) => {
    expect(await callsIn(`test('a', async (t) => { ${body} })`)).toEqual([call]);
  });

  it('keeps the statements that its value depends on, and no others', async () => {
    const calls = await callsIn(`test('a', () => {
      const other = g();
      const cart = new Cart();
      cart.add('tea');
      expect(cart.remove('milk')).toBe(false);
      expect(cart.has('tea')).toBe(true);
      expect(cart.total()).toBe(2);
    })`);

    expect(calls.at(-1)).toBe(
      "const cart = new Cart(); cart.add('tea'); cart.remove('milk'); cart.total()",
    );
  });

  it("is made of an assertion at the top level of tap's file", async () => {
    const [seed] = await seedsIn(
      "const t = require('tap')\nconst list = [1]\nt.equal(f(list), 1)\nlist.pop()",
    );

    expect([seed && codeOf(seed), seed?.surroundings?.testFunction]).toEqual(['f([1])', 't.test']);
  });

  it('has only the last value of a variable', async () => {
    const calls = await callsIn(`test('a', () => {
      let url;
      url = parse('a');
      expect(url).toBe(1);
      url = parse('b');
      expect(url).toBe(2);
    })`);

    expect(calls).toEqual(["let url; url = parse('a'); url", "let url; url = parse('b'); url"]);
  });

  it('leaves what a hook uses outside its test, with the imports that it needs', async () => {
    const [seed] = await seedsIn(`import { build, newName, size } from './a';
      describe('a', () => {
        let app;
        const limit = 3;
        beforeEach(() => { app = build(); });
        it('b', () => { expect(size(app, limit)).toBe(1); });
      });`);

    expect(seed && codeOf(seed)).toBe('size(app, 3)');
    expect(seed?.surroundings?.levels.map((it) => it.statements.map(({ text }) => text))).toEqual([
      ["import { build } from './a';", "import { size } from './a';"],
      ['let app;', 'beforeEach(() => { app = build(); });'],
    ]);
  });

  it('is not made of a call that is meant to break its types, or that needs a callback', async () => {
    const calls = await callsIn(`test('a', (done) => {
      // @ts-expect-error
      expect(f('1')).toBe(1);
      events.on('end', (found) => { expect(f(found)).toBe(1); done(); });
    })`);

    expect(calls).toEqual([]);
  });
});

describe('a table', () => {
  const table = `for (const row of ROWS) {
    test(\`adds \${row.name}\`, () => {
      expect(add(...(row.input as number[]), row.options)).toBe(row.sum)
    })
  }`;

  it('reports its values with no line moved', async () => {
    const { text } = await withValueRecording(newSource('a.test.ts', table));

    expect(text.split('\n')).toHaveLength(5);
    expect(text).toContain(
      "record('a.test.ts', 0, [() => (row.input as number[]), () => row.options]), expect(",
    );
  });

  it('gives a seed for each row that literals can give', async () => {
    const rows = [
      ['[1, 2]', '{ exact: true }'],
      ['[3]', 'undefined'],
      ['[4]', null],
    ];

    expect(await callsIn(table, rows)).toEqual(['add(1, 2, { exact: true })', 'add(3)']);
  });
});

it.for([
  [
    "request(app).post('/a?b=1').set('Key', 'k').auth('u', 'p').send({ n: 1 }).expect(201, done)",
    "request(app).post('/a?b=1').set({ Key: 'k' }).auth('u', 'p').send({ n: 1 })",
  ],
  [
    "app.inject({ url: '/a', query: { b: 1 } }, (error, response) => {})",
    "app.inject({ method: 'GET', url: '/a?b=1' })",
  ],
  [
    "await app.request('/a', { method: 'PUT', headers: login(), body: JSON.stringify([1]) }, env)",
    "app.request('/a', { method: 'PUT', headers: { ...login(), 'Content-Type': 'application/json' }, body: JSON.stringify([1]) }, env)",
  ],
  [
    "await GET(new Request('http://localhost/a'), context)",
    "GET(new Request('http://localhost/a'), context)",
  ],
])('reads the request in %s', async ([written, rewritten]) => {
  const [seed] = await seedsIn(`it('a', async (done) => { ${written}; })`);

  expect(seed?.request && writeRequest(seed.request)).toBe(rewritten);
});
