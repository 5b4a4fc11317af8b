import { expect, it } from 'vitest';
import { exitCode } from '../../../src/index.js';
import { def, gaps, lines } from '../../prove/python.js';
import { runOn, withComparison } from '../../support/analysis.js';

function shop(last: string, rounding: string) {
  return {
    'shop.py': lines(
      def('newest(orders: list)', `return ${last}`),
      '',
      def('half(cents: int)', `return ${rounding}`),
    ),
  };
}

const baseFiles = {
  ...shop('orders[-1] if orders else None', 'cents // 2'),
  'tests/test_shop.py': lines(
    'from shop import half, newest',
    '',
    def('test_newest()', 'assert newest(["a", "b"]) == "b"'),
    def('test_half()', 'assert half(11) in (5, 6)'),
  ),
};
const headFiles = shop('orders[-1]', '(cents + 1) // 2');

it('proves a new crash that the suite misses, and lists what merely differs', async () => {
  const { report } = await runOn('test', { baseFiles, headFiles, ...withComparison(180) });

  expect(gaps(report)).toEqual([]);
  expect(report.tests).toMatchObject({ passed: 2, failed: 0 });
  expect(report.findings).toMatchObject([
    {
      path: 'shop.py',
      line: 2,
      severity: 'high',
      rule: 'compare/crash',
      title: '`newest([])` used to return, and now raises IndexError',
      evidence: {
        kind: 'proven',
        test: expect.stringContaining('newest([])'),
        testPath: 'tests/test_shop_newest.py',
        output: expect.stringContaining('IndexError'),
      },
    },
  ]);
  expect(report.behaviourChanges).toContainEqual(
    expect.objectContaining({ function: 'half', line: 6, test: expect.stringContaining('half(') }),
  );
  expect(report.behaviourChanges.map(({ call }) => call)).not.toContain('newest([])');
  expect(report.comparison).toMatchObject({ functions: 2, unreached: [] });
  expect(exitCode(report)).toBe(1);
});

it('invents no inputs while tests may reach the network, and says how to allow it', async () => {
  const settings = { compare: 'auto', 'test-network': true } as const;

  const { report } = await runOn('test', { baseFiles, headFiles, settings });

  expect(report.status).toBe('clean');
  expect(report.comparison).toBeUndefined();
  expect(report.skipped).toContainEqual({
    stage: 'compare',
    reason: expect.stringContaining('set `compare` to `on`'),
    incomplete: false,
  });
});
