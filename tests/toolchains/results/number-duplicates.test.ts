import { expect, it } from 'vitest';
import { definitionNameOf } from '../../../src/prove/test-writing/test-file.js';
import {
  numberDuplicates,
  type PositionedResult,
} from '../../../src/toolchains/results/number-duplicates.js';

const [FIRST, SECOND] = ['a.js::adds', 'a.js::adds (duplicate 2)'] as const;

it.for<[string, Partial<PositionedResult>[], string[]]>([
  ['two tests', [{}, {}], [FIRST, SECOND]],
  ['shuffled tests', [{ line: 9 }, { line: 2 }], [SECOND, FIRST]],
  [
    'two results of one test',
    [{ position: 7 }, { position: 3 }, { position: 7 }],
    [SECOND, FIRST, SECOND],
  ],
  ['two failures of a file', [{ id: 'a.js' }, { id: 'a.js' }], ['a.js', 'a.js']],
])('names %s', ([, results, ids]) => {
  const all = results.map((each) => ({
    id: FIRST,
    path: 'a.js',
    outcome: 'failed' as const,
    ...each,
  }));

  expect(numberDuplicates(all).map(({ id }) => id)).toEqual(ids);
});

it("finds a numbered test's definition by its title", () => {
  expect(definitionNameOf(SECOND)).toBe('adds');
});
