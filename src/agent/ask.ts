import { ModelError, type ModelMessage, type ModelReply } from '../core/model.js';
import { buildRequest, type Conversation, exchange, shorten } from './conversation.js';
import { readReply } from './reply.js';
import { callWithRetries } from './retry.js';
import type { AgentSession, Candidate } from './session.js';

interface Attempt {
  readonly maxOutputTokens: number;
  readonly wasCutOff: boolean;
  /** An unusable reply, and the request to mend it. */
  readonly repair?: readonly ModelMessage[];
}

/** Gets a reply that fits the schema from one model, with one retry if cut off and one repair. */
export async function ask<Reply>(
  candidate: Candidate,
  conversation: Conversation<Reply>,
  session: AgentSession,
): Promise<Reply> {
  const { task } = conversation;
  let attempt: Attempt = { maxOutputTokens: task.maxOutputTokens, wasCutOff: false };
  for (;;) {
    const { text, stop } = await send(candidate, conversation, attempt, session);
    if (stop === 'refused') throw unusable(candidate, 'refused to answer');
    if (stop === 'cut-off') {
      attempt = afterCutOff(text, attempt, candidate, conversation);
      continue;
    }

    const reading = readReply(text, task.reply);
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
  const { maxOutputTokens, repair = [] } = attempt;
  const request = { ...buildRequest(conversation, repair), maxOutputTokens };
  try {
    return await callWithRetries(candidate, { agent, priority, request }, session);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    if (error.fault === 'too-large' && shorten(conversation)) {
      return send(candidate, conversation, attempt, session);
    }
    if (error.fault !== 'invalid-output') throw error;
    // A provider that checks the JSON itself reports running out of room as an empty generation.
    const text = error.failedGeneration ?? '';
    return { text, stop: text ? 'complete' : 'cut-off' };
  }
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
