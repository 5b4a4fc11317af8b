import { type Model, ModelError } from '../core/ports/model.js';
import { cacheEntryFor } from './cache-entry.js';
import { loadCachedLimits, saveThinkingTokens } from './cached-limits.js';
import { answerSchema, buildRequest, toTurns, useShorterPrompt } from './conversation.js';
import { fitRequest } from './fit-request.js';
import { noteFallbackAnswer } from './free-tier.js';
import { parseReply } from './parse-reply.js';
import { type AskContext, type RequestAttempt, sendRequest } from './send-request.js';
import { raiseThinkingTokens, ranOutWhileThinking, thinkingLimitError } from './thinking-tokens.js';

/** Gets a reply that fits the schema, from the cache if possible and otherwise from the model. */
export async function askModel<Reply>(context: AskContext<Reply>) {
  const { candidate, conversation, session } = context;
  const { task, turns } = conversation;
  const { system, messages } = buildRequest({ task, turns }, [], 0);
  const entry = await cacheEntryFor([system, messages], candidate, session);
  const cached = answerSchema(task).safeParse(await entry.read());
  if (cached.success) {
    session.budget.recordReuse(task.name);
    return cached.data;
  }

  await loadCachedLimits(candidate, session);
  const answer = await askUntilUsable(context);
  noteFallbackAnswer(candidate, session);
  await entry.write(answer);
  return answer;
}

/** Asks again while thinking uses up the output, once after a cut-off, and once after bad JSON. */
async function askUntilUsable<Reply>(context: AskContext<Reply>) {
  const { candidate, conversation, session } = context;
  const { task } = conversation;
  let attempt: RequestAttempt = { maxOutputTokens: task.maxOutputTokens, wasCutOff: false };
  for (;;) {
    const reply = await sendRequest(attempt, context);
    const { text, stop, thinkingTokens } = reply;
    if (stop === 'refused') throw invalidOutputError(candidate.model, 'refused to answer');
    if (stop === 'cut-off') {
      if (ranOutWhileThinking(reply)) allowMoreThinking(thinkingTokens, attempt, context);
      else attempt = attemptAfterCutOff(attempt, context);
      continue;
    }

    await saveThinkingTokens(thinkingTokens, candidate, session);
    const parsed = parseReply(text, answerSchema(task));
    if ('reply' in parsed) return parsed.reply;
    session.log.debug(`${task.name}: the reply cannot be used. ${parsed.problem}`);
    if (attempt.repair)
      throw invalidOutputError(candidate.model, 'gave no usable JSON, even when asked again');
    const request = `That reply cannot be used. ${parsed.problem}
Send the whole answer again, as one JSON object that fits the schema, and nothing else.`;
    attempt = { ...attempt, repair: toTurns(text, request) };
  }
}

/** Ensures that the next request may use more thinking tokens than `used`, or throws. */
function allowMoreThinking<Reply>(
  used: number,
  attempt: RequestAttempt,
  { candidate, conversation, session }: AskContext<Reply>,
): void {
  raiseThinkingTokens(used, candidate, session.log);
  const findObstacle = () => {
    const tokensLeft = session.budget.remainingTokens(conversation.task.priority);
    const request = fitRequest(conversation, attempt, candidate);
    return thinkingLimitError(used, request, candidate, tokensLeft);
  };
  const obstacle = findObstacle();
  if (!obstacle) return;
  const isRequestFull = obstacle instanceof ModelError && obstacle.fault === 'too-large';
  if (!isRequestFull || !useShorterPrompt(conversation) || findObstacle()) throw obstacle;
}

function attemptAfterCutOff<Reply>(
  attempt: RequestAttempt,
  { candidate: { model }, conversation }: AskContext<Reply>,
): RequestAttempt {
  if (attempt.wasCutOff) throw invalidOutputError(model, 'was cut off at its output limit twice');
  const extra = useShorterPrompt(conversation) ? 0 : attempt.maxOutputTokens + model.thinkingTokens;
  return { ...attempt, maxOutputTokens: attempt.maxOutputTokens + extra, wasCutOff: true };
}

function invalidOutputError(model: Model, what: string) {
  return new ModelError({
    fault: 'invalid-output',
    message: `${model.name} ${what}.`,
    remedy: 'Choose another `model`, or review a smaller change.',
  });
}
