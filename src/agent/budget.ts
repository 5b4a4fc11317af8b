import type { TokenUsage, Usage } from '../core/records/report.js';

/** `reserved` work, which is judging and a proof, may use what `ordinary` work must leave. */
export type Priority = 'ordinary' | 'reserved';

export interface Spending {
  readonly agent: string;
  /** The model, if it answered. */
  readonly model?: string;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

/** Tokens set aside for one call. Without `spending`, the call was never made. */
export interface Hold {
  release(spending?: Spending): void;
}

export interface Budget {
  remainingMs(priority?: Priority): number;
  /** What is not yet spent. Calls in flight may still take some of it. */
  remainingTokens(priority?: Priority): number;
  /**
   * Sets a call's worst case aside, waiting for calls in flight if it may fit after them.
   * Gives nothing when it never can.
   */
  hold(tokens: number, priority?: Priority): Promise<Hold | undefined>;
  /** Counts an answer that came from the cache. */
  recordReuse(agent: string): void;
  usage(): Usage;
}

const RESERVED_SHARE = 0.2;
const PUBLISHING_SHARE = 0.05;
const MOST_PUBLISHING_MS = 60_000;

/** The one budget of a run. Its clock starts now. */
export function createBudget(limits: { tokens: number; milliseconds: number }): Budget {
  const publishingMs = Math.min(limits.milliseconds * PUBLISHING_SHARE, MOST_PUBLISHING_MS);
  const end = performance.now() + limits.milliseconds - publishingMs;
  const ledger: Spending[] = [];
  const reuses: string[] = [];
  const waiting: (() => void)[] = [];
  let held = 0;

  function remainingMs(priority: Priority = 'ordinary') {
    return available(end - performance.now(), limits.milliseconds, priority);
  }

  function remainingTokens(priority: Priority = 'ordinary') {
    const { inputTokens, outputTokens } = total(ledger);
    return available(limits.tokens - inputTokens - outputTokens, limits.tokens, priority);
  }

  async function hold(tokens: number, priority?: Priority): Promise<Hold | undefined> {
    while (held + tokens > remainingTokens(priority)) {
      if (tokens > remainingTokens(priority)) return undefined;
      await new Promise<void>((resolve) => waiting.push(resolve));
    }
    held += tokens;
    return {
      release(spending) {
        held -= tokens;
        if (spending) ledger.push(spending);
        for (const wake of waiting.splice(0)) wake();
      },
    };
  }

  return {
    remainingMs,
    remainingTokens,
    hold,
    recordReuse: (agent) => reuses.push(agent),
    usage: () => summarize(ledger, reuses),
  };
}

function available(left: number, limit: number, priority: Priority) {
  const reserve = priority === 'ordinary' ? limit * RESERVED_SHARE : 0;
  return Math.max(0, Math.floor(left - reserve));
}

function summarize(ledger: readonly Spending[], reuses: readonly string[]): Usage {
  const agents = [...new Set([...ledger.map(({ agent }) => agent), ...reuses])].sort();
  const usageOf = (name: string): TokenUsage =>
    total(
      ledger.filter(({ agent }) => agent === name),
      reuses.filter((agent) => agent === name).length,
    );
  return {
    ...total(ledger, reuses.length),
    models: [...new Set(ledger.flatMap(({ model }) => model ?? []))],
    byAgent: Object.fromEntries(agents.map((name) => [name, usageOf(name)])),
  };
}

function total(calls: readonly Spending[], reused = 0): TokenUsage {
  return {
    calls: calls.length,
    inputTokens: calls.reduce((sum, call) => sum + call.inputTokens, 0),
    outputTokens: calls.reduce((sum, call) => sum + call.outputTokens, 0),
    ...(reused > 0 && { reused }),
  };
}
