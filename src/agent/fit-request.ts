import type { ModelMessage } from '../core/ports/model.js';
import { truncate } from '../core/text/format.js';
import { splitLines } from '../core/text/lines.js';
import {
  type AgentRequest,
  type AgentTask,
  buildRequest,
  type Conversation,
  useShorterPrompt,
} from './conversation.js';
import { BYTES_PER_TOKEN, estimateRequestTokens } from './estimate-tokens.js';
import { halveQuotations } from './prompt-text.js';
import type { AgentSession, ModelCandidate } from './session.js';

const MAX_HALVINGS = 6;
const SHORTENED_TURN_LENGTH = 600;

/** The tokens that a provider counts against its limit: the input and all the allowed output. */
export function countTokens(request: AgentRequest, { model }: ModelCandidate): number {
  const { maxOutputTokens, thinkingTokens = model.thinkingTokens } = request;
  return estimateRequestTokens(request) + maxOutputTokens + thinkingTokens;
}

/** How many more bytes the task's prompt could hold, for the model that would be asked first. */
export function remainingPromptBytes<Reply>(
  task: AgentTask<Reply>,
  { candidates }: AgentSession,
): number {
  const candidate = candidates.find(({ unusable }) => !unusable);
  if (candidate?.requestLimit === undefined) return Infinity;
  const request = buildRequest({ task, turns: [] }, [], task.maxOutputTokens);
  return (candidate.requestLimit - countTokens(request, candidate)) * BYTES_PER_TOKEN;
}

/**
 * Shrinks the request until it fits the model's limit, or as far as possible. It removes, in order:
 * context, earlier attempts, the middle of long quotations, and the end of the lookup results.
 */
export function fitRequest<Reply>(
  conversation: Conversation<Reply>,
  attempt: { readonly maxOutputTokens: number; readonly repair?: readonly ModelMessage[] },
  candidate: ModelCandidate,
): AgentRequest {
  const build = (): AgentRequest =>
    buildRequest(conversation, attempt.repair ?? [], attempt.maxOutputTokens);
  const excess = (request: AgentRequest): number =>
    countTokens(request, candidate) - (candidate.requestLimit ?? Infinity);

  let request = build();
  if (excess(request) > 0 && useShorterPrompt(conversation)) request = build();
  if (excess(request) > 0) request = withLastTurnOnly(request);
  for (let halving = 0; halving < MAX_HALVINGS && excess(request) > 0; halving += 1) {
    const messages = request.messages.map((turn) => ({
      ...turn,
      content: halveQuotations(turn.content),
    }));
    request = { ...request, messages };
  }
  if (excess(request) > 0) request = withResponseCut(request, excess(request) * BYTES_PER_TOKEN);
  if (excess(request) <= 0) return request;

  const minOutput = Math.ceil(conversation.task.maxOutputTokens / 2);
  const maxOutputTokens = Math.max(minOutput, request.maxOutputTokens - excess(request));
  return { ...request, maxOutputTokens };
}

function withLastTurnOnly(request: AgentRequest): AgentRequest {
  const [prompt, ...turns] = request.messages;
  const [reply, response] = turns.slice(-2);
  if (!prompt || !reply || !response) return request;
  const shortened = { ...reply, content: truncate(reply.content, SHORTENED_TURN_LENGTH) };
  return { ...request, messages: [prompt, shortened, response] };
}

/** Cuts whole lines from our last turn, but keeps its first line and its closing instruction. */
function withResponseCut(request: AgentRequest, bytes: number): AgentRequest {
  const response = request.messages.at(-1);
  if (!response || request.messages.length === 1) return request;
  const lines = splitLines(response.content);
  if (lines.length < 3) return request;
  const ending = `\n(The rest does not fit.)\n${lines.pop()}`;
  for (let toRemove = bytes + Buffer.byteLength(ending); toRemove > 0 && lines.length > 1; ) {
    toRemove -= Buffer.byteLength(lines.pop() ?? '') + 1;
  }
  const content = lines.join('\n') + ending;
  return { ...request, messages: request.messages.with(-1, { ...response, content }) };
}
