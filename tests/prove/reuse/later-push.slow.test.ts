import { describe, expect, it } from 'vitest';
import { analyze } from '../../../src/index.js';
import { CLEAN_ENV, withComparison } from '../../support/analysis.js';
import { createRepository } from '../../support/repository.js';
import { canConfine } from '../../support/sandbox.js';

const testOf = (name, call, result) =>
  `import ${name}\n\n\ndef test_it():\n    assert ${name}.${call} == ${result}\n`;
const BASE = {
  'stock.py': 'def top(items):\n    return max(items, default=0)\n',
  'rate.py': 'def rate(n):\n    return n + 1\n',
  'price.py': 'from rate import rate\n\n\ndef price(n):\n    return rate(n) * 2\n',
  'test_stock.py': testOf('stock', 'top([1, 2])', 2),
  'test_rate.py': testOf('rate', 'rate(1)', 2),
  'test_price.py': testOf('price', 'price(2)', 6),
};
const HEAD = {
  'stock.py': 'def top(items):\n    return sorted(items)[-1]\n',
  'rate.py': 'def rate(n):\n    return 1 + n\n',
  'price.py': 'from rate import rate\n\n\ndef price(n):\n    return 2 * rate(n)\n',
};

describe.runIf(await canConfine())('a later push', () => {
  it('searches only what it can have affected, and proves the old bug again', async () => {
    const repository = await createRepository(BASE, HEAD);
    async function run() {
      const env = { ...CLEAN_ENV, CODECRAFT_CACHE_GB: '5' };
      const options = withComparison(100, { fix: 'off', 'mutation-seconds': 600 });
      const report = await analyze({ repoPath: repository.path, env, ...options });
      const note = report.skipped.find(({ reason }) => reason.includes('still holds'));
      const proven = report.findings.filter(({ evidence }) => evidence.kind === 'proven');
      return { ...report, proven, reused: note?.reason.match(/\w+\.py/g) ?? [] };
    }

    const first = await run();
    await repository.commit({ 'rate.py': 'def rate(n):\n    return n + 2 - 1\n' });
    const afterImport = await run();
    await repository.commit({ 'test_stock.py': testOf('stock', 'top([3, 2])', 3) });
    const afterTest = await run();

    expect(first).toMatchObject({ reused: [], proven: [{ path: 'stock.py' }] });
    expect(afterImport.reused).toEqual(['stock.py']);
    expect(afterTest.reused).toEqual(['price.py', 'rate.py']);
    for (const later of [afterImport, afterTest]) {
      expect(later.proven.map(({ id }) => id)).toEqual(first.proven.map(({ id }) => id));
      expect(later.comparison).toMatchObject({ functions: 3, compared: { length: 3 } });
      expect(later.tests.mutants).toEqual(first.tests.mutants);
    }
  });
});
