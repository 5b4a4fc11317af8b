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
