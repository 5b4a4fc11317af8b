import { setTimeout as sleep } from 'node:timers/promises';
import { CodeCraftError, explain } from '../core/errors.js';
import { type Model, ModelError, type ModelReply, type ModelRequest } from '../core/ports/model.js';
import { inModelSpan } from '../telemetry/model-span.js';
import type { Budget, BudgetPriority } from './budget.js';
import { estimateRequestTokens, estimateTokens } from './estimate-tokens.js';
import type { AgentSession } from './session.js';
import { describeCall } from './tools.js';
import type { AgentRequest } from './turns.js';
import { type NativeReply, toMessages } from './turns.js';

export interface AgentCall {
  readonly agent: string;
  readonly priority: BudgetPriority;
  readonly canBeCombined?: boolean;
  readonly request: AgentRequest;
}

export interface AgentCallResult extends ModelReply {
  /** The thinking tokens that the request allowed, which the token budget may have reduced. */
  readonly thinkingTokens: number;
  readonly native?: NativeReply;
}

const MIN_CONTEXT_TOKENS = 4096;
const TRUNCATION_WARNING =
  "counted far fewer tokens than it was sent, so it may have cut the prompt. Raise its server's context, or lower `max-request-tokens`.";

/** Thrown when the budget runs out or the run is cancelled, so no retry or fallback can help. */
export class AgentHaltError extends CodeCraftError {}

/** Sends one redacted request within the budget, and records its cost even if it fails. */
export async function callModel(
  model: Model,
  call: AgentCall,
  session: AgentSession,
): Promise<AgentCallResult> {
  const { budget, redactor, log } = session;
  const { agent, priority } = call;
  const { prompt: _prompt, turns: _turns, ...settings } = call.request;
  const system = redactor.redact(settings.system);
  const { messages, context } = toMessages({ ...call.request, system }, model, redactor.redact);
  const estimate = estimateRequestTokens(call.request);
  const { hold, thinkingTokens } = await holdTokens(estimate, model, call, budget);
  const request = { ...settings, system, messages, thinkingTokens };

  const halt = reasonToHalt(priority, session);
  if (halt) {
    hold.release();
    throw halt;
  }

  try {
    const reply = await inModelSpan({ model, agent, request, redact: redactor.redact }, () =>
      completeInTime(model, request, priority, session),
    );
    const inputTokens = reply.inputTokens || estimate;
    if (seemsTruncated(inputTokens, estimate)) log.warn(`${model.name} ${TRUNCATION_WARNING}`);
    const outputTokens =
      reply.outputTokens || estimateTokens(reply.text + reply.calls.map(describeCall).join(''));
    const { cachedTokens, original } = reply;
    hold.release({ agent, model: model.name, inputTokens, cachedTokens, outputTokens });
    log.debug(`${agent}: ${model.name} read ${inputTokens} tokens and wrote ${outputTokens}.`);
    return { ...reply, thinkingTokens, native: { original, model, context, outputTokens } };
  } catch (error) {
    hold.release({ agent, ...costOfFailure(error, estimate) });
    throw error;
  }
}

/** Holds the most that the call could use. Extra thinking tokens are cut to fit the budget. */
async function holdTokens(inputTokens: number, model: Model, call: AgentCall, budget: Budget) {
  const { maxOutputTokens, thinkingTokens: wanted = model.thinkingTokens } = call.request;
  const fixed = inputTokens + maxOutputTokens;
  const minimum = Math.min(wanted, model.thinkingTokens);
  // This loops because other calls may spend more tokens while this one waits.
  for (;;) {
    const affordable = budget.remainingTokens(call.priority) - fixed;
    const thinkingTokens = Math.max(minimum, Math.min(wanted, affordable));
    const hold = await budget.hold(fixed + thinkingTokens, call.priority);
    if (hold) return { hold, thinkingTokens };
    if (thinkingTokens === minimum) throw outOfTokensError();
  }
}

/** Ollama silently drops input beyond its context. Only its low token count reveals that. */
function seemsTruncated(read: number, estimate: number): boolean {
  return estimate > MIN_CONTEXT_TOKENS && read < 0.4 * estimate;
}

/** Sleeps, and throws if the run is cancelled first. */
export async function wait(milliseconds: number, { signal }: AgentSession): Promise<void> {
  try {
    await sleep(milliseconds, undefined, { signal: signal && AbortSignal.any([signal]) });
  } catch {
    throw cancelledError();
  }
}

async function completeInTime(
  model: Model,
  request: Omit<ModelRequest, 'signal'>,
  priority: BudgetPriority,
  session: AgentSession,
) {
  const remainingMs = session.budget.remainingMs(priority);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), Math.min(remainingMs, model.timeoutMs));
  const signal = AbortSignal.any([timeout.signal, ...(session.signal ? [session.signal] : [])]);
  try {
    return await model.complete({ ...request, signal });
  } catch (error) {
    if (session.signal?.aborted) throw cancelledError();
    if (timeout.signal.aborted)
      throw remainingMs < model.timeoutMs ? outOfTimeError() : timeoutError(model);
    if (error instanceof ModelError) throw error;
    const message = `${model.name} failed: ${explain(error)}`;
    throw new ModelError({ fault: 'rejected', message, remedy: 'Try another `model`.' });
  } finally {
    clearTimeout(timer);
  }
}

/** A rejected request costs nothing. One that the model may have started on costs its input. */
function costOfFailure(error: unknown, inputTokens: number) {
  if (!(error instanceof ModelError)) return { inputTokens, outputTokens: 0 };
  const begun = ['transient', 'timeout', 'invalid-output'].includes(error.fault);
  return {
    inputTokens: begun ? inputTokens : 0,
    outputTokens: estimateTokens(error.failedGeneration ?? ''),
  };
}

function reasonToHalt(priority: BudgetPriority, { signal, budget }: AgentSession) {
  if (signal?.aborted) return cancelledError();
  return budget.remainingMs(priority) === 0 ? outOfTimeError() : undefined;
}

function cancelledError() {
  return new AgentHaltError({ code: 'cancelled', message: 'The run was cancelled.', remedy: '' });
}

export function outOfTokensError() {
  return new AgentHaltError({
    code: 'out-of-tokens',
    message: 'The token budget had too little left for the request.',
    remedy: 'Raise `max-tokens`, or review a smaller change.',
  });
}

function outOfTimeError() {
  return new AgentHaltError({
    code: 'out-of-time',
    message: 'The time budget ran out before the model answered.',
    remedy: 'Raise `max-minutes`, or choose a faster `model`.',
  });
}

function timeoutError({ name, timeoutMs }: Model) {
  return new ModelError({
    fault: 'timeout',
    message: `${name} did not answer within ${timeoutMs / 1000} seconds.`,
    remedy: 'Run again later, or choose a faster `model`.',
  });
}
