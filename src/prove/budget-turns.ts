import type { Budget, BudgetPriority } from '../agent/budget.js';

/** Lets projects share one budget by taking turns. Turns never overlap. */
export interface BudgetTurns {
  /** During a turn, that turn's share of the budget. Otherwise the whole budget. */
  readonly budget: Budget;
  /**
   * Gives each item an equal share of what is left, so what one does not use goes to those after
   * it. `spare` shares are kept for work that follows.
   */
  each<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result>,
    spare?: number,
  ): Promise<Result[]>;
}

export function createBudgetTurns(whole: Budget): BudgetTurns {
  let current = whole;
  return {
    budget: {
      ...whole,
      remainingMs: (priority) => current.remainingMs(priority),
      remainingTokens: (priority) => current.remainingTokens(priority),
      hold: (tokens, priority) => current.hold(tokens, priority),
    },
    async each(items, work, spare = 0) {
      const results = [];
      for (const [index, item] of items.entries()) {
        const waiting = items.length - index + spare;
        current = waiting > 1 ? shareOf(whole, waiting) : whole;
        results.push(await work(item).finally(() => (current = whole)));
      }
      return results;
    },
  };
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
