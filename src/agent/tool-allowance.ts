import { buildRequest, type Conversation } from './conversation.js';
import { estimateRequestTokens } from './estimate-tokens.js';
import { takesLargeRequests } from './fit-request.js';
import type { AgentSession } from './session.js';

const DEFAULT_MAX_STEPS = 6;
const DEFAULT_TOKEN_SHARE = 0.5;
/** The rest of the time is for the answer, and for the stages that act on it. */
const TIME_SHARE = 0.5;
/** On a plan with few requests or tokens a minute, every step delays the other agents. */
const MAX_STEPS_ON_SMALL_PLAN = 2;
/** One request may call tools, and one more must then give the answer. */
const REQUESTS_NEEDED = 2;

/**
 * Returns a function to call before each request. It says whether that request may still call tools
 * and leave enough steps, tokens and time for the answer.
 */
export function createToolAllowance<Reply>(
  conversation: Conversation<Reply>,
  { budget, candidates }: AgentSession,
): () => boolean {
  const {
    priority,
    maxOutputTokens,
    maxSteps = DEFAULT_MAX_STEPS,
    tokenShare = DEFAULT_TOKEN_SHARE,
  } = conversation.task;
  let tokensLeft = tokenShare * budget.remainingTokens(priority);
  const deadline = performance.now() + TIME_SHARE * budget.remainingMs(priority);

  return () => {
    const candidate = candidates.find(({ unusable }) => !unusable);
    if (!candidate) return false;
    const isSmallPlan = candidate.freeTier !== undefined || !takesLargeRequests(candidate);
    const steps = conversation.turns.filter(({ results }) =>
      results.some(({ content }) => content),
    );
    const input = estimateRequestTokens(buildRequest(conversation, 'native'));
    const worstCase = REQUESTS_NEEDED * input + maxOutputTokens + candidate.model.thinkingTokens;
    const hasRoom =
      steps.length < Math.min(maxSteps, isSmallPlan ? MAX_STEPS_ON_SMALL_PLAN : Infinity) &&
      REQUESTS_NEEDED * input <= tokensLeft &&
      worstCase <= budget.remainingTokens(priority) &&
      performance.now() <= deadline;
    tokensLeft -= input;
    return hasRoom;
  };
}
