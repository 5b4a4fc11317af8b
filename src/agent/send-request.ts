import { ModelError } from '../core/ports/model.js';
import type { AgentCallResult } from './call-model.js';
import type { Conversation } from './conversation.js';
import { countTokens, fitRequest } from './fit-request.js';
import { callWithRetries } from './retry.js';
import type { AgentSession, ModelCandidate } from './session.js';
import { withThinkingTokens } from './thinking-tokens.js';
import type { AgentRequest, Turn } from './turns.js';

const SHRINK_FACTOR = 0.75;
const MIN_OUTPUT_LIMIT = 1024;

/** One model that is being asked to continue one conversation. */
export interface AskContext<Reply> {
  readonly candidate: ModelCandidate;
  readonly conversation: Conversation<Reply>;
  readonly session: AgentSession;
}

export interface RequestAttempt {
  readonly maxOutputTokens: number;
  readonly wasCutOff: boolean;
  readonly wasTooLarge?: boolean;
  /** An unusable reply, and our request to correct it. */
  readonly repair?: Turn;
  /** The request was rejected with native tools, which may or may not be the cause. */
  readonly avoidsNativeTools?: boolean;
}

/** Sends the conversation, and retries with a smaller request when a refusal reveals a limit. */
export async function sendRequest<Reply>(
  attempt: RequestAttempt,
  context: AskContext<Reply>,
): Promise<AgentCallResult> {
  const { candidate, conversation, session } = context;
  const { name: agent, priority = 'ordinary', canBeCombined } = conversation.task;
  const build = () => withThinkingTokens(fitRequest(conversation, attempt, candidate), candidate);
  const request = build();
  const { refusal } = candidate;
  if (refusal && countTokens(request, candidate) >= refusal.size) throw refusal.error;
  try {
    const call = { agent, priority, canBeCombined, request };
    const reply = await callWithRetries(candidate, call, session);
    recordAcceptance(request, reply, context);
    if (attempt.avoidsNativeTools) recordToolsRefused(context);
    return reply;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (error.fault === 'invalid-output') return refusedGeneration(error, request.thinkingTokens);
    const next = attemptAfter(error, request, attempt, candidate);
    if (next && countTokens(build(), candidate) < countTokens(request, candidate)) {
      return sendRequest(next, context);
    }
    if (error.fault !== 'rejected' || error.outputCap || !('tools' in request.output)) throw error;
    return sendRequest({ ...attempt, avoidsNativeTools: true }, context);
  }
}

/** A provider that validates the JSON itself reports a cut-off reply as an empty generation. */
function refusedGeneration(
  { failedGeneration: text = '' }: ModelError,
  thinkingTokens: number,
): AgentCallResult {
  const usage = { inputTokens: 0, cachedTokens: 0, outputTokens: 0, thinkingTokens };
  return { text, calls: [], original: undefined, stop: text ? 'complete' : 'cut-off', ...usage };
}

function recordToolsRefused<Reply>({ candidate, session: { log } }: AskContext<Reply>): void {
  if (candidate.refusesTools) return;
  candidate.refusesTools = true;
  log.info(`${candidate.model.name} refused tool calls, so it asks for tools in its JSON.`);
}

function recordAcceptance<Reply>(
  { maxOutputTokens }: AgentRequest,
  { thinkingTokens, wasSchemaRefused }: AgentCallResult,
  { candidate, session: { log } }: AskContext<Reply>,
): void {
  const cap = maxOutputTokens + thinkingTokens;
  candidate.acceptedOutputCap = Math.max(cap, candidate.acceptedOutputCap ?? 0);
  if (candidate.outputLimit) candidate.outputLimit = Math.max(cap, candidate.outputLimit);
  if (!wasSchemaRefused || candidate.refusesSchema) return;
  candidate.refusesSchema = true;
  log.info(`${candidate.model.name} refused the schema, so it is sent in the prompt alone.`);
}

/** Records the limit that a refusal reveals. Returns nothing if a smaller request cannot help. */
function attemptAfter(
  error: ModelError,
  request: AgentRequest,
  attempt: RequestAttempt,
  candidate: ModelCandidate,
): RequestAttempt | undefined {
  const { maxOutputTokens, thinkingTokens = 0 } = request;
  const hasGrown = thinkingTokens > candidate.model.thinkingTokens;
  if (error.fault === 'too-large') {
    lowerRequestLimit(candidate, countTokens(request, candidate), error);
    // Extra thinking tokens are removed first, in any number of steps. The input is cut only once.
    if (hasGrown) return attempt;
    return attempt.wasTooLarge ? undefined : { ...attempt, wasTooLarge: true };
  }

  const cap = maxOutputTokens + thinkingTokens;
  // Some gateways give no reason, so suspect an output cap higher than any accepted so far.
  const isCapSuspect = hasGrown && cap > (candidate.acceptedOutputCap ?? 0);
  if (error.fault !== 'rejected' || !(error.outputCap || isCapSuspect)) return undefined;
  const stated = error.outputCap?.limit ?? Infinity;
  // Models' limits are mostly powers of two.
  const limit = stated < cap ? stated : 2 ** (Math.ceil(Math.log2(cap)) - 1);
  const minimum = error.outputCap
    ? MIN_OUTPUT_LIMIT
    : maxOutputTokens + candidate.model.thinkingTokens;
  if (limit < minimum) return undefined;
  candidate.outputLimit = Math.min(candidate.outputLimit ?? Infinity, limit);
  return attempt;
}

/** If the request seemed to be within the stated limit, our estimate is low, so shrink further. */
function lowerRequestLimit(candidate: ModelCandidate, refused: number, error: ModelError): void {
  const stated = error.limit ?? Infinity;
  if (refused < (candidate.refusal?.size ?? Infinity)) candidate.refusal = { size: refused, error };
  const limit = stated < refused ? stated : Math.floor(refused * SHRINK_FACTOR);
  candidate.requestLimit = Math.min(candidate.requestLimit ?? Infinity, limit);
}
