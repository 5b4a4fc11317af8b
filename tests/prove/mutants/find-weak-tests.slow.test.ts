import { describe, expect, it } from 'vitest';
import { runOn, withComparison } from '../../support/analysis.js';
import { canConfine } from '../../support/sandbox.js';

const OLD = 'def fee(total):\n    return 5\n';
const NEW = `import logging


def fee(total):
    logging.info("next %d", total + 1)
    if total > 50:
        return 0
    return 5


def unused(total):
    return total * 2
`;
const testOf = (...checks) =>
  `from shop import fee\n\n\ndef test_fee():\n${checks.map((it) => `    assert ${it}\n`).join('')}`;
const WEAK = testOf('fee(10) == 5', 'fee(100) == 0');
const mutantsOf = ({ findings }) =>
  findings.filter(({ rule }) => rule === 'tests/unnoticed-mutant');

function analyze(headFiles, options = {}) {
  return runOn('analyze', {
    baseFiles: { 'shop.py': OLD, 'test_shop.py': testOf('fee(10) == 5') },
    headFiles,
    settings: { 'mutation-seconds': 600 },
    ...options,
  });
}

describe.runIf(await canConfine())('mutants', () => {
  it('reports an unchecked boundary, with a test that notices it', async () => {
    const options = withComparison(300, { 'mutation-seconds': 600 });
    const { report } = await analyze({ 'shop.py': NEW, 'test_shop.py': WEAK }, options);

    expect(mutantsOf(report)).toMatchObject([
      { line: 6, severity: 'low', title: '`>` can become `>=` here and every test still passes' },
    ]);
    expect(report.tests.changedLines).toEqual({ covered: 4, missed: 1, unmeasured: 0 });
    expect(report.tests.mutants).toEqual({ lines: 2, tried: 2, unnoticed: 1 });
    expect(report.overview.files[0].functions).toMatchObject([
      { name: 'fee', kind: 'changed', check: 'compared' },
      { name: 'unused', kind: 'added', check: 'unchecked' },
    ]);
    const [written] = report.tests.generated;
    expect(written.source).toContain('fee(50)');

    const files = { 'shop.py': NEW, 'test_shop.py': WEAK, [written.path]: written.source };
    const { report: after } = await analyze(files);
    expect(after.tests).toMatchObject({ passed: 2, failed: 0, mutants: { unnoticed: 0 } });
    expect(mutantsOf(after)).toEqual([]);
    expect(after.overview.files[0].functions[0].check).toBe('tested');
  });

  it('does not report what a test notices through a cache, without running the line', async () => {
    const { report } = await analyze({
      'shop.py': `import functools\n\n\n@functools.cache\ndef fee(total):\n    return 5 * (total > 0)\n`,
      'test_shop.py': `from shop import fee\n\n\ndef test_a():\n    fee(0)\n\n\ndef test_b():\n    assert fee(0) == 0\n`,
    });

    expect(report.tests.mutants).toEqual({ lines: 1, tried: 1, unnoticed: 0 });
  });

  it('shows at most three, and survives a mutant that never ends', async () => {
    const names = ['a', 'b', 'c', 'd', 'e'];
    const loop = 'def drain(n):\n    while n >= 1:\n        n = max(n - 1, 0)\n    return n\n';
    const wait = 'def wait(n):\n    while n > 0:\n        n = max(n - 1, 0)\n    return n\n';
    const { report } = await analyze({
      'shop.py': [OLD, wait, loop, ...names.map((it) => `def ${it}(n):\n    return n > 5\n`)].join(
        '\n\n',
      ),
      'test_more.py': [
        'import shop\n',
        'def test_wait():\n    assert shop.wait(2) == shop.drain(2) == 0\n',
        ...names.map((it) => `def test_${it}():\n    assert shop.${it}(9)\n`),
      ].join('\n\n'),
    });

    expect(mutantsOf(report).map(({ definition }) => definition)).toEqual(['a', 'b', 'c']);
    expect(report.status).toBe('findings');
  });

  it('writes the missing test for JavaScript', async () => {
    const { report } = await runOn('analyze', {
      baseFiles: {
        'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }),
        'shop.js': 'export const RATE = 2;\n',
      },
      headFiles: {
        'shop.js':
          'export const RATE = 2;\nexport function fee(total) {\n  if (total > 50) {\n    return 0;\n  }\n  return 5;\n}\n',
        'shop.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fee } from './shop.js';

test('fee', () => {
  assert.equal(fee(10), 5);
  assert.equal(fee(100), 0);
});
`,
      },
      ...withComparison(200, { 'mutation-seconds': 600 }),
    });

    expect(mutantsOf(report)).toMatchObject([{ path: 'shop.js', line: 3 }]);
    // The base has no such function, so nothing may count as compared with it.
    expect(report.comparison?.inputs).toBe(0);
    expect(report.tests.generated[0].source).toContain('fee(50)');
  });

  it('breaks no code whose tests can reach the network', async () => {
    const settings = { 'mutation-seconds': 600, 'test-network': true };
    const { report } = await analyze({ 'shop.py': NEW, 'test_shop.py': WEAK }, { settings });

    expect(report.tests.mutants).toBeUndefined();
    expect(report.skipped).toContainEqual(
      expect.objectContaining({ stage: 'mutate', incomplete: false }),
    );
  });
});
