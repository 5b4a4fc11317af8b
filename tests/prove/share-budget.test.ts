import { expect, it } from 'vitest';
import { type Budget, createBudget } from '../../src/agent/budget.js';
import { shareBudget } from '../../src/prove/share-budget.js';

const HOUR = 3_600_000;

async function spend(budget: Budget, inputTokens: number): Promise<boolean> {
  const hold = await budget.hold(inputTokens, 'reserved');
  hold?.release({ agent: 'fix', inputTokens, outputTokens: 0 });
  return hold !== undefined;
}

it('gives each item an equal share of the tokens, and passes unused tokens on', async () => {
  const whole = createBudget({ tokens: 900, milliseconds: HOUR });

  const results = await shareBudget(whole, [100, 401, 800], async (wanted, share) => [
    share.remainingTokens('reserved'),
    await spend(share, wanted),
  ]);

  expect(results).toEqual([
    [300, true],
    [400, false],
    [800, true],
  ]);
});

it("does not count the reviewers' tokens against a share", async () => {
  const whole = createBudget({ tokens: 1000, milliseconds: HOUR });
  const [left] = await shareBudget(whole, [1, 2], async (_, share) => {
    await spend(whole, 200);
    return share.remainingTokens('reserved');
  });
  expect(left).toBe(500);
});

it('shares the time too, keeps a spare share, and leaves a sole project all of it', async () => {
  const whole = createBudget({ tokens: 1, milliseconds: 100 * HOUR });
  const parts = async (_: string, share: Budget) =>
    Math.round(whole.remainingMs() / share.remainingMs());

  expect(await shareBudget(whole, ['a', 'b'], parts, 1)).toEqual([3, 2]);
  expect(await shareBudget(whole, ['a'], parts)).toEqual([1]);
});
