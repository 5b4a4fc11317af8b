import { expect, it } from 'vitest';
import type { Report } from '../../../src/core/records/report.js';
import { render } from '../../../src/report/render.js';
import { runOn } from '../../support/analysis.js';
import { def, gaps, lines } from '../python.js';

const OFFLINE = 'raise OSError(101, "Network is unreachable")';
const SHOP = lines(
  'LIMIT = 3',
  def('total(prices)', 'return sum(prices)'),
  def('checkout(prices)', 'return total(prices)'),
  def('limit()', 'return LIMIT'),
  def('legacy()', 'return 1'),
  def('rates()', 'return open("rates.csv").read()'),
);
const HARMLESS = SHOP.replace('sum(prices)', 'sum(prices, 0)');
const UNRELATED = {
  'shop.py': SHOP,
  'rates.csv': '1\n',
  'tests/test_shop.py': lines(
    'import pytest, shop',
    def('test_total()', 'assert shop.total([1]) == 1'),
    def('test_legacy()', 'assert shop.legacy() == 2'),
    def('test_download()', OFFLINE),
    '@pytest.mark.parametrize("name", ["os", "not_installed"])',
    def('test_cases(name)', '__import__(name)', 'assert shop.total([1]) == 1'),
  ),
  'tests/test_extra.py': lines('import shop, not_installed', def('test_extra()', 'pass')),
};

/** The names of the tests in each reason why the run is incomplete, and how they reach the change. */
function linksIn(report: Report): Record<string, string | undefined> {
  const pairs = gaps(report).flatMap((reason) =>
    [...reason.matchAll(/::(\w+)/g)].map(([, name]) => [name, /too, (.*), so/.exec(reason)?.[1]]),
  );
  return Object.fromEntries(pairs);
}

it('names old failures that reach no changed line with their cause, and passes', async () => {
  const { report } = await runOn('test', {
    baseFiles: UNRELATED,
    headFiles: {
      'shop.py': HARMLESS,
      'tests/test_shop.py':
        UNRELATED['tests/test_shop.py'] + def('test_new()', 'assert shop.total'),
    },
  });
  expect(report).toMatchObject({ status: 'clean', tests: { alreadyFailing: { length: 4 } } });
  for (const format of ['text', 'markdown'] as const) {
    expect(render(report, format)).toMatch(/test\\?_download failed.*`?test-network/s);
  }
});

it('is incomplete for each old failure that reaches the change, or stops short of it', async () => {
  const tests = lines(
    'import pytest, shop',
    '@pytest.fixture',
    def('db()', 'raise KeyError("DB")'),
    def('test_total()', 'assert shop.total([1]) == 1'),
    def('test_runs()', 'assert shop.checkout([1]) == 2'),
    def('test_later()', OFFLINE, 'assert shop.total([1]) == 1'),
    def('test_setup(db)', 'assert shop.total([1]) == 1'),
    def('test_constant()', 'assert shop.limit() > 9, "low"'),
    def('test_data()', 'assert not shop.rates(), "some"'),
    def('test_edited()', 'assert False  # soon'),
    def('test_legacy()', 'assert shop.legacy() == 2'),
  );
  const { report } = await runOn('test', {
    baseFiles: { 'shop.py': SHOP, 'rates.csv': '1\n', 'tests/test_shop.py': tests },
    headFiles: {
      'shop.py': HARMLESS.replace('LIMIT = 3', 'LIMIT = 4'),
      'rates.csv': '2\n',
      'tests/test_shop.py': tests.replace('soon', 'later'),
    },
  });
  expect(linksIn(report)).toEqual({
    test_runs: expect.stringContaining('runs changed lines'),
    test_later: expect.stringContaining('before that test gets to'),
    test_setup: expect.stringContaining('before that test gets to'),
    test_constant: expect.stringContaining('changed value or file'),
    test_data: expect.stringContaining('changed value or file'),
    test_edited: expect.stringContaining('edits that test'),
  });
});

it('is incomplete if the only tests of a changed handler cannot start or get to it', async () => {
  const views = lines(def('orders()', 'return [1]'), 'ROUTES = {"/all": orders}');
  const { report } = await runOn('test', {
    baseFiles: {
      'web/views.py': views,
      'tests/test_pages.py': lines(
        def('test_ok()', 'pass'),
        def('test_request()', OFFLINE, 'assert client.get("/all")'),
        def('test_other()', OFFLINE),
      ),
      'tests/test_views.py': def('test_fixture(client)', 'assert client.everything'),
    },
    headFiles: { 'web/views.py': views.replace('[1]', '[2]') },
  });
  expect(Object.keys(linksIn(report)).sort()).toEqual(['test_fixture', 'test_request']);
});

it('tells them apart without coverage, by a probe', async () => {
  const shop = lines(
    'function total(a) {\n  return a + 0;\n}',
    "const steps = new Map([['pay', total]]);",
    'function legacy() {\n  return 1;\n}',
    'module.exports = { steps, legacy };',
  );
  const { report } = await runOn('test', {
    baseFiles: {
      'package.json': '{"scripts": {"test": "node --test"}}',
      'shop.js': shop,
      'shop.test.js': lines(
        "const test = require('node:test');",
        "const assert = require('node:assert');",
        "const shop = require('./shop');",
        "test('passes', () => {});",
        "test('pays', () => {\n  assert.equal(shop.steps.get('pay')(1), 2);\n});",
        "test('old', () => {\n  assert.equal(shop.legacy(), 2);\n});",
      ),
    },
    headFiles: { 'shop.js': shop.replace('a + 0', 'a') },
  });
  expect(report.tests.alreadyFailing).toHaveLength(2);
  expect(linksIn(report)).toEqual({ pays: expect.stringContaining('runs changed lines') });
});
