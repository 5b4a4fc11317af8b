import { ModelError, type ModelMessage, type ModelReply } from '../core/model.js';
import { slotFor } from './cache.js';
import {
  type Answer,
  answerSchema,
  buildRequest,
  type Conversation,
  exchange,
  shorten,
} from './conversation.js';
import { fitRequest, sizeOf } from './fit.js';
import { readReply } from './reply.js';
import { callWithRetries } from './retry.js';
import type { AgentSession, Candidate } from './session.js';
import { estimateRequestTokens } from './tokens.js';

const RETREAT = 0.75;

interface Attempt {
  readonly maxOutputTokens: number;
  readonly wasCutOff: boolean;
  readonly wasTooLarge?: boolean;
  /** An unusable reply, and the request to mend it. */
  readonly repair?: readonly ModelMessage[];
}

/** Gets a reply that fits the schema from the cache, or else from one model. */
export async function ask<Reply>(
  candidate: Candidate,
  conversation: Conversation<Reply>,
  session: AgentSession,
): Promise<Answer<Reply>> {
  const { task, turns } = conversation;
  const { system, messages } = buildRequest({ task, turns }, [], 0);
  const slot = await slotFor([system, messages], candidate, session);
  const cached = answerSchema(task).safeParse(await slot.read());
  if (cached.success) {
    session.budget.recordReuse(task.name);
    return cached.data;
  }

  const answer = await askModel(candidate, conversation, session);
  await slot.write(answer);
  return answer;
}

/** One retry if the reply is cut off, and one repair. */
async function askModel<Reply>(
  candidate: Candidate,
  conversation: Conversation<Reply>,
  session: AgentSession,
): Promise<Answer<Reply>> {
  const { task } = conversation;
  let attempt: Attempt = { maxOutputTokens: task.maxOutputTokens, wasCutOff: false };
  for (;;) {
    const { text, stop } = await send(candidate, conversation, attempt, session);
    if (stop === 'refused') throw unusable(candidate, 'refused to answer');
    if (stop === 'cut-off') {
      attempt = afterCutOff(text, attempt, candidate, conversation);
      continue;
    }

    const reading = readReply(text, answerSchema(task));
    if ('reply' in reading) return reading.reply;
    session.log.debug(`${task.name}: the reply cannot be used. ${reading.problem}`);
    if (attempt.repair) throw unusable(candidate, 'gave no usable JSON, even when asked again');
    const request = `That reply cannot be used. ${reading.problem}
Send the whole answer again, as one JSON object that fits the schema, and nothing else.`;
    attempt = { ...attempt, repair: exchange(text, request) };
  }
}

async function send<Reply>(
  candidate: Candidate,
  conversation: Conversation<Reply>,
  attempt: Attempt,
  session: AgentSession,
): Promise<Pick<ModelReply, 'text' | 'stop'>> {
  const { name: agent, priority = 'ordinary' } = conversation.task;
  const request = fitRequest(conversation, attempt, candidate);
  const { refusal } = candidate;
  if (refusal && sizeOf(request, candidate) >= refusal.size) throw refusal.error;
  try {
    return await callWithRetries(candidate, { agent, priority, request }, session);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (error.fault === 'too-large') lowerLimit(candidate, sizeOf(request, candidate), error);
    const canShrink = (): boolean =>
      estimateRequestTokens(fitRequest(conversation, attempt, candidate)) <
      estimateRequestTokens(request);
    if (error.fault === 'too-large' && !attempt.wasTooLarge && canShrink()) {
      return send(candidate, conversation, { ...attempt, wasTooLarge: true }, session);
    }
    if (error.fault !== 'invalid-output') throw error;
    // A provider that checks the JSON itself reports running out of room as an empty generation.
    const text = error.failedGeneration ?? '';
    return { text, stop: text ? 'complete' : 'cut-off' };
  }
}

/** A stated limit that the request seemed to keep shows that our estimate runs low. */
function lowerLimit(candidate: Candidate, refused: number, error: ModelError): void {
  const stated = error.limit;
  if (refused < (candidate.refusal?.size ?? Infinity)) candidate.refusal = { size: refused, error };
  const limit = stated !== undefined && stated < refused ? stated : Math.floor(refused * RETREAT);
  candidate.limit = Math.min(candidate.limit ?? Infinity, limit);
}

function afterCutOff<Reply>(
  text: string,
  attempt: Attempt,
  candidate: Candidate,
  conversation: Conversation<Reply>,
): Attempt {
  if (attempt.wasCutOff) throw unusable(candidate, 'was cut off at its output limit twice');
  // With no text at all, thinking took the room, and less input alone seldom helps.
  const needsRoom = !shorten(conversation) || !text.trim();
  const room = needsRoom ? attempt.maxOutputTokens + candidate.model.thinkingTokens : 0;
  return { ...attempt, maxOutputTokens: attempt.maxOutputTokens + room, wasCutOff: true };
}

function unusable({ model }: Candidate, what: string) {
  return new ModelError({
    fault: 'invalid-output',
    message: `${model.name} ${what}.`,
    remedy: 'Choose another `model`, or review a smaller change.',
  });
}
