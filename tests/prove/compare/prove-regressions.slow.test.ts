import { expect, it } from 'vitest';
import { createBudget } from '../../../src/agent/budget.js';
import { createRedactor } from '../../../src/core/secrets/redact.js';
import { confirmDifferences } from '../../../src/prove/compare/confirm-differences.js';
import {
  type ProvenFindings,
  proveRegressions,
} from '../../../src/prove/compare/prove-regressions.js';
import { openTestedProject } from '../../../src/prove/tested-project.js';
import { changeOf } from '../../support/change.js';
import { runnerFor } from '../../toolchains/project.js';
import { def, lines } from '../python.js';
import { sampleDifference } from './sample-difference.js';

function taxAt(rate: number): string {
  return lines(
    'from .rounding import nearest',
    '',
    def(
      'tax(price)',
      '"""The tax on a price, in whole cents."""',
      `return nearest(price * ${rate})`,
    ),
  );
}

function differenceOf(call: string, assertion: string, imported = 'tax') {
  const imports = lines('import os', `from store.tax import ${imported}`);
  const test = lines(imports, def('test_it()', `assert ${assertion}`));
  return sampleDifference({ path: 'store/tax.py', line: 5, call, test });
}

it('confirms differences under plain pytest, even in a renamed package, and proves those that repeat', async () => {
  const rounding = def('nearest(amount)', 'return round(amount)');
  const base = { 'shop/__init__.py': '', 'shop/rounding.py': rounding, 'shop/tax.py': taxAt(0.2) };
  const head = {
    'store/__init__.py': '',
    'store/rounding.py': rounding,
    'store/tax.py': taxAt(0.1),
    'pyproject.toml': '[tool.pytest.ini_options]\n',
  };
  const removed = Object.fromEntries(Object.keys(base).map((path) => [path, null]));
  const change = await changeOf(base, { ...removed, ...head });
  const budget = createBudget({ tokens: 1, milliseconds: 600_000 });
  const runner = await runnerFor(head);
  const project = await openTestedProject({ change, runner, budget, testTimeoutMs: 10_000 });

  const confirmed = await confirmDifferences(project, [
    differenceOf('steady', 'tax(100) == 20'),
    differenceOf('same cause', 'tax(50) == 10'),
    // Each run has the next seed, so of three runs on one side only some fail.
    differenceOf('flaky', 'tax(100) == 20 or int(os.environ["PYTHONHASHSEED"]) > 4'),
    differenceOf('passes on both', 'tax(0) == 0'),
    differenceOf('fails on both', 'tax(100) == 99'),
    differenceOf('does not load', 'tax(100) == 20', 'tax, missing'),
    { ...differenceOf('pins the head', 'tax(100) == 10'), pins: 'head' },
  ]);
  const regressions = confirmed
    .slice(0, 3)
    .map((row) => ({ ...row, reason: 'refactoring' as const }));
  const nothing: ProvenFindings = { findings: [], reverts: new Map() };
  const { findings, reverts } = await proveRegressions(
    project,
    regressions,
    nothing,
    createRedactor(),
  );

  const calls = confirmed.map(({ difference }) => difference.call);
  expect(calls).toEqual(['steady', 'same cause', 'flaky', 'pins the head']);
  expect(findings).toMatchObject([{ path: 'store/tax.py', line: 5, rule: 'compare/refactoring' }]);
  expect(findings[0]?.message).toMatch(/`steady`.*The same edit changes `same cause`\.$/);
  expect([...reverts.values()]).toMatchObject([[{ line: 5 }]]);
});
