import { expect, it } from 'vitest';
import { isAtLeast } from '../../src/core/records/finding.js';
import { runOn } from '../support/analysis.js';

const TOTAL = 'def total(items):\n    return sum(items)\n';
const SHOP = {
  'pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["."]\n',
  'cart.py': TOTAL,
  'bill.py': 'from cart import total\n\n\ndef bill():\n    return total([1])\n',
  'tests/test_bill.py': 'from bill import bill\n\n\ndef test_bill():\n    assert bill() == 1\n',
};

it.each([
  ['a rename', { 'cart.py': TOTAL.replace('total', 'subtotal') }],
  ['a new parameter', { 'cart.py': TOTAL.replace('items', 'items, tax') }],
  ['a moved module', { 'cart.py': null, 'basket.py': TOTAL }],
])('shows one finding when a test proves that %s broke a caller', async (_, headFiles) => {
  const { report } = await runOn('analyze', { baseFiles: SHOP, headFiles });

  expect(report.findings.filter(({ severity }) => isAtLeast(severity, 'medium'))).toMatchObject([
    { evidence: { kind: 'proven' }, message: expect.stringContaining('`bill.py:') },
  ]);
});

it('shows one finding when tsc reports the same caller', async () => {
  const baseFiles = {
    'package.json': JSON.stringify({
      private: true,
      scripts: { test: 'node --test', typecheck: 'tsc --noEmit' },
      devDependencies: { typescript: '5.9.3' },
    }),
    'tsconfig.json': JSON.stringify({ compilerOptions: { lib: ['es2022'], types: [] } }),
    'test/name.test.js': "require('node:test')('runs', () => {});\n",
    'cart.ts': 'export function total(size: number) {\n  return size;\n}\n',
    'bill.ts': "import { total } from './cart';\n\ntotal(1);\n",
  };
  const headFiles = { 'cart.ts': baseFiles['cart.ts'].replace('number', 'number, _tax: number') };

  const { report } = await runOn('analyze', { baseFiles, headFiles });

  expect(report.findings.filter(({ severity }) => isAtLeast(severity, 'medium'))).toMatchObject([
    { rule: 'check/tsc', message: expect.stringContaining('`total` now needs `_tax`') },
  ]);
});
