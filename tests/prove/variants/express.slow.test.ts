import { expect, it } from 'vitest';
import { provenOf, reviewEdits, testOf } from './application.js';

const SHOP = {
  'package.json': JSON.stringify({
    scripts: { test: 'mocha' },
    dependencies: { express: '5.1.0' },
    devDependencies: { mocha: '11.7.5', supertest: '7.1.4' },
  }),
  'src/app.js': `const express = require('express');
const { requireAdmin, requireUser } = require('./auth');
const admin = require('./routes/admin');
const orders = require('./routes/orders');

const app = express();
app.use(express.json());
app.use('/orders', requireUser, orders);
app.use('/admin', requireUser, admin);
app.get('/health', (req, res) => res.json({ ok: true }));

module.exports = app;
`,
  'src/auth.js': `const USERS = { 'ann-token': { name: 'ann' }, 'root-token': { name: 'root', isAdmin: true } };

exports.requireUser = function (req, res, next) {
  req.user = USERS[(req.get('Authorization') || '').replace('Bearer ', '')];
  if (!req.user) return res.status(401).json({ error: 'Log in.' });
  next();
};

exports.requireAdmin = function (req, res, next) {
  if (!req.user.isAdmin) return res.status(403).json({ error: 'Admins only.' });
  next();
};
`,
  'src/cart.js': `function total(items) {
  return items.reduce((sum, item) => sum + item.price * item.quantity, 0);
}

function label(name, options) {
  options = options || {};
  return options.loud ? name.toUpperCase() : name;
}

module.exports = { label, total };
`,
  'src/routes/admin.js': `const router = require('express').Router();
const { requireAdmin } = require('../auth');

router.use(requireAdmin);

router.get('/report', (req, res) => {
  res.json({ orders: 2 });
});

module.exports = router;
`,
  'src/routes/orders.js': `const router = require('express').Router();

const orders = [];

router.post('/', (req, res) => {
  const { item, note } = req.body || {};
  if (typeof item !== 'string') return res.status(400).json({ error: 'Name an item.' });
  orders.push({ item, note: String(note || '') });
  res.status(201).json({ id: orders.length });
});

router.get('/:id', (req, res) => {
  const order = orders[req.params.id - 1];
  if (!order) return res.status(404).end();
  res.json(order);
});

module.exports = router;
`,
  'test/app.test.js': `const assert = require('node:assert');
const request = require('supertest');
const app = require('../src/app');

const asAnn = { Authorization: 'Bearer ann-token' };

describe('orders', function () {
  it('takes an order', function (done) {
    request(app).post('/orders').set(asAnn).send({ item: 'tea', note: 'hot' }).expect(201, done);
  });

  it('shows an order', async () => {
    const made = await request(app).post('/orders').set(asAnn).send({ item: 'tea', note: 'x' });
    const shown = await request(app).get(\`/orders/\${made.body.id}\`).set(asAnn);
    assert.strictEqual(shown.body.item, 'tea');
  });
});

it('gives an admin the report', () =>
  request(app).get('/admin/report').set('Authorization', 'Bearer root-token').expect(200));
`,
  'test/cart.test.js': `const assert = require('node:assert');
const { label, total } = require('../src/cart');

it('adds up', () => {
  const items = [{ price: 2, quantity: 3 }, { price: 1, quantity: 1 }];
  assert.strictEqual(total(items), 7);
});

it('shouts', () => assert.strictEqual(label('tea', { loud: true }), 'TEA'));
`,
};

it('proves crashes of calls and of requests, in tests that Mocha runs', async () => {
  const report = await reviewEdits(SHOP, {
    'src/cart.js': [
      [
        'reduce((sum, item) => sum + item.price * item.quantity, 0)',
        'map((item) => item.price * item.quantity).reduce((a, b) => a + b)',
      ],
      ['  options = options || {};\n', ''],
    ],
    'src/routes/orders.js': [
      ["String(note || '')", 'note.trim()'],
      [
        'module.exports',
        "router.delete('/:id', (req, res) => {\n  res.json({ item: orders[req.params.id - 1].item });\n});\n\nmodule.exports",
      ],
    ],
  });

  expect(provenOf(report)).toEqual([
    'high logic The new route `DELETE /orders/{id}` answers 500',
    'high logic `POST /orders` used to answer 201, and now answers 500',
    "high logic `label('tea')` used to return, and now raises TypeError",
    'high logic `total([])` used to return, and now raises TypeError',
  ]);
  expect(report.findings.find(({ title }) => title.includes('total'))).toMatchObject({
    path: 'src/cart.js',
    line: 2,
    evidence: {
      testPath: 'test/cart-total.test.js',
      test: `const { label, total } = require('../src/cart');

it('total does not crash', () => {
  total([]);
});
`,
    },
  });
});

it('proves that routes have lost their checks of the caller', async () => {
  const report = await reviewEdits(SHOP, {
    'src/app.js': [["'/orders', requireUser,", "'/orders',"]],
    'src/routes/admin.js': [['router.use(requireAdmin);\n', '']],
  });

  expect(provenOf(report)).toEqual([
    'high security `GET /admin/report` now serves a caller that it used to refuse',
    expect.stringMatching(/^high security `\w+ \/orders.*` now serves a caller/),
  ]);
  expect(testOf(report, 'access')).toMatch(/assert\.strictEqual\(response\.status, 40[13]\);/);
});

it('finds nothing in a refactoring, or in an error that is thrown on purpose', async () => {
  const report = await reviewEdits(SHOP, {
    'src/cart.js': [
      [
        '  return items.reduce((sum, item) => sum + item.price * item.quantity, 0);',
        '  let sum = 0;\n  for (const { price, quantity } of items) sum += price * quantity;\n  return sum;',
      ],
      ['  options = ', "  if (!name) throw new TypeError('name is not a function');\n  options = "],
    ],
  });

  expect(provenOf(report)).toEqual([]);
  expect(report.behaviourChanges).toMatchObject([
    { function: 'label', after: 'raises TypeError: name is not a function' },
  ]);
  expect(report.comparison).toMatchObject({ functions: 2, unreached: [], inconclusive: [] });
});

it("proves that one user can read another's note, in tests that sign up and use fetch", async () => {
  const files = {
    'package.json': JSON.stringify({
      scripts: { test: 'node --test' },
      dependencies: { express: '5.1.0' },
    }),
    'app.js': `const express = require('express');

const notes = [];
const app = express().use(express.json());
const users = [];
const userOf = (req) => users.find((name) => req.get('Authorization') === \`key-\${name}\`);

app.post('/signup', (req, res) => {
  users.push(req.body?.name);
  res.json({ token: \`key-\${req.body?.name}\` });
});

app.post('/notes', (req, res) => res.json({ id: notes.push({ owner: userOf(req) }) }));

app.get('/notes/:id', (req, res) => {
  const note = notes[req.params.id - 1];
  if (!userOf(req)) return res.status(401).end();
  if (!note || note.owner !== userOf(req)) return res.status(404).end();
  res.json({ isFound: true });
});

module.exports = app;
`,
    'test/app.test.js': `const assert = require('node:assert');
const { after, before, test } = require('node:test');
const app = require('../app');

let server;
let origin;
before(() => {
  server = app.listen(0);
  origin = \`http://127.0.0.1:\${server.address().port}\`;
});
after(() => server.close());

async function signUp(name) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(origin + '/signup', { method: 'POST', headers, body: JSON.stringify({ name }) });
  return (await response.json()).token;
}

test('shows a note', async () => {
  const token = await signUp('ann');
  const made = await fetch(origin + '/notes', { method: 'POST', headers: { Authorization: token } });
  const { id } = await made.json();
  const shown = await fetch(\`\${origin}/notes/\${id}\`, { headers: { Authorization: token } });
  assert.strictEqual(shown.status, 200);
});
`,
  };
  const report = await reviewEdits(files, { 'app.js': [[' || note.owner !== userOf(req)', '']] });

  expect(provenOf(report)).toEqual([
    'high security `GET /notes/{id}` now serves a caller that it used to refuse',
  ]);
  expect(testOf(report, 'access')).toContain("token = await signUp('ann2');");
});
