import { type Model, ModelError } from '../core/ports/model.js';
import { cacheEntryFor } from './cache-entry.js';
import { loadCachedLimits, saveThinkingTokens } from './cached-limits.js';
import { buildRequest, useShorterPrompt } from './conversation.js';
import { fitRequest, outputTokensFor } from './fit-request.js';
import { noteFallbackAnswer } from './free-tier.js';
import { type ModelStep, readStep } from './read-step.js';
import { type AskContext, type RequestAttempt, sendRequest } from './send-request.js';
import { raiseThinkingTokens, ranOutWhileThinking, thinkingLimitError } from './thinking-tokens.js';
import { asText } from './turns.js';

/** Gets the model's next step, from the cache if possible. */
export async function askModel<Reply>(context: AskContext<Reply>): Promise<ModelStep<Reply>> {
  const { candidate, conversation, session } = context;
  const { system, prompt, turns } = buildRequest(conversation, 'json');
  const entry = await cacheEntryFor([system, prompt, turns.flatMap(asText)], candidate, session);
  const text = await entry.read();
  const cached = typeof text === 'string' && readStep({ text, calls: [] }, conversation);
  if (cached && !('problem' in cached)) {
    session.budget.recordReuse(conversation.task.name);
    return cached;
  }

  await loadCachedLimits(candidate, session);
  const step = await askUntilUsable(context);
  noteFallbackAnswer(candidate, session);
  await entry.write(step.text);
  return step;
}

/** Asks again while thinking uses up the output, once after a cut-off, and once after bad JSON. */
async function askUntilUsable<Reply>(context: AskContext<Reply>) {
  const { candidate, conversation, session } = context;
  const { task } = conversation;
  const maxOutputTokens = outputTokensFor(task, candidate, session.budget);
  let attempt: RequestAttempt = { maxOutputTokens, wasCutOff: false };
  for (;;) {
    const reply = await sendRequest(attempt, context);
    const { stop, thinkingTokens } = reply;
    if (stop === 'refused') throw invalidOutputError(candidate.model, 'refused to answer');
    if (stop === 'cut-off') {
      if (ranOutWhileThinking(reply)) allowMoreThinking(thinkingTokens, attempt, context);
      else attempt = attemptAfterCutOff(attempt, context);
      continue;
    }

    await saveThinkingTokens(thinkingTokens, candidate, session);
    const parsed = readStep(reply, conversation);
    if (!('problem' in parsed)) return parsed;
    session.log.debug(`${task.name}: the reply cannot be used. ${parsed.problem}`);
    if (attempt.repair)
      throw invalidOutputError(candidate.model, 'gave no usable JSON, even when asked again');
    const note = `That reply cannot be used. ${parsed.problem}
Send the whole answer again, as one JSON object that fits the schema, and nothing else.`;
    attempt = { ...attempt, repair: { reply: parsed.text, results: [], note } };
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
