import { expect, it } from 'vitest';
import { type Budget, createBudget } from '../../src/agent/budget.js';
import { createBudgetTurns } from '../../src/prove/budget-turns.js';

const HOUR = 3_600_000;

async function spend(budget: Budget, inputTokens: number): Promise<boolean> {
  const hold = await budget.hold(inputTokens, 'reserved');
  hold?.release({ agent: 'fix', inputTokens, outputTokens: 0 });
  return hold !== undefined;
}

it('gives each turn an equal share of the tokens, and passes unused tokens on', async () => {
  const turns = createBudgetTurns(createBudget({ tokens: 900, milliseconds: HOUR }));

  const turnsTaken = await turns.each([100, 401, 800], async (wanted) => [
    turns.budget.remainingTokens('reserved'),
    await spend(turns.budget, wanted),
  ]);

  expect(turnsTaken).toEqual([
    [300, true],
    [400, false],
    [800, true],
  ]);
});

it("does not count the reviewers' tokens against a turn", async () => {
  const whole = createBudget({ tokens: 1000, milliseconds: HOUR });
  const turns = createBudgetTurns(whole);
  const [left] = await turns.each([1, 2], async () => {
    await spend(whole, 200);
    return turns.budget.remainingTokens('reserved');
  });
  expect(left).toBe(500);
});

it('shares the time too, keeps a spare share, and leaves a sole project all of it', async () => {
  const whole = createBudget({ tokens: 1, milliseconds: 100 * HOUR });
  const turns = createBudgetTurns(whole);
  const share = async () => Math.round(whole.remainingMs() / turns.budget.remainingMs());

  expect(await turns.each(['a', 'b'], share, 1)).toEqual([3, 2]);
  expect(await turns.each(['a'], share)).toEqual([1]);
});
