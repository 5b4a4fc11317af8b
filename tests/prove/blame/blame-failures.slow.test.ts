import { expect, it } from 'vitest';
import { runOn } from '../../support/analysis.js';
import { blamed, def, gaps, lines } from '../python.js';

it('puts each cause on its own changed line, among harmless edits', async () => {
  const shop = (net: string, tax: string, ...guard: string[]) =>
    lines(
      def('tax(amount)', `return ${tax}`),
      def('total(amount)', `net = ${net}`, 'assert net', 'return net + tax(net)'),
      def('withdraw(amount)', ...guard, 'return amount'),
      def('rate()', 'return int(open("limits.txt").read())'),
    );
  const tests = lines(
    'import pytest, shop',
    def('test_total()', 'assert shop.total(100) == 110'),
    def('test_tax()', 'assert shop.tax(50) == 5'),
    def('test_guard()', 'with pytest.raises(ValueError):', '    shop.withdraw(-1)'),
    def('test_rate()', 'assert shop.rate() == 3'),
  );
  const { report } = await runOn('test', {
    baseFiles: {
      'shop.py': shop('amount', 'amount // 10', 'if amount < 0:', '    raise ValueError'),
      'limits.txt': '3\n',
      'tests/test_shop.py': tests,
    },
    headFiles: {
      'shop.py': shop('int(amount)', 'amount // 5'),
      'limits.txt': '4\n',
      'tests/test_shop.py': tests + def('test_new_tax()', 'assert shop.tax(10) == 1'),
    },
  });

  expect(blamed(report)).toEqual({
    'shop.py:2': ['test_new_tax', 'test_tax', 'test_total'],
    'shop.py:10': ['test_guard'],
    'limits.txt:1': ['test_rate'],
  });
  expect(report.status).toBe('findings');
  expect(report.findings.find(({ line }) => line === 2)).toMatchObject({
    rule: 'test/regression',
    title: 'Breaks `test_total` and 2 other tests',
    message: expect.stringMatching(/^`test_total` passes without this change, and now fails with/),
  });
});

it('finds the cause among hunks that only load together, and includes a new test that it breaks', async () => {
  const steps = ['size = len(text)', '', 'result = clamp(size)', '', 'return result'];
  const wrapped = steps.map((step) => step && `    ${step}`);
  const tests = lines(
    'import app',
    def('test_run()', 'assert app.run("abc") == 3'),
    def('test_clamp()', 'assert app.clamp(3) == 3'),
  );
  const { report } = await runOn('test', {
    baseFiles: {
      'app.py': lines(
        'from math import floor',
        '',
        def('run(text)', ...steps),
        def('clamp(n)', 'return floor(n)'),
      ),
      'tests/test_app.py': tests,
    },
    headFiles: {
      'app.py': lines(
        '',
        def('run(text)', 'try:', ...wrapped, 'except TypeError:', '    return 0'),
        def('clamp(n)', 'if n < 9:', '    return 9', 'return int(n)'),
      ),
      'tests/test_app.py': tests + def('test_most()', 'assert app.run("a") + app.clamp(20) == 10'),
    },
  });

  expect(blamed(report)).toEqual({ 'app.py:13': ['test_clamp', 'test_most', 'test_run'] });
  expect(report.findings[0]?.endLine).toBe(14);
});

it('blames a deleted module, an edited test and a doctest, and not the hunk beside them', async () => {
  const half = (result: string) => def('half(n)', '"""', '>>> half(4)', '2', '"""', result);
  const size = (expected: number) =>
    lines('import size', def('test_size()', `assert size.size() == ${expected}`));
  const { report } = await runOn('test', {
    baseFiles: {
      'pytest.ini': lines('[pytest]', 'addopts = --doctest-modules --ignore=cart.py'),
      'rates.py': 'VAT = 20\n',
      'cart.py': lines('"""The cart."""', 'from rates import VAT'),
      'half.py': half('return n // 2'),
      'size.py': def('size()', 'return 1'),
      'tests/test_cart.py': lines('import cart', def('test_vat()', 'assert cart.VAT')),
      'tests/test_cart_too.py': lines('import cart', def('test_cart()', 'assert cart')),
      'tests/test_size.py': size(1),
    },
    headFiles: {
      'rates.py': null,
      'half.py': half('return n // 4'),
      'size.py': def('size()', 'return 0 + 1'),
      'tests/test_size.py': size(2),
    },
  });

  expect(blamed(report)).toEqual({
    'cart.py:2': ['tests/test_cart.py', 'tests/test_cart_too.py'],
    'half.py:6': ['half.half'],
    'tests/test_size.py:3': ['test_size'],
  });
  expect(report.findings[0]?.message).toContain('removes or renames `rates.py`');
  expect(report.findings[0]?.title).toBe('Breaks `tests/test_cart.py` and 1 other test file');
});

it('finds the line that pollutes a later test, which passes alone', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'basket.py': lines('ITEMS = []', def('add(item)', 'return ITEMS + [item]')),
      'a.py': def('one()', 'return 1'),
      'tests/test_basket.py': lines(
        'import a, basket',
        def('test_add()', 'assert basket.add(a.one()) == [1]'),
        def('test_empty()', 'assert len(basket.ITEMS) == a.one() - 1'),
      ),
    },
    headFiles: {
      'basket.py': lines('ITEMS = []', def('add(item)', 'return ITEMS.append(item) or ITEMS')),
      'a.py': def('one()', 'return 2 - 1'),
    },
  });

  expect(blamed(report)).toEqual({ 'basket.py:3': ['test_empty'] });
  expect(report.findings[0]?.message).toContain('only in the whole suite');
});

it('proves a hang and a crash', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'spin.py': def('wait()', 'while False: pass', 'return 1'),
      'stop.py': lines('import os', def('leave()', 'return 1')),
      'tests/test_ends.py': lines(
        'import spin, stop',
        def('test_wait()', 'assert spin.wait()'),
        def('test_leave()', 'assert stop.leave()'),
      ),
    },
    headFiles: {
      'spin.py': def('wait()', 'while True: pass', 'return 1'),
      'stop.py': lines('import os', def('leave()', 'os._exit(3)')),
    },
    settings: { 'max-test-seconds': 0.4 },
  });

  expect(blamed(report)).toEqual({ 'spin.py:2': ['test_wait'], 'stop.py:3': ['test_leave'] });
  expect(report.findings.map(({ message }) => message)).toEqual([
    '`test_wait` passes without this change, and now does not finish within the time limit.',
    '`test_leave` passes without this change, and now ends the Python process.',
  ]);
  expect(gaps(report)).toEqual([expect.stringContaining('any tests after it did not run')]);
});

it('blames the line that keeps conftest.py from loading', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'app.py': lines('A = 1', 'B = 2', 'C = 3'),
      'tests/conftest.py': 'import app\n',
      'tests/test_app.py': def('test_starts()', 'assert True'),
    },
    headFiles: { 'app.py': lines('A = 10', 'B = 2', 'C = missing') },
  });

  expect(report.status).toBe('findings');
  expect(report.findings).toMatchObject([
    { path: 'app.py', line: 3, title: 'Stops the test suite from starting' },
  ]);
});

it('with no base, blames the named files only for failures that lead to them', async () => {
  const { report } = await runOn('test', {
    baseFiles: {
      'named.py': lines(def('double(n)', 'return n * 3'), def('same(n)', 'return n')),
      'other.py': def('invert(n)', 'return 1 / 0'),
      'tests/test_all.py': lines(
        'import named, other',
        def('test_double()', 'assert named.double(', '    2) == 4'),
        def('test_invert()', 'assert other.invert(named.same(1)) == 1'),
        def('test_sum()', 'assert 1 + 1 == 3'),
        def('test_same()', 'assert named.same(1) == 1'),
      ),
    },
    headFiles: {},
    paths: ['named.py'],
  });

  expect(blamed(report)).toEqual({ 'named.py:2': ['test_double'] });
  expect(gaps(report)).toEqual([
    expect.stringMatching(/test_invert failed.* Nothing ties that to the named files/),
  ]);
  expect(report.tests.alreadyFailing).toContain('tests/test_all.py::test_sum');
});
