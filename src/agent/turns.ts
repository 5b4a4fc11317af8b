import { digestOf } from '../core/digest.js';
import type {
  Model,
  ModelMessage,
  ModelRequest,
  TextMessage,
  ToolResult,
} from '../core/ports/model.js';
import { truncate } from '../core/text/format.js';
import { joinSections } from './prompt-text.js';
import { describeCall } from './tools.js';

const MAX_CALL_LENGTH = 200;

/** A reply with native tool calls, in its provider's format. */
export interface NativeReply {
  readonly original: unknown;
  readonly model: Model;
  /** The digest of all that the model had been sent. */
  readonly context: string;
  /** Its thinking counts as input when it is sent back. */
  readonly outputTokens: number;
}

/** One reply of the model, and what we answered. */
export interface Turn {
  /** The reply as text. */
  readonly reply: string;
  readonly native?: NativeReply;
  /** One for each of the reply's calls. */
  readonly results: readonly ToolResult[];
  /** An objection or an instruction, which follows the results. */
  readonly note: string;
}

export interface AgentRequest extends Omit<ModelRequest, 'signal' | 'messages'> {
  readonly prompt: string;
  readonly turns: readonly Turn[];
}

/** The turn as two plain messages, with filler text since providers refuse empty ones. */
export function asText({ reply, results, note }: Turn): [TextMessage, TextMessage] {
  const answers = results.map(({ call, content }) =>
    content ? `${truncate(describeCall(call), MAX_CALL_LENGTH)}\n${content}` : '',
  );
  return [
    { role: 'assistant', content: reply.trim() || '(nothing)' },
    {
      role: 'user',
      content: joinSections(...answers, note.trim()) || 'That was not accepted. Try again.',
    },
  ];
}

/**
 * Providers sign a reply's thinking together with all that came before it. So a turn is sent as text
 * if any of that differs, as after a fallback, a shortened prompt or a newly found secret.
 */
export function toMessages(
  { system, output, prompt, turns }: AgentRequest,
  model: Model,
  redact: (text: string) => string,
): { readonly messages: ModelMessage[]; readonly context: string } {
  const messages: ModelMessage[] = [{ role: 'user', content: redact(prompt) }];
  let context = digestOf(JSON.stringify([system, output, messages]));
  for (const turn of turns) {
    const isNative = turn.native?.model === model && turn.native.context === context;
    const added = isNative
      ? [asExchange(turn, redact)]
      : asText(turn).map(({ role, content }) => ({ role, content: redact(content) }));
    messages.push(...added);
    context = digestOf(JSON.stringify([context, added]));
  }
  return { messages, context };
}

function asExchange(
  { native, results, note }: Turn,
  redact: (text: string) => string,
): ModelMessage {
  return {
    role: 'tools',
    original: native?.original,
    results: results.map(({ call, content }, at) => ({
      call,
      content: redact(joinSections(content, at === results.length - 1 ? note : '')) || 'Not run.',
    })),
  };
}
