import { ModelError } from '../core/ports/model.js';
import { slotFor } from './cache.js';
import {
  type Answer,
  answerSchema,
  buildRequest,
  type Conversation,
  exchange,
  shorten,
} from './conversation.js';
import { fitRequest } from './fit.js';
import { noteFallbackAnswer } from './free-tier.js';
import { recallLimits, saveThinkingRoom } from './known-limits.js';
import { readReply } from './reply.js';
import { type Attempt, send } from './send.js';
import type { AgentSession, Candidate } from './session.js';
import { growThinkingRoom, obstacleToGrowth, ranOutWhileThinking } from './thinking.js';

/** Gets a reply that fits the schema, from the cache if possible and otherwise from the model. */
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

  await recallLimits(candidate, session);
  const answer = await askModel(candidate, conversation, session);
  noteFallbackAnswer(candidate, session);
  await slot.write(answer);
  return answer;
}

/** Asks again while thinking uses up the output, once after a cut-off, and once after bad JSON. */
async function askModel<Reply>(
  candidate: Candidate,
  conversation: Conversation<Reply>,
  session: AgentSession,
): Promise<Answer<Reply>> {
  const { task } = conversation;
  let attempt: Attempt = { maxOutputTokens: task.maxOutputTokens, wasCutOff: false };
  for (;;) {
    const reply = await send(candidate, conversation, attempt, session);
    const { text, stop, thinkingTokens } = reply;
    if (stop === 'refused') throw unusable(candidate, 'refused to answer');
    if (stop === 'cut-off') {
      if (ranOutWhileThinking(reply))
        makeRoom(thinkingTokens, attempt, candidate, conversation, session);
      else attempt = afterCutOff(attempt, candidate, conversation);
      continue;
    }

    await saveThinkingRoom(thinkingTokens, candidate, session);
    const reading = readReply(text, answerSchema(task));
    if ('reply' in reading) return reading.reply;
    session.log.debug(`${task.name}: the reply cannot be used. ${reading.problem}`);
    if (attempt.repair) throw unusable(candidate, 'gave no usable JSON, even when asked again');
    const request = `That reply cannot be used. ${reading.problem}
Send the whole answer again, as one JSON object that fits the schema, and nothing else.`;
    attempt = { ...attempt, repair: exchange(text, request) };
  }
}

/** Ensures that the next request may use more thinking tokens than `used`, or throws. */
function makeRoom<Reply>(
  used: number,
  attempt: Attempt,
  candidate: Candidate,
  conversation: Conversation<Reply>,
  session: AgentSession,
): void {
  growThinkingRoom(used, candidate, session);
  const findObstacle = () => {
    const tokensLeft = session.budget.remainingTokens(conversation.task.priority);
    return obstacleToGrowth(
      used,
      fitRequest(conversation, attempt, candidate),
      candidate,
      tokensLeft,
    );
  };
  const obstacle = findObstacle();
  if (!obstacle) return;
  const isRequestFull = obstacle instanceof ModelError && obstacle.fault === 'too-large';
  if (!isRequestFull || !shorten(conversation) || findObstacle()) throw obstacle;
}

function afterCutOff<Reply>(
  attempt: Attempt,
  candidate: Candidate,
  conversation: Conversation<Reply>,
): Attempt {
  if (attempt.wasCutOff) throw unusable(candidate, 'was cut off at its output limit twice');
  const room = shorten(conversation) ? 0 : attempt.maxOutputTokens + candidate.model.thinkingTokens;
  return { ...attempt, maxOutputTokens: attempt.maxOutputTokens + room, wasCutOff: true };
}

function unusable({ model }: Candidate, what: string) {
  return new ModelError({
    fault: 'invalid-output',
    message: `${model.name} ${what}.`,
    remedy: 'Choose another `model`, or review a smaller change.',
  });
}
