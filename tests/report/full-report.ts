import type { Report } from '../../src/core/records/report.js';
import { sampleFinding, sampleReport } from '../support/report.js';

const DIFF = `diff --git a/shop/cart.py b/shop/cart.py
--- a/shop/cart.py
+++ b/shop/cart.py
@@ -30,3 +30,3 @@
 def last_item(items):
     """The item that was added last."""
-    return items[len(items)]
+    return items[-1]
`;

const proven = sampleFinding({
  id: 'proven',
  path: 'shop/cart.py',
  line: 32,
  rule: 'off-by-one',
  title: 'Reads one past the end of the list',
  message: 'The last index is one less than the length, so every call raises an IndexError.',
  definition: 'last_item',
  excerpt: {
    firstLine: 30,
    lines: [
      'def last_item(items):',
      '    """The item that was added last."""',
      '    return items[len(items)]',
    ],
  },
  evidence: {
    kind: 'proven',
    testPath: 'tests/test_last_item.py',
    test: 'from shop.cart import last_item\n\n\ndef test_last():\n    assert last_item([1, 2]) == 2\n',
    output: '>       return items[len(items)]\nE       IndexError: list index out of range\n',
    alsoFailing: ['tests/test_cart.py::test_receipt'],
  },
});

const scanned = sampleFinding({
  id: 'scanned',
  severity: 'medium',
  category: 'security',
  rule: 'S501',
  title: 'Certificates are not checked',
  message: 'This request accepts any certificate.',
  excerpt: { firstLine: 12, lines: ['    return get(url, verify=False)'] },
  evidence: { kind: 'scanned', scanner: 'ruff', url: 'https://example.com/rules/S501' },
});

const reviewed = sampleFinding({
  id: 'reviewed',
  path: 'shop/reports/monthly/totals by region.py',
  line: 7,
  severity: 'low',
  category: 'performance',
  rule: 'n-plus-one',
  title: 'Runs one query for each order in the month, in place of one for all of them',
  message: 'Each turn of the loop goes to the database.',
  excerpt: { firstLine: 7, lines: ['\tusers = [load(order.user) for order in orders]'] },
  evidence: {
    kind: 'reviewed',
    quote: 'load(order.user)',
    failure: '900 orders make 900 queries.',
  },
  suggestion: { line: 7, endLine: 7, replacement: '\tusers = load_all(orders)' },
});

/** A report with something in every part. */
export function fullReport(): Report {
  const tokens = { calls: 7, inputTokens: 41_200, outputTokens: 3150 };
  return sampleReport({
    findings: [proven, scanned, reviewed],
    fixes: [
      {
        findingId: proven.id,
        status: 'verified',
        diff: DIFF,
        verification: 'The test failed before and passes after, three times, and 9 others pass.',
      },
      {
        findingId: scanned.id,
        status: 'rejected',
        reason: 'No test runs the changed line.',
        diff: '-    return get(url, verify=False)\n+    return get(url)\n',
      },
    ],
    behaviourChanges: [
      {
        path: 'shop/tax.py',
        line: 4,
        function: 'tax',
        call: 'tax(105)',
        before: '21',
        after: '20',
        test: 'def test_tax():\n    assert tax(105) == 21\n',
      },
    ],
    comparison: {
      inputs: 4210,
      agreed: 3977,
      functions: 3,
      unreached: [{ path: 'shop/db.py', function: 'Store.save' }],
    },
    dropped: [{ finding: sampleFinding({ line: 90 }), reason: 'The quoted code is not there.' }],
    skipped: [
      { path: 'logo.png', reason: 'It is binary.', incomplete: false },
      { stage: 'review', reason: 'The quota ran out. Try again tomorrow.', incomplete: true },
    ],
    suppressions: [{ path: 'shop/db.py', line: 4, comment: '# noqa: S608' }],
    tests: {
      ...sampleReport().tests,
      failed: 2,
      alreadyFailing: ['tests/test_old.py::test_rates'],
      flaky: ['tests/test_clock.py::test_now'],
      generated: [
        {
          path: 'tests/test_tax_free.py',
          source: 'def test_nothing_is_free():\n    assert tax(0) == 0\n',
          covers: { path: 'shop/tax.py', lines: [3, 4, 5, 9] },
        },
      ],
    },
    usage: { ...tokens, models: ['groq/openai/gpt-oss-120b'], byAgent: { logic: tokens } },
    timings: { total: 74_300, scan: 420, review: 31_000, suite: 2600 },
  });
}

/** The same report, with `text` at the end of every string that a pull request can influence. */
export function fullReportWith(text: string): Report {
  const ours = ['command', 'status', 'kind', 'severity', 'category', 'stage', 'failOn'];
  return JSON.parse(JSON.stringify(fullReport()), (key, value) =>
    typeof value === 'string' && !ours.includes(key) ? value + text : value,
  );
}
