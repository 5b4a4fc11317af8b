import type { Logger } from '../core/log.js';
import type { Model, ModelError, ModelFault } from '../core/model.js';
import type { Redactor } from '../core/redact.js';
import type { Cache } from '../store/cache.js';
import type { Budget } from './budget.js';
import { createLimiter, type Limiter } from './limiter.js';

export interface AgentSessionOptions {
  /** The first, then its fallbacks. */
  readonly models: readonly Model[];
  readonly budget: Budget;
  readonly redactor: Redactor;
  readonly log: Logger;
  readonly signal?: AbortSignal;
  readonly cache?: Cache;
  /** The most tokens in one request, in place of what is known of each model. */
  readonly requestLimit?: number;
  /** The first wait after a failure that names none. It doubles with each attempt. */
  readonly backoffMs?: number;
  /** Hears of each agent that no model answered. */
  readonly onFaults?: (faults: readonly ModelFault[], reason: string) => void;
}

/** A model, and what this run has learnt about it. */
export interface Candidate {
  readonly model: Model;
  /** A fault that no later call can get past. */
  unusable?: ModelError;
  /** The most tokens in one request, output cap included. It falls when one is refused. */
  limit?: number;
  /** The smallest request that it refused as too large. None as large is sent again. */
  refusal?: { readonly size: number; readonly error: ModelError };
  identity?: Promise<string | undefined>;
  /** A rate limit, which all agents wait out. `until` is on the clock of `performance.now()`. */
  pause?: { readonly until: number; readonly error: ModelError };
}

/** What the agents of one run share. */
export interface AgentSession extends AgentSessionOptions {
  readonly backoffMs: number;
  readonly candidates: readonly Candidate[];
  readonly limiter: Limiter;
}

export function createAgentSession(options: AgentSessionOptions): AgentSession {
  return {
    ...options,
    backoffMs: options.backoffMs ?? 1000,
    candidates: options.models.map((model) => ({
      model,
      limit: options.requestLimit ?? model.requestLimit,
    })),
    limiter: createLimiter(),
  };
}
