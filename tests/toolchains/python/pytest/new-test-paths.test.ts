import { expect, it } from 'vitest';
import {
  createTestPathGenerator,
  type TestLayout,
} from '../../../../src/toolchains/python/pytest/new-test-paths.js';

const DEFAULTS = { paths: [], testFiles: [], patterns: ['test_*.py', '*_test.py'] };

it.each<[string, Partial<TestLayout>]>([
  ['tests/test_cart.py', {}],
  ['checks/test_cart.py', { testpaths: ['README.rst', 'checks/'], paths: ['README.rst'] }],
  ['tests/check_cart.py', { patterns: ['check_*.py'] }],
  ['pkg/test/cart_test.py', { testFiles: ['pkg/test/a_test.py', 'pkg/test/slow/b_test.py'] }],
  ['tests/test_cart.py', { testFiles: ['src/doctested.py'], testpaths: ['src', 'tests'] }],
  ['tests/test_cart.py', { testpaths: ['../elsewhere'], patterns: ['../*.py'] }],
  ['tests/test_cart_2.py', { paths: ['other/Test_Cart.py'] }],
])('chooses %s for %j', (path, layout) => {
  expect(createTestPathGenerator('', { ...DEFAULTS, ...layout })('cart')).toBe(path);
});

it('gives a new, importable name on every call', () => {
  const paths = ['../A b', 'a.b', '名'].map(createTestPathGenerator('', DEFAULTS));
  expect(paths).toEqual(['tests/test_a_b.py', 'tests/test_a_b_2.py', 'tests/test_change.py']);
});
