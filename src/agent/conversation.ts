import { z } from 'zod';
import type { ModelMessage, ModelRequest, ModelTool } from '../core/ports/model.js';
import type { BudgetPriority } from './budget.js';
import { describeTools, type Lookup, lookupsSchema } from './lookups.js';
import { joinSections } from './prompt-text.js';

export interface AgentTask<Reply> {
  /** The name under which the agent's token usage is reported. */
  readonly name: string;
  /** Defaults to `name`. With the same schema name and system prompt, providers reuse a cache. */
  readonly schemaName?: string;
  readonly system: string;
  readonly prompt: string;
  /** Called at most once, after a cut-off reply or for a request that is too large. */
  readonly shorterPrompt?: () => string;
  /** An object schema. Providers want every key required: prefer `.nullable()` to `.optional()`. */
  readonly reply: z.ZodType<Reply>;
  /** The limit for the answer alone. Thinking tokens are added for models that need them. */
  readonly maxOutputTokens: number;
  readonly priority?: BudgetPriority;
  /** The caller can merge this task with others, so on a free tier it fails without a request. */
  readonly canBeCombined?: boolean;
  readonly tools?: readonly ModelTool[];
  /** How many times the model may ask for lookups. The default is 2. */
  readonly lookupRounds?: number;
  /** An objection goes back to the model as the next turn. `undefined` accepts the reply. */
  readonly check?: (reply: Reply) => Promise<string | undefined>;
  /** How many replies `check` is called on before the task gives up. The default is 1. */
  readonly maxTries?: number;
}

export interface Conversation<Reply> {
  readonly task: AgentTask<Reply>;
  /** The result of `shorterPrompt`, which replaces the prompt once it is set. */
  shortened?: string;
  /** The replies so far, each with its objection. */
  readonly turns: ModelMessage[];
}

export type AgentRequest = Omit<ModelRequest, 'signal'>;

export type ReplyWithLookups<Reply> = Reply & { readonly lookups?: readonly Lookup[] };

export function answerSchema<Reply>(task: AgentTask<Reply>): z.ZodType<ReplyWithLookups<Reply>> {
  const { reply, tools } = task;
  return z.intersection(reply, tools?.length ? lookupsSchema(tools) : z.object({}));
}

/** The schema is in the prompt too: some endpoints ignore it, or never show it to the model. */
export function buildRequest<Reply>(
  { task, shortened, turns }: Conversation<Reply>,
  lastTurns: readonly ModelMessage[],
  maxOutputTokens: number,
): AgentRequest {
  const { tools = [], schemaName = task.name } = task;
  const shape = jsonSchemaOf(task.reply);
  const lookups = tools.length > 0 ? jsonSchemaOf(lookupsSchema(tools)).properties : {};
  const schema = { title: schemaName, ...shape, properties: { ...lookups, ...shape.properties } };
  const instruction = 'Reply with one JSON object and nothing else. It must fit this JSON Schema:';
  return {
    system: joinSections(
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
  const { $schema, ...shape } = z.toJSONSchema(schema, { io: 'input', override: dropSafeBounds });
  return shape;
}

/** Switches to the task's shorter prompt, and returns whether that changed the prompt. */
export function useShorterPrompt<Reply>(conversation: Conversation<Reply>): boolean {
  const { task } = conversation;
  if (conversation.shortened !== undefined || !task.shorterPrompt) return false;
  conversation.shortened = task.shorterPrompt();
  return conversation.shortened !== task.prompt;
}

/** The model's reply and our response, with filler text since providers refuse empty turns. */
export function toTurns(reply: string, response: string): ModelMessage[] {
  return [
    { role: 'assistant', content: reply.trim() || '(nothing)' },
    { role: 'user', content: response.trim() || 'That was not accepted. Try again.' },
  ];
}

/** zod gives every integer the safe-integer bounds, which only cost tokens and grammar rules. */
function dropSafeBounds({ jsonSchema }: { jsonSchema: { minimum?: number; maximum?: number } }) {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
