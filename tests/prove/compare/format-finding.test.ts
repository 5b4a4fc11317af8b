import { expect, it } from 'vitest';
import type { Difference } from '../../../src/core/records/comparison.js';
import { formatMessage, formatTitle } from '../../../src/prove/compare/format-finding.js';
import { sampleDifference } from './sample-difference.js';

it.each<[Partial<Difference>, string]>([
  [{ after: 'raises IndexError: empty' }, '`tax(105)` used to return, and now raises IndexError'],
  [{ after: 'does not return' }, '`tax(105)` used to return, and now hangs'],
  [{ before: 'raises KeyError: 1' }, '`tax(105)` used to raise KeyError, and now returns'],
  [{ before: "prints 'a'", after: "prints 'b'" }, '`tax(105)` prints something else'],
  [{}, '`tax(105)` used to give `21`, and now gives `20`'],
  [{ after: '9'.repeat(99) }, '`tax(105)` gives a different result'],
  [{ call: `tax(${'9'.repeat(99)})` }, 'A call of `tax` used to give `21`, and now gives `20`'],
  [{ call: "tax('`')" }, "`` tax('`') `` used to give `21`, and now gives `20`"],
])('formats the title of %j', (overrides, title) => {
  expect(formatTitle(sampleDifference(overrides), 'refactoring')).toBe(title);
});

it('states both outcomes, why it is a regression, and the other calls with the same cause', () => {
  const difference = sampleDifference({ after: 'raises IndexError: empty' });
  const others = [sampleDifference({ call: 'total([])' })];

  expect(formatMessage(difference, 'crash', others)).toBe(
    'Without this change `tax(105)` gives `21`, and with it raises `IndexError: empty`. The input is legal, and nothing in the code raises that error on purpose. The same edit changes `total([])`.',
  );
});
