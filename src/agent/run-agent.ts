import { explain } from '../core/errors.js';
import {
  MODEL_KEY_NAMES,
  ModelError,
  type ModelFault,
  type ToolResult,
} from '../core/ports/model.js';
import { inSpan } from '../telemetry/spans.js';
import { askModel } from './ask-model.js';
import { AgentHaltError } from './call-model.js';
import { type AgentTask, type Conversation, startConversation } from './conversation.js';
import { hasLostFallback, MustCombineError } from './free-tier.js';
import type { ModelStep } from './read-step.js';
import type { AgentSession } from './session.js';
import { startToolUse } from './tool-use.js';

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
      /** What the model read and ran on the way. */
      readonly toolResults: readonly ToolResult[];
    }
  | { readonly kind: 'objected'; readonly reply: Reply; readonly objection: string }
  | AgentFailure;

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
  const conversation = startConversation(task);
  const toolUse = startToolUse(conversation, session);
  let tries = 0;

  for (;;) {
    const outcome = await askModels(conversation, session);
    if (outcome.kind === 'failed') return outcome;
    const { step } = outcome;
    if (!step.answer) {
      await toolUse.answerCalls(step);
      continue;
    }

    tries += 1;
    const { reply } = step.answer;
    const objection = await task.check?.(reply);
    if (objection === undefined) return { kind: 'answered', reply, toolResults: toolUse.results };
    if (tries >= (task.maxTries ?? 1)) return { kind: 'objected', reply, objection };
    toolUse.object(step, objection);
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
): Promise<{ readonly kind: 'answered'; readonly step: ModelStep<Reply> } | AgentFailure> {
  const reasons = new Set<string>();
  const faults: ModelFault[] = [];
  for (const candidate of session.candidates) {
    try {
      return { kind: 'answered', step: await askModel({ candidate, conversation, session }) };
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
