import { z } from 'zod';
import type { ModelMessage, ModelRequest, Tool } from '../core/ports/model.js';
import type { Priority } from './budget.js';
import { sections } from './quoting.js';
import { describeTools, type Lookup, lookupsSchema } from './tools.js';

export interface AgentTask<Reply> {
  /** Keys the usage. */
  readonly name: string;
  /** By default `name`. Agents that share it, and their system prompt, share a provider's cache. */
  readonly schemaName?: string;
  readonly system: string;
  readonly prompt: string;
  /** Called at most once, after a cut-off reply or for a request that is too large. */
  readonly shorterPrompt?: () => string;
  /** An object. Providers want every key required, so prefer `.nullable()` to `.optional()`. */
  readonly reply: z.ZodType<Reply>;
  /** For the answer itself. Room for thinking is added where the model needs it. */
  readonly maxOutputTokens: number;
  readonly priority?: Priority;
  /** Its caller can do the work in fewer requests, so on a free tier it fails unasked. */
  readonly canBeCombined?: boolean;
  readonly tools?: readonly Tool[];
  /** How often it may ask for lookups. The default is 2. */
  readonly lookupRounds?: number;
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

export type Request = Omit<ModelRequest, 'signal'>;

/** A reply, with what it asks to look up first. */
export type Answer<Reply> = Reply & { readonly lookups?: readonly Lookup[] };

export function answerSchema<Reply>({ reply, tools }: AgentTask<Reply>): z.ZodType<Answer<Reply>> {
  return z.intersection(reply, tools?.length ? lookupsSchema(tools) : z.object({}));
}

/** The schema is in the prompt too: some endpoints ignore it, and others only enforce it. */
export function buildRequest<Reply>(
  { task, shortened, turns }: Conversation<Reply>,
  lastTurns: readonly ModelMessage[],
  maxOutputTokens: number,
): Request {
  const { tools = [], schemaName = task.name } = task;
  const shape = jsonSchemaOf(task.reply);
  const lookups = tools.length > 0 ? jsonSchemaOf(lookupsSchema(tools)).properties : {};
  const schema = { title: schemaName, ...shape, properties: { ...lookups, ...shape.properties } };
  const instruction = 'Reply with one JSON object and nothing else. It must fit this JSON Schema:';
  return {
    system: sections(
      task.system,
      tools.length > 0 ? describeTools(tools) : '',
      `${instruction}\n${JSON.stringify(schema)}`,
    ),
    messages: [{ role: 'user', content: shortened ?? task.prompt }, ...turns, ...lastTurns],
    output: { name: schemaName, schema },
    maxOutputTokens,
  };
}

function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...shape } = z.toJSONSchema(schema, { io: 'input', override: tidy });
  return shape;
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
