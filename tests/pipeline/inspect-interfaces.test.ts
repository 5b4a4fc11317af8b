import { expect, it } from 'vitest';
import { canBeVerified } from '../../src/fix/can-be-verified.js';
import { merge, type Report, review } from '../../src/index.js';
import { CLEAN_ENV, runOn } from '../support/analysis.js';
import { createRepository } from '../support/repository.js';

const TOTAL = 'def total(items):\n    return sum(items)\n';
const SUBTOTAL = TOTAL.replace('total', 'subtotal');
const SHOP = {
  'cart.py': TOTAL,
  'legacy/app.py': 'from cart import total\n\nprint(total([1]))\n',
  'pyproject.toml': '[project]\nname = "cart"\nkeywords = ["shop"]\n',
};

function ofCallers({ findings }: Report) {
  return findings.filter(({ rule }) => rule.startsWith('callers/'));
}

it('reports a caller and the API in `review`, and offers no fix that a rescan would pass', async () => {
  const { report } = await runOn('review', { baseFiles: SHOP, headFiles: { 'cart.py': SUBTOTAL } });

  expect(ofCallers(report)).toMatchObject([{ path: 'cart.py', line: 1, severity: 'high' }]);
  expect(ofCallers(report).filter(canBeVerified)).toEqual([]);
  expect(report.checks).toContain('griffe');
  expect(report.apiChanges).toEqual([
    { path: 'cart.py', name: 'cart.total', kind: 'removed', isBreaking: true },
    { path: 'cart.py', name: 'cart.subtotal', kind: 'added', isBreaking: false },
  ]);
});

it.each([
  ['a comment on the definition', `# codecraft: ignore[callers/removed-name]\n${SUBTOTAL}`, []],
  ['`ignore` for the caller', SUBTOTAL, ['legacy']],
  ['`ignore` for the definition', SUBTOTAL, ['cart.py']],
])('obeys %s', async (_, text, ignore) => {
  const scenario = { baseFiles: SHOP, headFiles: { 'cart.py': text }, settings: { ignore } };

  expect(ofCallers((await runOn('review', scenario)).report)).toEqual([]);
});

it('reports each fault and each API change in one shard only', async () => {
  const repository = await createRepository(
    { ...SHOP, 'tax.py': 'RATE = 1\n', 'bill.py': 'import tax\n\nprint(tax.RATE)\n' },
    { 'cart.py': SUBTOTAL, 'tax.py': null, 'notes.txt': 'A note.\n' },
  );
  const options = { repoPath: repository.path, env: CLEAN_ENV };
  const shards: Report[] = [];
  for (const shard of ['1/2', '2/2']) shards.push(await review({ ...options, shard }));

  const merged = await merge(shards, options);

  expect(
    shards
      .flatMap(ofCallers)
      .map(({ path }) => path)
      .sort(),
  ).toEqual(['bill.py', 'cart.py']);
  expect(ofCallers(merged)).toHaveLength(2);
  expect(merged.apiChanges).toHaveLength(2);
});
