import { explain } from '../core/errors.js';
import { ModelError } from '../core/model.js';
import { ask } from './ask.js';
import { Halt } from './call.js';
import { type AgentTask, type Conversation, exchange } from './conversation.js';
import type { AgentSession } from './session.js';

export type { AgentTask };

/** A `reason` is whole sentences with the remedy, and the same text for the same cause. */
export type AgentOutcome<Reply> =
  | { readonly kind: 'answered'; readonly reply: Reply }
  | { readonly kind: 'objected'; readonly reply: Reply; readonly objection: string }
  | { readonly kind: 'failed'; readonly reason: string };

type Answer<Reply> = { readonly reply: Reply } | { readonly reason: string };

const NO_MODEL = 'No model is configured. Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY.';

/** The one model loop. It throws only what the task's own functions throw. */
export async function runAgent<Reply>(
  task: AgentTask<Reply>,
  session: AgentSession,
): Promise<AgentOutcome<Reply>> {
  const conversation: Conversation<Reply> = { task, turns: [] };
  for (let tries = 1; ; tries++) {
    const answer = await askInOrder(conversation, session);
    if ('reason' in answer) {
      return { kind: 'failed', reason: session.redactor.redact(answer.reason) };
    }

    const { reply } = answer;
    const objection = await task.check?.(reply);
    if (objection === undefined) return { kind: 'answered', reply };
    if (tries >= (task.maxTries ?? 1)) return { kind: 'objected', reply, objection };
    conversation.turns.push(...exchange(JSON.stringify(reply), objection));
  }
}

async function askInOrder<Reply>(
  conversation: Conversation<Reply>,
  session: AgentSession,
): Promise<Answer<Reply>> {
  const reasons = new Set<string>();
  for (const candidate of session.candidates) {
    try {
      return { reply: await ask(candidate, conversation, session) };
    } catch (error) {
      if (!(error instanceof ModelError || error instanceof Halt)) throw error;
      reasons.add(explain(error));
      if (error instanceof Halt) break;
      session.log.info(`${conversation.task.name}: ${explain(error)}`);
    }
  }
  return { reason: [...reasons].join(' ') || NO_MODEL };
}
