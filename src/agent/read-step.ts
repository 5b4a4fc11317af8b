import { z } from 'zod';
import type { ModelReply, ToolCall } from '../core/ports/model.js';
import { type Conversation, MAX_CALLS_PER_STEP, SUBMIT } from './conversation.js';
import { parseJson, parseObject, parseReply } from './parse-reply.js';
import type { NativeReply } from './turns.js';

/** What a model did in one reply: it called tools, or it answered. */
export interface ModelStep<Reply> {
  /** The reply as JSON, which `readStep` reads back to the same step. */
  readonly text: string;
  readonly calls: readonly ToolCall[];
  readonly answer?: { readonly reply: Reply };
  readonly native?: NativeReply;
}

export interface UnusableReply {
  readonly text: string;
  /** Worded for the model. */
  readonly problem: string;
}

type RawReply = Pick<ModelReply, 'text' | 'calls'> & { readonly native?: NativeReply };

const listedCalls = z.object({
  calls: z.array(z.object({ tool: z.string(), input: z.unknown().optional() })).min(1),
});

/** Calls and answers are accepted in either format, whichever was asked for. */
export function readStep<Reply>(
  reply: RawReply,
  { task, tools }: Conversation<Reply>,
): ModelStep<Reply> | UnusableReply {
  const hasNativeCalls = reply.calls.length > 0;
  const all = hasNativeCalls ? reply.calls : callsListedIn(reply.text);
  const calls = all.slice(0, MAX_CALLS_PER_STEP);
  // Every native call needs a result, so a reply that is cut goes back as text.
  const native = hasNativeCalls && calls.length === all.length ? reply.native : undefined;
  const submitted = all.find(({ name }) => name === SUBMIT);
  if (!submitted && calls.length > 0 && tools.length > 0) {
    const listed = calls.map(({ name, input }) => ({ tool: name, input: inputValue(input) }));
    return { text: JSON.stringify({ calls: listed }), calls, native };
  }

  const parsed = submitted
    ? parseObject(submitted.input, task.reply)
    : parseReply(reply.text, task.reply);
  if ('problem' in parsed) return { ...parsed, text: submitted?.input ?? reply.text };
  return { text: JSON.stringify(parsed.reply), calls: native ? calls : [], answer: parsed, native };
}

function callsListedIn(text: string): ToolCall[] {
  const parsed = parseReply(text, listedCalls);
  if ('problem' in parsed) return [];
  return parsed.reply.calls.map(({ tool, input = {} }) => ({
    id: '',
    name: tool,
    input: JSON.stringify(input),
  }));
}

function inputValue(input: string): unknown {
  const parsed = parseJson(input);
  return 'reply' in parsed ? parsed.reply : input;
}
