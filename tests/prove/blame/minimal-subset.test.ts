import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findMinimalSubset } from '../../../src/prove/blame/minimal-subset.js';

const ITEMS = Array.from({ length: 40 }, (_, index) => index);

it('finds exactly the items that are needed', async () => {
  const property = fc.asyncProperty(fc.subarray(ITEMS, { minLength: 1 }), async (needed) => {
    const found = await findMinimalSubset(ITEMS, async (some) =>
      needed.every((it) => some.includes(it)),
    );
    expect(found).toEqual(needed);
  });
  await fc.assert(property, { seed: 1 });
});

it('drops an item that is needed only by another dropped item', async () => {
  const isEnough = async (some: readonly number[]) =>
    some.includes(2) && (!some.includes(0) || some.includes(3));

  expect(await findMinimalSubset([0, 1, 2, 3], isEnough)).toEqual([2]);
});

it.each([
  [0, 1],
  [5, 8],
  [39, 18],
])('finds item %i of 40 in at most %i tries', async (needed, maxTries) => {
  const tries = new Set<string>();
  await findMinimalSubset(ITEMS, async (some) => {
    tries.add(some.join());
    return some.includes(needed);
  });

  expect(tries.size).toBeLessThanOrEqual(maxTries);
});
