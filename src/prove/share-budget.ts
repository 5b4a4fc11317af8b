import type { Budget, BudgetPriority } from '../agent/budget.js';

/**
 * Works on the items one at a time, and gives each an equal share of the budget that is left. What
 * one does not use goes to those after it. `spareShares` are kept for work that follows.
 */
export async function shareBudget<Item, Result>(
  whole: Budget,
  items: readonly Item[],
  work: (item: Item, share: Budget) => Promise<Result>,
  spareShares = 0,
): Promise<Result[]> {
  const results = [];
  for (const [index, item] of items.entries()) {
    const parts = items.length - index + spareShares;
    results.push(await work(item, parts > 1 ? shareOf(whole, parts) : whole));
  }
  return results;
}

/** A share counts only its own tokens, since the reviewers spend from the whole meanwhile. */
function shareOf(whole: Budget, parts: number): Budget {
  const start = performance.now();
  const split = (
    remaining: (priority: BudgetPriority) => number,
  ): Record<BudgetPriority, number> => ({
    ordinary: remaining('ordinary') / parts,
    reserved: remaining('reserved') / parts,
  });
  const [milliseconds, tokens] = [split(whole.remainingMs), split(whole.remainingTokens)];
  const smallerOf = (own: number, all: number): number =>
    Math.max(0, Math.floor(Math.min(own, all)));
  let spent = 0;

  function remainingTokens(priority: BudgetPriority = 'ordinary'): number {
    return smallerOf(tokens[priority] - spent, whole.remainingTokens(priority));
  }

  return {
    ...whole,
    remainingMs: (priority = 'ordinary') =>
      smallerOf(milliseconds[priority] - (performance.now() - start), whole.remainingMs(priority)),
    remainingTokens,
    async hold(wanted, priority) {
      const hold = wanted <= remainingTokens(priority) && (await whole.hold(wanted, priority));
      if (!hold) return undefined;
      return {
        release(spending) {
          spent += spending ? spending.inputTokens + spending.outputTokens : 0;
          hold.release(spending);
        },
      };
    },
  };
}

/** The same budget, ending after this time at the latest. It leaves the reserve to others. */
export function limitTime(whole: Budget, milliseconds: number): Budget {
  const end = performance.now() + milliseconds;
  const remainingMs = () => Math.min(Math.floor(end - performance.now()), whole.remainingMs());
  return { ...whole, remainingMs: () => Math.max(0, remainingMs()) };
}
