import { truncate } from '../core/text/format.js';
import { splitLines } from '../core/text/lines.js';
import type { Budget } from './budget.js';
import {
  type AgentTask,
  buildRequest,
  type Conversation,
  startConversation,
  useShorterPrompt,
} from './conversation.js';
import { BYTES_PER_TOKEN, estimateRequestTokens } from './estimate-tokens.js';
import { halveQuotations } from './prompt-text.js';
import type { AgentSession, ModelCandidate } from './session.js';
import type { AgentRequest } from './turns.js';
import { asText, type Turn } from './turns.js';

const MAX_HALVINGS = 6;
const SHORTENED_TURN_LENGTH = 600;
const LARGE_REQUEST_TOKENS = 32_000;
/** Calls that run at once each hold their whole output limit, so one may take little of the budget. */
const MAX_OUTPUT_SHARE = 0.05;

interface RequestShape {
  readonly maxOutputTokens: number;
  readonly repair?: Turn;
  readonly avoidsNativeTools?: boolean;
}

export function takesLargeRequests({ requestLimit = Infinity }: ModelCandidate): boolean {
  return requestLimit >= LARGE_REQUEST_TOKENS;
}

export function outputTokensFor<Reply>(
  task: AgentTask<Reply>,
  candidate: ModelCandidate,
  budget: Budget,
): number {
  const { maxOutputTokens, preferredOutputTokens = 0 } = task;
  const affordable = Math.floor(MAX_OUTPUT_SHARE * budget.remainingTokens(task.priority));
  const preferred = takesLargeRequests(candidate) ? Math.min(preferredOutputTokens, affordable) : 0;
  return Math.max(maxOutputTokens, preferred);
}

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
  const request = buildRequest(startConversation(task), 'json');
  return (candidate.requestLimit - countTokens(request, candidate)) * BYTES_PER_TOKEN;
}

/**
 * Shrinks the request until it fits the model's limit, or as far as possible. It removes, in order:
 * spare output tokens, context, earlier turns, the tools, the middle of long quotations, and the
 * end of the last results.
 */
export function fitRequest<Reply>(
  conversation: Conversation<Reply>,
  { maxOutputTokens, repair, avoidsNativeTools }: RequestShape,
  candidate: ModelCandidate,
): AgentRequest {
  const { task } = conversation;
  // A correction is asked for in JSON, where the server can enforce the schema.
  const format = repair || avoidsNativeTools || candidate.refusesTools ? 'json' : 'native';
  const excess = (request: AgentRequest): number =>
    countTokens(request, candidate) - (candidate.requestLimit ?? Infinity);
  function build(): AgentRequest {
    const turns = [...conversation.turns, ...(repair ? [repair] : [])];
    const whole = { ...buildRequest(conversation, format), turns, maxOutputTokens };
    const isSpare = maxOutputTokens <= (task.preferredOutputTokens ?? 0) && excess(whole) > 0;
    return isSpare ? { ...whole, maxOutputTokens: task.maxOutputTokens } : whole;
  }

  let request = build();
  if (excess(request) > 0 && useShorterPrompt(conversation)) request = build();
  if (excess(request) > 0) request = withLastTurnOnly(request);
  if (excess(request) > 0) {
    conversation.tools = [];
    request = withLastTurnOnly(build());
  }
  for (let halving = 0; halving < MAX_HALVINGS && excess(request) > 0; halving += 1) {
    const turns = request.turns.map((turn) => ({ ...turn, note: halveQuotations(turn.note) }));
    request = { ...request, prompt: halveQuotations(request.prompt), turns };
  }
  if (excess(request) > 0) request = withResponseCut(request, excess(request) * BYTES_PER_TOKEN);
  if (excess(request) <= 0) return request;

  const minOutput = Math.ceil(task.maxOutputTokens / 2);
  return {
    ...request,
    maxOutputTokens: Math.max(minOutput, request.maxOutputTokens - excess(request)),
  };
}

function withLastTurnOnly(request: AgentRequest): AgentRequest {
  const turns = request.turns.slice(-1).map((turn) => ({
    reply: truncate(turn.reply, SHORTENED_TURN_LENGTH),
    results: [],
    note: asText(turn)[1].content,
  }));
  return { ...request, turns };
}

/** Cuts whole lines from our last response, but keeps its first line and its last. */
function withResponseCut(request: AgentRequest, bytes: number): AgentRequest {
  const [turn] = request.turns;
  const lines = splitLines(turn?.note ?? '');
  if (!turn || lines.length < 3) return request;
  const ending = `\n(The rest does not fit.)\n${lines.pop()}`;
  for (let toRemove = bytes + Buffer.byteLength(ending); toRemove > 0 && lines.length > 1; ) {
    toRemove -= Buffer.byteLength(lines.pop() ?? '') + 1;
  }
  return { ...request, turns: [{ ...turn, note: lines.join('\n') + ending }] };
}
