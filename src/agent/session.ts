import type { Logger } from '../core/ports/log.js';
import type { Model, ModelError, ModelFault } from '../core/ports/model.js';
import type { Skipped } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import type { Cache } from '../store/reply-cache.js';
import type { Budget } from './budget.js';
import type { ModelOutage } from './outage.js';
import type { RequestPacer } from './throttle.js';
import { type ConcurrencyLimiter, createConcurrencyLimiter } from './throttle.js';

export interface AgentSessionOptions {
  /** The preferred model, then its fallbacks. */
  readonly models: readonly Model[];
  /** Added to the models once an error from its provider shows that the key is on the free tier. */
  readonly freeTierFallback?: Model;
  /** The user set `depth`, so a free key does not lower it. */
  readonly isDepthChosen?: boolean;
  readonly budget: Budget;
  readonly redactor: Redactor;
  readonly log: Logger;
  readonly signal?: AbortSignal;
  readonly cache?: Cache;
  /** Keeps what runs learn about each model's limits. */
  readonly limitsCache?: Cache;
  /** The maximum tokens in one request. It overrides each model's own limit. */
  readonly requestLimit?: number;
  /** The first wait after a failure that states no delay. It doubles with each attempt. */
  readonly backoffMs?: number;
  /** The period of a free tier's rate limit. */
  readonly minuteMs?: number;
  /** Called for each agent that no model answered. */
  readonly onFaults?: (faults: readonly ModelFault[], reason: string) => void;
}

/** A model, and what this run has learnt about it. */
export interface ModelCandidate {
  readonly model: Model;
  /** A permanent fault, such as a bad key, with which every later call fails. */
  unusable?: ModelError;
  /** The maximum tokens in a request, output cap included. It is lowered when one is refused. */
  requestLimit?: number;
  /** The smallest request that was refused as too large. None as large is sent again. */
  refusal?: { readonly size: number; readonly error: ModelError };
  /** The thinking tokens that the model has been seen to need. */
  thinkingTokens: number;
  /** The highest `thinkingTokens` that has been written to the cache, or read from it. */
  savedThinkingTokens: number;
  /** The highest output cap to send. It is lowered when one is refused. */
  outputLimit?: number;
  /** The highest output cap that it has accepted. */
  acceptedOutputCap?: number;
  /** The model has answered only when the request had no schema. */
  refusesSchema?: boolean;
  /** The model has answered only when the request had no native tools. */
  refusesTools?: boolean;
  /** Set once its key is known to be on a free tier. */
  freeTier?: RequestPacer;
  /** Set from a server error until the next answer. */
  outage?: ModelOutage;
  /** Resolves when the cached limits from earlier runs have been read. */
  limitsLoaded?: Promise<void>;
  identity?: Promise<string | undefined>;
  /** All agents' wait after a rate limit or server error, in `performance.now()` time. */
  pause?: { readonly until: number; readonly error: ModelError };
}

/** What the agents of one run share. */
export interface AgentSession extends AgentSessionOptions {
  readonly backoffMs: number;
  /** The free tier's fallback may be added while agents run. */
  readonly candidates: ModelCandidate[];
  readonly limiter: ConcurrencyLimiter;
  /** Sentences for the report, on how the models were used. */
  readonly notes: Set<string>;
}

export function createAgentSession(options: AgentSessionOptions): AgentSession {
  return {
    ...options,
    backoffMs: options.backoffMs ?? 1000,
    candidates: options.models.map((model) => createCandidate(model, options)),
    limiter: createConcurrencyLimiter(),
    notes: new Set(),
  };
}

export function createCandidate(
  model: Model,
  { requestLimit }: AgentSessionOptions,
): ModelCandidate {
  const { thinkingTokens } = model;
  const limit = requestLimit ?? model.requestLimit;
  return { model, requestLimit: limit, thinkingTokens, savedThinkingTokens: thinkingTokens };
}

/** Logs the sentence once, and keeps it for the report. */
export function addNote(note: string, { notes, log }: AgentSession): void {
  if (!notes.has(note)) log.info(note);
  notes.add(note);
}

export function notesOf(session: AgentSession | undefined): Skipped[] {
  return [...(session?.notes ?? [])].map((reason) => ({ reason, incomplete: false }));
}
