import { expect } from 'vitest';
import { z } from 'zod';
import { createBudget } from '../../src/agent/budget.js';
import { type AgentTask, runAgent } from '../../src/agent/run-agent.js';
import { createAgentSession } from '../../src/agent/session.js';
import { createLogger } from '../../src/core/ports/log.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { selectModels } from '../../src/model/select-models.js';
import { type Provider, type Script, startModelServer } from '../support/model-server.js';

const reply = z.object({ notes: z.array(z.string()) });

export const NOTES = { notes: ['off by one'] };
export const ANSWERED = { kind: 'answered', reply: NOTES, toolResults: [] };

interface Options {
  readonly provider?: Provider;
  readonly spec?: string;
  readonly env?: Record<string, string>;
  readonly tokens?: number;
  readonly milliseconds?: number;
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  readonly minuteMs?: number;
}

/** A real session against the loopback server, and a way to run a small task in it. */
export async function scriptedSession(answer: Script[string], options: Options = {}) {
  const { provider = 'openai', tokens = 300_000, milliseconds = 900_000, signal } = options;
  const server = await startModelServer({ '*': answer });
  const { models, freeTierFallback } = selectModels(options.spec ?? `${provider}/first`, {
    ...server.env(provider),
    ...options.env,
  });
  const redactor = createRedactor();
  const budget = createBudget({ tokens, milliseconds });
  const session = createAgentSession({
    models: models.map((model) => ({ ...model, timeoutMs: options.timeoutMs ?? model.timeoutMs })),
    freeTierFallback,
    minuteMs: options.minuteMs,
    budget,
    redactor,
    log: createLogger(() => {}, redactor.redact),
    signal,
    backoffMs: 1,
  });

  function run(overrides: Partial<AgentTask<z.output<typeof reply>>> = {}) {
    const task = { name: 'logic', system: 'Review.', prompt: 'the code', maxOutputTokens: 100 };
    return runAgent({ ...task, reply, ...overrides }, session);
  }

  return { run, requests: server.requests, budget, redactor, session };
}

export function failed(reason: RegExp) {
  return { kind: 'failed', reason: expect.stringMatching(reason), faults: expect.any(Array) };
}

/** Resolves for every caller once `size` of them are waiting. */
export function barrier(size: number) {
  const waiting: (() => void)[] = [];
  return () =>
    new Promise<void>((resolve) => {
      if (waiting.push(resolve) >= size) for (const release of waiting) release();
    });
}
