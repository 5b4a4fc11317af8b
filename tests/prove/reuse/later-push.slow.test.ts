import { describe, expect, it } from 'vitest';
import { analyze } from '../../../src/index.js';
import { CLEAN_ENV, withComparison } from '../../support/analysis.js';
import { createRepository } from '../../support/repository.js';
import { canConfine } from '../../support/sandbox.js';

const testOf = (call, result) =>
  `import shop\n\n\ndef test_it():\n    assert shop.${call} == ${result}\n`;
const shopOf = (functions) =>
  Object.entries(functions)
    .map(([name, result]) => `def ${name}(n):\n    return ${result}\n`)
    .join('\n\n');

async function openChange(base, head, settings = {}) {
  const repository = await createRepository(base, head);
  return async (files) => {
    if (files) await repository.commit(files);
    const stages = [];
    const report = await analyze({
      repoPath: repository.path,
      env: { ...CLEAN_ENV, CODECRAFT_CACHE_GB: '5' },
      onEvent: (event) => event.type === 'stage-started' && stages.push(event.stage),
      ...withComparison(300, { fix: 'off', 'mutation-seconds': 600, ...settings }),
    });
    const note = report.skipped.find(({ reason }) => reason.includes('still holds'));
    const proven = report.findings.filter(({ evidence }) => evidence.kind === 'proven');
    const installs = stages.filter((stage) => stage === 'install').length;
    return { ...report, proven, installs, reused: note?.reason.match(/(?<=`)\w+(?=`)/g) ?? [] };
  };
}

describe.runIf(await canConfine())('a later push', () => {
  it('searches only the functions that it can have affected, and proves the old bug again', async () => {
    const base = { rate: 'n + 1', price: 'rate(n) * 2', top: 'max(n, default=0)' };
    const head = { rate: '1 + n', price: '2 * rate(n)', top: 'sorted(n)[-1]' };
    const push = await openChange(
      {
        'shop.py': shopOf(base),
        'test_top.py': testOf('top([1, 2])', 2),
        'test_rate.py': testOf('rate(1)', 2),
        'test_price.py': testOf('price(2)', 6),
      },
      { 'shop.py': shopOf(head) },
    );

    const first = await push();
    const afterEdit = await push({
      'shop.py': shopOf({ ...head, rate: '(\n        n + 2 - 1\n    )' }),
    });
    const afterTest = await push({ 'test_top.py': testOf('top([3, 2])', 3) });

    expect(first).toMatchObject({ reused: [], proven: [{ definition: 'top', line: 10 }] });
    expect(afterEdit.reused).toEqual(['top']);
    expect(afterTest.reused).toEqual(['rate', 'price']);
    for (const later of [afterEdit, afterTest]) {
      expect(later.proven).toMatchObject([{ id: first.proven[0].id, line: 12 }]);
      expect(later.comparison).toMatchObject({ functions: 3, compared: { length: 3 } });
      expect(later.tests.mutants).toEqual(first.tests.mutants);
    }
  });

  it('finds a bug that it adds to a helper which no test runs', async () => {
    const head = { empty: '0', top: 'max(n) if n else empty(n)' };
    const push = await openChange(
      { 'shop.py': shopOf({ top: 'max(n, default=0)' }), 'test_top.py': testOf('top([1, 2])', 2) },
      { 'shop.py': shopOf(head) },
      { 'mutation-seconds': 0 },
    );

    expect((await push()).proven).toEqual([]);
    expect(await push({ 'shop.py': shopOf({ ...head, empty: 'n[0]' }) })).toMatchObject({
      reused: [],
      proven: [{ rule: 'compare/crash' }],
    });
  });

  it('keeps an unnoticed mutant and its missing test, until a test notices it', async () => {
    const shop = shopOf({ fee: '0 if n > 50 else 5' });
    const push = await openChange(
      { 'shop.py': shopOf({ fee: '5' }), 'test_fee.py': testOf('fee(10)', 5) },
      { 'shop.py': shop },
    );

    const first = await push();
    const moved = await push({ 'shop.py': `# Fees.\n${shop}` });
    const tested = await push({ 'test_more.py': testOf('fee(50)', 5) });

    expect(first.tests.generated).toMatchObject([{ covers: { lines: [2] } }]);
    const [{ source }] = first.tests.generated;
    expect(moved.tests.generated).toMatchObject([{ source, covers: { lines: [3] } }]);
    expect(moved.behaviourChanges[0].line).toBe(3);
    expect(tested.tests).toMatchObject({ generated: [], mutants: { tried: 1, unnoticed: 0 } });
  });

  it("takes the base's results without installing it again", async () => {
    const old = `${testOf('fee(10)', 5)}\n\ndef test_old():\n    assert False\n`;
    const push = await openChange(
      { 'shop.py': shopOf({ fee: '5' }), 'test_fee.py': old, 'requirements.txt': '' },
      { 'requirements.txt': '# None yet.\n' },
      { compare: 'off' },
    );

    const first = await push();
    const later = await push({ 'shop.py': shopOf({ fee: '5', tax: '0' }) });

    expect([first.installs, later.installs]).toEqual([2, 1]);
    expect(later.tests.alreadyFailing).toEqual(['test_fee.py::test_old']);
  });
});
