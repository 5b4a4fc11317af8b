import { z } from 'zod';
import type { ModelMessage, ModelRequest } from '../core/model.js';
import type { Priority } from './budget.js';

export interface AgentTask<Reply> {
  /** Keys the usage, and is the schema's name on the wire. */
  readonly name: string;
  readonly system: string;
  readonly prompt: string;
  /** Called at most once, after a cut-off reply or a request that was too large. */
  readonly shorterPrompt?: () => string;
  /** An object. Providers want every key required, so prefer `.nullable()` to `.optional()`. */
  readonly reply: z.ZodType<Reply>;
  /** For the answer itself. Room for thinking is added where the model needs it. */
  readonly maxOutputTokens: number;
  readonly priority?: Priority;
  /** An objection goes back to the model as the next turn. `undefined` accepts the reply. */
  readonly check?: (reply: Reply) => Promise<string | undefined>;
  /** How many replies are put to `check`. The default is 1. */
  readonly maxTries?: number;
}

export interface Conversation<Reply> {
  readonly task: AgentTask<Reply>;
  /** Takes the prompt's place, once it has been asked for. */
  shortened?: string;
  /** The replies so far, each with its objection. */
  readonly turns: ModelMessage[];
}

/** The schema is in the prompt too: some endpoints ignore it, and others only enforce it. */
export function buildRequest<Reply>(
  { task, shortened, turns }: Conversation<Reply>,
  lastTurns: readonly ModelMessage[],
): Pick<ModelRequest, 'system' | 'messages' | 'output'> {
  const { $schema, ...shape } = z.toJSONSchema(task.reply, { io: 'input', override: tidy });
  const schema = { title: task.name, ...shape };
  const instruction = 'Reply with one JSON object and nothing else. It must fit this JSON Schema:';
  return {
    system: `${task.system}\n\n${instruction}\n${JSON.stringify(schema)}`,
    messages: [{ role: 'user', content: shortened ?? task.prompt }, ...turns, ...lastTurns],
    output: { name: task.name, schema },
  };
}

/** Changes to the shorter prompt, and says whether that is news. */
export function shorten<Reply>(conversation: Conversation<Reply>): boolean {
  const { task } = conversation;
  if (conversation.shortened !== undefined || !task.shorterPrompt) return false;
  conversation.shortened = task.shorterPrompt();
  return conversation.shortened !== task.prompt;
}

/** What the model said, and our response. Providers refuse an empty turn. */
export function exchange(said: string, response: string): ModelMessage[] {
  return [
    { role: 'assistant', content: said.trim() || '(nothing)' },
    { role: 'user', content: response.trim() || 'That was not accepted. Try again.' },
  ];
}

/** zod gives every integer the bounds of a safe one, which only cost tokens and grammar rules. */
function tidy({ jsonSchema }: { jsonSchema: { minimum?: number; maximum?: number } }) {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
