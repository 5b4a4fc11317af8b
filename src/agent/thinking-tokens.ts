import type { Logger } from '../core/ports/log.js';
import { ModelError } from '../core/ports/model.js';
import { type AgentCallResult, type AgentHaltError, outOfTokensError } from './call-model.js';
import { estimateRequestTokens, estimateTokens } from './estimate-tokens.js';
import type { ModelCandidate } from './session.js';
import type { AgentRequest } from './turns.js';

const FIRST_GROWTH_TOKENS = 8192;
export const MAX_THINKING_TOKENS = 32_768;
/** Growing by less than this factor is pointless, because the next reply would be cut off too. */
const MIN_GROWTH = 1.25;

/** Whether thinking, and not a long answer, is why the reply was cut off. */
export function ranOutWhileThinking(reply: AgentCallResult): boolean {
  const { calls, outputTokens, thinkingTokens } = reply;
  const text = calls.at(-1)?.input ?? reply.text;
  // Some chat templates open the block themselves, so thoughts may come with no `<think>`.
  const answer = text.split('</think>').at(-1)?.trim() ?? '';
  if (!/^(\{|```)/.test(answer)) return true;
  const answerTokens = estimateTokens(answer);
  const thoughtTokens = (outputTokens || estimateTokens(text)) - answerTokens;
  return thoughtTokens > Math.min(thinkingTokens, answerTokens);
}

/** Raises the thinking limit for all of the model's calls. Calls cut off together raise it once. */
export function raiseThinkingTokens(used: number, candidate: ModelCandidate, log: Logger): void {
  const grown = Math.min(Math.max(4 * used, FIRST_GROWTH_TOKENS), MAX_THINKING_TOKENS);
  if (grown <= candidate.thinkingTokens || used * MIN_GROWTH <= candidate.thinkingTokens) return;
  candidate.thinkingTokens = grown;
  log.info(`${candidate.model.name} used all its thinking tokens, and now gets ${grown}.`);
}

/** Adds as many thinking tokens as the model's limits leave. The input is never cut for them. */
export function withThinkingTokens(
  request: AgentRequest,
  candidate: ModelCandidate,
): AgentRequest & { readonly thinkingTokens: number } {
  const { model, requestLimit: limit = Infinity, outputLimit = Infinity } = candidate;
  const maxOutputTokens = Math.min(request.maxOutputTokens, outputLimit);
  const inRequest = limit - estimateRequestTokens(request) - maxOutputTokens;
  const thinkingTokens = Math.min(
    candidate.thinkingTokens,
    Math.max(inRequest, model.thinkingTokens),
    outputLimit - maxOutputTokens,
  );
  return { ...request, maxOutputTokens, thinkingTokens };
}

/** The error to throw if the request cannot have more thinking tokens than `used`. */
export function thinkingLimitError(
  used: number,
  request: AgentRequest,
  candidate: ModelCandidate,
  tokensLeft: number,
): ModelError | AgentHaltError | undefined {
  const isEnough = (tokens: number): boolean => tokens > used * MIN_GROWTH;
  const unlimited: ModelCandidate = { ...candidate, requestLimit: undefined };
  const message = `${candidate.model.name} was cut off while it was still thinking.`;
  if (!isEnough(withThinkingTokens(request, unlimited).thinkingTokens)) {
    const remedy =
      "Lower its reasoning effort, raise its server's context, or choose another `model`.";
    return new ModelError({ fault: 'invalid-output', message, remedy });
  }
  if (!isEnough(withThinkingTokens(request, candidate).thinkingTokens)) {
    // `too-large` makes the reviewers and the judge split their work, which frees tokens.
    const remedy = 'Use a model or plan that takes more tokens, and raise `max-request-tokens`.';
    return new ModelError({ fault: 'too-large', message, remedy });
  }
  const affordable = tokensLeft - estimateRequestTokens(request) - request.maxOutputTokens;
  return isEnough(affordable) ? undefined : outOfTokensError();
}
