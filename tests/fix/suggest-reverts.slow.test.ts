import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { type Report, VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { renderInlineComment } from '../../src/report/markdown/inline-comment.js';
import { def, lines } from '../prove/python.js';
import { runOn } from '../support/analysis.js';
import { GIT_TEST_ENV } from '../support/repository.js';

/** The finding that names this test, its fix, and the lines that the fix removes and adds. */
function fixFor({ findings, fixes }: Report, test: string) {
  const finding = findings.find(
    ({ evidence }) =>
      evidence.kind === 'proven' &&
      [evidence.test, ...(evidence.alsoFailing ?? [])].some((id) => id.endsWith(test)),
  );
  if (!finding) throw new Error(`No finding names ${test}.`);
  const fix = fixes.find(({ findingId }) => findingId === finding.id);
  return { finding, fix, edits: fix?.diff.match(/^[-+](?![-+]{2} ).*/gm) };
}

it('suggests a minimal, byte-exact revert for each regression, and never verifies it', async () => {
  const windows = (...texts: string[]) => `\uFEFF${texts.join('\r\n')}`;
  const guard = ['    if not prices:', '        return 0'];
  const dearest = ['def dearest(prices):', '    return int(max(prices))'] as const;
  const tests = lines(
    'import cart, tax',
    def('test_both()', 'assert cart.dearest([]) + tax.tax(100) == 10'),
    def('test_empty()', 'assert cart.dearest([]) == 0'),
    def('test_tax()', 'assert tax.tax(50) == 5'),
    def('test_old_failure()', 'assert False'),
  );
  const { report, repository } = await runOn('fix', {
    baseFiles: {
      'cart.py': windows(dearest[0], ...guard, '    return max(prices)'),
      'tax.py': def('tax(amount)', 'return amount // 10'),
      'test_shop.py': tests,
    },
    headFiles: {
      'cart.py': windows(...dearest),
      'tax.py': lines(def('tax(amount)', 'return amount // 5'), 'def free():', '    return 0'),
      'test_shop.py': tests + def('test_free()', 'assert tax.free() == 0'),
    },
    write: true,
  });

  const [cart, tax] = [fixFor(report, 'test_empty'), fixFor(report, 'test_tax')];
  expect(cart.edits).toEqual(guard.map((line) => `+${line}`));
  expect(tax.edits).toEqual(['-    return amount // 5', '+    return amount // 10']);
  expect(tax.fix?.reason).toMatch(
    /^It only undoes .* 2 tests passed, including test_shop.py::test_tax\. Failing with or without it: .*test_both, .*test_empty, .*test_old_failure\.$/,
  );
  expect(renderInlineComment(tax.finding, report)).toMatch(
    /not verified.*only undoes.*```suggestion\n {4}return amount \/\/ 10\n```/s,
  );
  expect(report.fixes.map(({ status }) => status)).toEqual(['suggested', 'suggested']);
  expect(report[VERIFIED_COMMITS] ?? []).toEqual([]);
  expect(await repository.git('status', '--porcelain')).toBe('');

  await execa('git', ['apply'], { cwd: repository.path, input: cart.fix?.diff, env: GIT_TEST_ENV });
  expect(await readFile(join(repository.path, 'cart.py'), 'utf8')).toBe(
    windows(dearest[0], ...guard, dearest[1]),
  );
});

it('reverts across files, and restores a deleted one, but leaves the harmless edits', async () => {
  const { report, repository } = await runOn('fix', {
    baseFiles: {
      'units.py': lines('NAME = "g"', 'PER_KILO = 1000'),
      'weigh.py': lines(
        'import units',
        def('grams(kilos)', 'size = units.PER_KILO', 'return kilos * size'),
      ),
      'rates.py': 'VAT = 20\n',
      'test_weigh.py': lines('import weigh', def('test_grams()', 'assert weigh.grams(2) == 2000')),
      'test_rates.py': lines('import rates', def('test_vat()', 'assert rates.VAT')),
    },
    headFiles: {
      'units.py': lines('NAME = "gram"', 'KILO = 100'),
      'weigh.py': lines(
        'import units',
        def('grams(kilos)', '"""In grams."""', 'size = units.KILO', 'return size * kilos'),
      ),
      'rates.py': null,
    },
  });

  const grams = fixFor(report, 'test_grams');
  expect(grams.edits?.sort()).toEqual([
    '+    size = units.PER_KILO',
    '+PER_KILO = 1000',
    '-    size = units.KILO',
    '-KILO = 100',
  ]);
  expect(grams.finding.suggestion).toBeUndefined();
  expect(fixFor(report, 'test_rates.py').edits).toEqual(['+VAT = 20']);
  for (const { diff } of report.fixes) {
    await execa('git', ['apply'], { cwd: repository.path, input: diff, env: GIT_TEST_ENV });
  }
});

it('reverts no test, nothing that a new test needs, and no fix of a vulnerability', async () => {
  const tests = lines(
    'import shop',
    def('test_adult()', 'assert shop.is_adult(18)'),
    def('test_parse()', 'assert shop.parse("1 + 1") == 2'),
  );
  const shop = (age: number, parser: string) =>
    lines(
      def('is_adult(age)', `return age >= ${age}`),
      def('parse(text)', `return ${parser}(text)`),
    );
  const { report } = await runOn('fix', {
    baseFiles: {
      'shop.py': shop(18, 'eval'),
      'test_shop.py': tests,
      'test_sum.py': def('test_sum()', 'assert 1 + 1 == 2'),
    },
    headFiles: {
      'shop.py': shop(21, 'int'),
      'test_shop.py': tests + def('test_twenty()', 'assert not shop.is_adult(20)'),
      'test_sum.py': def('test_sum()', 'assert 1 + 1 == 3'),
    },
  });

  expect(report.findings).toHaveLength(3);
  expect(report.fixes).toEqual([]);
});

it("suggests a revert after a model's fix is rejected", async () => {
  const { report } = await runOn('fix', {
    baseFiles: {
      'shop.py': def('is_adult(age)', 'return age >= 18'),
      'test_shop.py': lines('import shop', def('test_adult()', 'assert shop.is_adult(18)')),
    },
    headFiles: { 'shop.py': def('is_adult(age)', 'return age > 18') },
    script: { fix: { cause: 'A slip.', edits: [{ search: '> 18', replace: '> 19' }] } },
  });

  expect(report.fixes.map(({ status }) => status)).toEqual(['rejected', 'suggested']);
  expect(report.findings[0]?.suggestion?.replacement).toBe('    return age >= 18');
});
