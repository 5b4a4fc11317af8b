import { explain } from '../core/errors.js';
import { MODEL_KEY_NAMES, ModelError, type ModelFault } from '../core/ports/model.js';
import { inSpan } from '../telemetry/spans.js';
import { askModel } from './ask-model.js';
import { AgentHaltError } from './call-model.js';
import {
  type AgentTask,
  type Conversation,
  type ReplyWithLookups,
  toTurns,
} from './conversation.js';
import { hasLostFallback, MustCombineError } from './free-tier.js';
import { type AnsweredLookup, describeResults, runLookups } from './lookups.js';
import type { AgentSession } from './session.js';

export type { AgentTask };

export interface AgentFailure {
  readonly kind: 'failed';
  /** Full sentences that include the remedy. The same cause always gives the same text. */
  readonly reason: string;
  /** What went wrong with each model that was tried. */
  readonly faults: readonly ModelFault[];
  /** A task that `canBeCombined` was given up, to spare a free tier's quota. */
  readonly mustBeCombined?: boolean;
}

export type AgentOutcome<Reply> =
  | {
      readonly kind: 'answered';
      readonly reply: Reply;
      readonly lookups: readonly AnsweredLookup[];
    }
  | { readonly kind: 'objected'; readonly reply: Reply; readonly objection: string }
  | AgentFailure;

const DEFAULT_LOOKUP_ROUNDS = 2;
const NO_MODEL = `No model is configured. Set ${MODEL_KEY_NAMES}.`;

/** The loop that every agent runs. It throws only what the task's own functions throw. */
export function runAgent<Reply>(
  task: AgentTask<Reply>,
  session: AgentSession,
): Promise<AgentOutcome<Reply>> {
  const attributes = { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': task.name };
  return inSpan(`invoke_agent ${task.name}`, attributes, () => runConversation(task, session));
}

async function runConversation<Reply>(
  task: AgentTask<Reply>,
  session: AgentSession,
): Promise<AgentOutcome<Reply>> {
  const { lookupRounds = DEFAULT_LOOKUP_ROUNDS } = task;
  const conversation: Conversation<Reply> = { task, turns: [] };
  const lookups: AnsweredLookup[] = [];
  let rounds = 0;
  let tries = 0;

  for (;;) {
    const answer = await askModels(conversation, session);
    if (answer.kind === 'failed') return answer;
    const { reply } = answer;

    if (reply.lookups?.length && rounds < lookupRounds) {
      rounds += 1;
      const results = await runLookups(reply.lookups, task.tools ?? []);
      lookups.push(...results);
      const response = describeResults(results, rounds === lookupRounds);
      conversation.turns.push(...toTurns(JSON.stringify(reply), response));
      continue;
    }

    tries += 1;
    const objection = await task.check?.(reply);
    if (objection === undefined) return { kind: 'answered', reply, lookups };
    if (tries >= (task.maxTries ?? 1)) return { kind: 'objected', reply, objection };
    conversation.turns.push(...toTurns(JSON.stringify(reply), objection));
  }
}

async function askModels<Reply>(conversation: Conversation<Reply>, session: AgentSession) {
  const hadLostFallback = hasLostFallback(session);
  let answer = await askInOrder(conversation, session);
  if (answer.kind === 'failed' && !hadLostFallback && hasLostFallback(session)) {
    answer = await askInOrder(conversation, session);
  }
  if (answer.kind === 'failed') session.onFaults?.(answer.faults, answer.reason);
  return answer;
}

async function askInOrder<Reply>(
  conversation: Conversation<Reply>,
  session: AgentSession,
): Promise<{ readonly kind: 'answered'; readonly reply: ReplyWithLookups<Reply> } | AgentFailure> {
  const reasons = new Set<string>();
  const faults: ModelFault[] = [];
  for (const candidate of session.candidates) {
    try {
      return { kind: 'answered', reply: await askModel({ candidate, conversation, session }) };
    } catch (error) {
      if (error instanceof MustCombineError)
        return { kind: 'failed', reason: error.message, faults, mustBeCombined: true };
      if (!(error instanceof ModelError || error instanceof AgentHaltError)) throw error;
      reasons.add(explain(error));
      if (!(error instanceof ModelError)) break;
      faults.push(error.fault);
      session.log.info(`${conversation.task.name}: ${explain(error)}`);
    }
  }
  const reason = session.redactor.redact([...reasons].join(' ') || NO_MODEL);
  return { kind: 'failed', reason, faults };
}
