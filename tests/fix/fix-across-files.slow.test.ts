import { expect, it } from 'vitest';
import { claim, runOn, TEST_IS_RIGHT, UPHOLD_ALL } from '../support/analysis.js';

const PYTEST = { 'pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["."]\n' };
const FILLER = Array.from(
  { length: 12 },
  (_, at) => `\n\ndef filler${at}():\n    return ${at}\n`,
).join('');
const STORE = `class Store:\n    def __init__(self):\n        self.rows = [1, 2]\n${FILLER}`;
const TESTS = 'from store import Store\n\n\ndef test_rows():\n    assert Store().rows == [1, 2]\n';

function scriptOf(quote: string, test: string, edits: object[]) {
  return {
    logic: { findings: [claim({ path: 'store.py', quote })] },
    judge: UPHOLD_ALL,
    test: { test },
    'test-judge': TEST_IS_RIGHT,
    fix: { cause: 'It is wrong.', edits },
  };
}

it('proves a bug in old code by a new method, and lets the fix remove a distant one that the change added', async () => {
  const head = `${STORE.replace('[1, 2]\n', '[1, 2]\n        self.saved = self.rows\n\n    def clear(self):\n        self.rows.clear()\n')}\n\ndef copy_of(rows):\n    return rows\n`;
  const test =
    'from store import Store\n\n\ndef test_keeps():\n    store = Store()\n    store.clear()\n    assert store.saved == [1, 2]\n';
  const edits = [
    { search: 'self.saved = self.rows', replace: 'self.saved = list(self.rows)' },
    { search: 'def copy_of(rows):\n    return rows', replace: '' },
  ];

  const { report } = await runOn('fix', {
    baseFiles: { ...PYTEST, 'store.py': STORE, 'tests/test_store.py': TESTS },
    headFiles: {
      'store.py': head,
      'tests/test_copy.py':
        'import store\n\n\ndef test_copy():\n    assert getattr(store, "copy_of", list)([]) == []\n',
    },
    script: scriptOf('self.rows = [1, 2]', test, edits),
  });

  const finding = report.findings.find(({ rule }) => rule === 'review/logic');
  expect(finding).toMatchObject({ line: 3, evidence: { kind: 'proven' } });
  expect(report.fixes.find(({ findingId }) => findingId === finding?.id)).toMatchObject({
    status: 'verified',
  });
});

const WRONG = STORE.replace('[1, 2]', 'sorted([1, 2], reverse=True)');
const IN_ORDER =
  'from store import Store\n\n\ndef test_order():\n    assert Store().rows[0] == 1\n';
const SORT = scriptOf('reverse=True', IN_ORDER, [{ search: ', reverse=True', replace: '' }]);

it('only suggests a fix if the change has edited a test to expect the bug', async () => {
  const { report } = await runOn('fix', {
    baseFiles: { ...PYTEST, 'store.py': STORE, 'tests/test_store.py': TESTS },
    headFiles: { 'store.py': WRONG, 'tests/test_store.py': TESTS.replace('[1, 2]', '[2, 1]') },
    script: SORT,
  });

  expect(report.fixes).toMatchObject([
    {
      status: 'suggested',
      reason: expect.stringMatching(/test_rows passes only as it was before/),
    },
  ]);
});

it('leaves its test out of the commit if the project allows no further test file', async () => {
  const layout =
    'import glob\nfrom store import Store\n\n\ndef test_layout():\n    assert Store().rows\n    assert glob.glob("tests/*.py") == ["tests/test_store.py"]\n';

  const { report } = await runOn('fix', {
    baseFiles: { ...PYTEST, 'store.py': STORE, 'tests/test_store.py': layout },
    headFiles: { 'store.py': WRONG },
    script: SORT,
  });

  expect(report.fixes).toMatchObject([
    { status: 'verified', verification: expect.stringContaining('That file is left out') },
  ]);
  expect(report.fixes[0]?.diff).not.toContain('test_order');
});

it('shows the model why its test did not count, and says so in the report', async () => {
  const { report, requests } = await runOn('fix', {
    baseFiles: {
      ...PYTEST,
      'store.py': STORE,
      'tests/test_store.py': TESTS.replace(' == [1, 2]', ''),
    },
    headFiles: { 'store.py': WRONG },
    script: { ...SORT, test: { test: IN_ORDER.replace('test_order', 'check_order') } },
  });

  expect(requests.findLast(({ agent }) => agent === 'test')?.prompt).toMatch(
    /found no test in the file.*<output>/s,
  );
  expect(report.skipped).toContainEqual({
    stage: 'prove',
    reason: 'No test was accepted for the finding at store.py:3. No test with an assertion ran.',
    incomplete: false,
  });
});

const LOOSE_TESTS = `${TESTS.replace(' == [1, 2]', '')}\n\ndef test_fee():\n    import fees\n    assert fees.fee() > 0\n`;
const FEES = `def _rate():\n    return 2\n${FILLER}\n\ndef fee():\n    return _rate()\n`;

it('does not verify a revert that comes with a comment in another file', async () => {
  const edits = [
    { search: 'sorted([1, 2], reverse=True)', replace: '[1, 2]' },
    { path: 'fees.py', search: '    return 30', replace: '    return 30  # Percent.' },
  ];

  const { report } = await runOn('fix', {
    baseFiles: {
      ...PYTEST,
      'store.py': STORE,
      'fees.py': FEES,
      'tests/test_store.py': LOOSE_TESTS,
    },
    headFiles: { 'store.py': WRONG, 'fees.py': FEES.replace('return 2', 'return 30') },
    script: scriptOf('reverse=True', IN_ORDER, edits),
  });

  expect(report.fixes).toMatchObject([
    { status: 'suggested', reason: expect.stringContaining('only undoes') },
  ]);
  expect(report.findings.find(({ rule }) => rule === 'review/logic')?.suggestion).toBeUndefined();
});

it('rejects distant edits that need only each other', async () => {
  const edits = [
    { search: ', reverse=True', replace: '' },
    { path: 'fees.py', search: 'def _rate():', replace: 'RATE = 9\n\n\ndef _rate():' },
    { path: 'fees.py', search: '    return _rate()', replace: '    return _rate() * RATE' },
  ];

  const { report } = await runOn('fix', {
    baseFiles: {
      ...PYTEST,
      'store.py': STORE,
      'fees.py': FEES,
      'tests/test_store.py': LOOSE_TESTS,
    },
    headFiles: { 'store.py': WRONG },
    script: scriptOf('reverse=True', IN_ORDER, edits),
  });

  expect(report.fixes).toMatchObject([
    { status: 'rejected', reason: expect.stringContaining('fees.py') },
  ]);
});
