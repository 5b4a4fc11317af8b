import { execa } from 'execa';
import { expect, it } from 'vitest';
import { type Fix, VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { claim, runOn, TEST_IS_RIGHT, UPHOLD_ALL } from '../support/analysis.js';
import { GIT_TEST_ENV } from '../support/repository.js';

async function gitApply(cwd: string, { diff }: Fix, ...flags: string[]) {
  await execa('git', ['apply', ...flags], { cwd, input: diff, env: GIT_TEST_ENV });
}

function fixOf(...edits: [search: string, replace: string][]) {
  return { cause: 'A slip.', edits: edits.map(([search, replace]) => ({ search, replace })) };
}

it("verifies Ruff's repairs with no model, and only suggests a tidy-up", async () => {
  const shop = [
    '\uFEFFimport os',
    '',
    'def label(status):',
    '\tif status is "paid" or status is "free":',
    '\t\treturn "done"',
    '\treturn status is "due"',
  ].join('\r\n');
  const { report, repository } = await runOn('fix', {
    baseFiles: { 'README.md': 'A shop.\n' },
    headFiles: {
      'shop.py': shop,
      'test_shop.py':
        'from shop import label\n\n\ndef test_label():\n    assert label("paid") == "done"\n    assert not label("new")\n',
    },
  });

  expect(report.fixes.map(({ status }) => status)).toEqual(['verified', 'verified', 'suggested']);
  const commits = report[VERIFIED_COMMITS] ?? [];
  expect(commits).toHaveLength(2);
  expect(commits[1]?.patch[0]?.after).toMatchObject({
    hasBom: true,
    text: shop.slice(1).replaceAll(' is ', ' == '),
  });
  for (const fix of report.fixes) await gitApply(repository.path, fix, '--check');
  for (const fix of report.fixes.slice(0, 2)) await gitApply(repository.path, fix);
});

it('sends a failure back to the model, then commits its fix with an import and the test', async () => {
  const filler = Array.from({ length: 20 }, (_, at) => `SIZE_${at} = ${at}\n`).join('');
  const start = `"""Packing."""\n\n${filler}`;
  const bug = '    return items // 6';
  const test = 'from shop import boxes\n\n\ndef test_part_box():\n    assert boxes(7) == 2\n';
  const { report, repository, requests } = await runOn('fix', {
    baseFiles: { 'shop.py': start, 'test_shop.py': 'def test_loads():\n    import shop\n' },
    headFiles: { 'shop.py': `${start}\n\ndef boxes(items):\n    """Rounds up."""\n${bug}\n` },
    script: {
      logic: { findings: [claim({ path: 'shop.py', quote: bug.trim(), line: 27 })] },
      judge: UPHOLD_ALL,
      test: { test },
      'test-judge': TEST_IS_RIGHT,
      fix: [
        fixOf([bug, '    return items // 5']),
        fixOf(['return nothing', 'return 2']),
        fixOf([bug, 'return math.ceil(items / 6)'], ['SIZE_0 = 0', 'import math\n\nSIZE_0 = 0']),
      ],
    },
  });

  expect(report.fixes).toMatchObject([{ status: 'verified' }]);
  const prompts = requests.filter(({ agent }) => agent === 'fix').map(({ prompt }) => prompt);
  expect(prompts).toHaveLength(3);
  expect(prompts[1]).toMatch(/discarded.*still does not pass.*assert 1 == 2/s);
  expect(prompts[2]).toMatch(/search text is not in shop.py/);
  expect(report[VERIFIED_COMMITS]).toMatchObject([
    { patch: [{ after: { path: 'shop.py' } }, { after: { text: test } }] },
  ]);
  for (const fix of report.fixes) await gitApply(repository.path, fix);
});

it('fixes a missing import that stops the tests from loading, for both of its findings', async () => {
  const { report } = await runOn('fix', {
    baseFiles: {
      'shop.py': 'TURN = 6.28\n',
      'test_shop.py': 'import shop\n\n\ndef test_turn():\n    assert shop.TURN > 6\n',
    },
    headFiles: { 'shop.py': 'TURN = 2 * math.pi\n\n\ndef half():\n    return math.pi\n' },
    script: { fix: fixOf(['TURN = 2 * math.pi', 'import math\n\nTURN = 2 * math.pi']) },
    settings: { severity: 'low' },
  });

  expect(report.findings.map(({ rule }) => rule).sort()).toEqual(['ruff/F821', 'test/regression']);
  expect(report.fixes.map(({ status }) => status)).toEqual(['verified', 'verified']);
  expect(report[VERIFIED_COMMITS]).toHaveLength(1);
});

it('only suggests a model fix that reverts the change', async () => {
  const { report } = await runOn('fix', {
    baseFiles: {
      'shop.py': 'def is_adult(age):\n    return age >= 18\n',
      'test_shop.py': 'from shop import is_adult\n\n\ndef test_adult():\n    assert is_adult(18)\n',
    },
    headFiles: { 'shop.py': 'def is_adult(age):\n    return age > 18\n' },
    script: { fix: fixOf(['return age > 18', 'return (age >= 18)']) },
  });

  expect(report.fixes).toMatchObject([
    { status: 'suggested', reason: expect.stringMatching(/undoes/) },
  ]);
  expect(report.findings[0]?.suggestion?.replacement).toBe('    return (age >= 18)');
  expect(report[VERIFIED_COMMITS] ?? []).toEqual([]);
});
