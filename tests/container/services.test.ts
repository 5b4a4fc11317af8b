import { expect, it } from 'vitest';
import { NOTHING } from '../support/analysis.js';
import { runActionInContainer } from '../support/container.js';
import { startGitHub } from '../support/github/server.js';
import { modelInputs, runJob } from '../support/job.js';
import { startModelServer } from '../support/model-server.js';

/** Only this workflow says that the application needs a database. */
const WORKFLOW = `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.13
    services:
      db:
        image: postgres:16
        env:
          POSTGRES_USER: shop
          POSTGRES_PASSWORD: shop
          POSTGRES_DB: orders
    env:
      DATABASE_URL: postgresql://shop:shop@db:5432/orders
    steps:
      - uses: actions/checkout@v4
      - run: pip install -r requirements.txt
      - run: psql "$DATABASE_URL" -f schema.sql
      - run: pytest
`;

const ORDERS = `import os

import psycopg


def query(sql, *values):
    with psycopg.connect(os.environ["DATABASE_URL"]) as connection:
        return connection.execute(sql, values).fetchone()[0]


def place(customer, cents):
    return query("INSERT INTO orders VALUES (DEFAULT, %s, %s) RETURNING id", customer, cents)


def spent_by(customer):
    return query("SELECT coalesce(sum(cents), 0) FROM orders WHERE customer = %s", customer)
`;

/** They leave their rows behind, so they pass again only if the database is reset. */
const TESTS = `import orders


def test_adds_up_orders():
    assert [orders.place("ann", 300), orders.place("ann", 200)] == [1, 2]
    assert orders.spent_by("ann") == 500


def test_new_customer_has_spent_nothing():
    assert orders.spent_by("bob") == 0
`;

const APPLICATION = {
  '.github/workflows/ci.yml': WORKFLOW,
  'requirements.txt': 'psycopg[binary]\npytest\n',
  'schema.sql': 'CREATE TABLE orders (id serial, customer text, cents integer);\n',
  'orders.py': ORDERS,
  'tests/test_orders.py': TESTS,
};

it('proves and fixes a bug in a query, with the PostgreSQL that the workflow names', async () => {
  const wanted = ORDERS.replace('customer = %s', 'customer ILIKE %s');
  // The sum of no rows is NULL.
  const broken = wanted.replace('coalesce(sum(cents), 0)', 'sum(cents)');
  const github = await startGitHub({ base: APPLICATION, head: { 'orders.py': broken } });
  const edits = [{ search: 'sum(cents)', replace: 'coalesce(sum(cents), 0)' }];
  const model = await startModelServer({ '*': NOTHING, fix: { cause: 'No rows.', edits } });
  const reviewed = github.headSha();

  const job = await runJob(runActionInContainer, github, { inputs: modelInputs(model) });

  expect(job.exitCode, job.output).toBe(0);
  expect(job.output).toContain('PostgreSQL 16.');
  expect(github.inlineComments()).toMatchObject([
    { path: 'orders.py', line: 16, body: expect.stringContaining('has_spent_nothing') },
  ]);
  const pushed = github.headSha();
  expect(await github.git('rev-parse', `${pushed}~1`)).toBe(reviewed);
  expect(await github.git('show', `${pushed}:orders.py`)).toBe(wanted.trimEnd());
  expect(JSON.parse(await job.readOutputFile('report-json'))).toMatchObject({
    tests: { passed: 1, failed: 1, sandboxed: true },
    findings: [{ evidence: { kind: 'proven' } }],
  });
});
