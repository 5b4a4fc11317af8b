import type { TokenUsage, Usage } from '../core/records/usage.js';

/** `ordinary` work must leave part of the budget for `reserved` work: judging and one proof. */
export type BudgetPriority = 'ordinary' | 'reserved';

interface CallCost {
  readonly agent: string;
  /** The model, if it answered. */
  readonly model?: string;
  readonly inputTokens: number;
  readonly cachedTokens?: number;
  readonly outputTokens: number;
}

/** Tokens set aside for one call. Release it with no cost if the call was never made. */
interface TokenHold {
  release(cost?: CallCost): void;
}

export interface Budget {
  remainingMs(priority?: BudgetPriority): number;
  /** The tokens not yet spent. Calls in flight may still use some of them. */
  remainingTokens(priority?: BudgetPriority): number;
  /**
   * Sets aside the most tokens that a call could use, first waiting for calls in flight if it may
   * fit after them. Returns nothing if it can never fit.
   */
  hold(tokens: number, priority?: BudgetPriority): Promise<TokenHold | undefined>;
  /** Counts an answer that came from the cache. */
  recordReuse(agent: string): void;
  usage(): Usage;
}

const RESERVED_SHARE = 0.2;
const PUBLISHING_SHARE = 0.05;
const MAX_PUBLISHING_MS = 60_000;

/** Creates the token and time budget that a whole run shares. Its clock starts now. */
export function createBudget(limits: { tokens: number; milliseconds: number }): Budget {
  const publishingMs = Math.min(limits.milliseconds * PUBLISHING_SHARE, MAX_PUBLISHING_MS);
  const end = performance.now() + limits.milliseconds - publishingMs;
  const costs: CallCost[] = [];
  const reuses: string[] = [];
  const waiting: (() => void)[] = [];
  let held = 0;

  function remainingMs(priority: BudgetPriority = 'ordinary') {
    return available(end - performance.now(), limits.milliseconds, priority);
  }

  function remainingTokens(priority: BudgetPriority = 'ordinary') {
    const { inputTokens, outputTokens } = sumUsage(costs);
    return available(limits.tokens - inputTokens - outputTokens, limits.tokens, priority);
  }

  async function hold(tokens: number, priority?: BudgetPriority): Promise<TokenHold | undefined> {
    while (held + tokens > remainingTokens(priority)) {
      if (tokens > remainingTokens(priority)) return undefined;
      await new Promise<void>((resolve) => waiting.push(resolve));
    }
    held += tokens;
    return {
      release(cost) {
        held -= tokens;
        if (cost) costs.push(cost);
        for (const wake of waiting.splice(0)) wake();
      },
    };
  }

  return {
    remainingMs,
    remainingTokens,
    hold,
    recordReuse: (agent) => reuses.push(agent),
    usage: () => summarize(costs, reuses),
  };
}

function available(left: number, limit: number, priority: BudgetPriority) {
  const reserve = priority === 'ordinary' ? limit * RESERVED_SHARE : 0;
  return Math.max(0, Math.floor(left - reserve));
}

function summarize(costs: readonly CallCost[], reuses: readonly string[]): Usage {
  const agents = [...new Set([...costs.map(({ agent }) => agent), ...reuses])].sort();
  const usageOf = (name: string): TokenUsage =>
    sumUsage(
      costs.filter(({ agent }) => agent === name),
      reuses.filter((agent) => agent === name).length,
    );
  return {
    ...sumUsage(costs, reuses.length),
    models: [...new Set(costs.flatMap(({ model }) => model ?? []))],
    byAgent: Object.fromEntries(agents.map((name) => [name, usageOf(name)])),
  };
}

function sumUsage(calls: readonly CallCost[], reused = 0): TokenUsage {
  const cachedTokens = calls.reduce((sum, call) => sum + (call.cachedTokens ?? 0), 0);
  return {
    calls: calls.length,
    inputTokens: calls.reduce((sum, call) => sum + call.inputTokens, 0),
    outputTokens: calls.reduce((sum, call) => sum + call.outputTokens, 0),
    ...(cachedTokens > 0 && { cachedTokens }),
    ...(reused > 0 && { reused }),
  };
}
