// OpenAI's reasoning models take tools only through this API, and refuse them in chat completions.
import type OpenAI from 'openai';
import { z } from 'zod';
import type {
  ModelMessage,
  ModelReply,
  ModelRequest,
  ToolDefinition,
} from '../core/ports/model.js';
import { cachedTokenCount, tokenCount } from './token-count.js';

type InputItem = OpenAI.Responses.ResponseInputItem;

const functionCall = z.object({
  type: z.literal('function_call'),
  call_id: z.string(),
  name: z.string(),
  arguments: z.string(),
});
const message = z.object({
  type: z.literal('message'),
  content: z.array(z.object({ type: z.string(), text: z.string().catch('') })),
});
const response = z.object({
  output: z.array(z.unknown()),
  incomplete_details: z.object({ reason: z.string().optional() }).nullish(),
  usage: z
    .object({
      input_tokens: tokenCount,
      input_tokens_details: cachedTokenCount,
      output_tokens: tokenCount,
    })
    .nullish(),
});

export async function completeWithResponses(
  client: OpenAI,
  model: string,
  { system, messages, maxOutputTokens, signal }: ModelRequest,
  tools: readonly ToolDefinition[],
): Promise<ModelReply> {
  const body = await client.responses.create(
    {
      model,
      instructions: system,
      input: messages.flatMap(toItems),
      tools: tools.map(({ name, description, inputSchema }) => ({
        type: 'function',
        name,
        description,
        parameters: inputSchema,
        strict: false,
      })),
      max_output_tokens: maxOutputTokens,
      // Nothing is kept on the server, so the reasoning has to go back with the next request.
      store: false,
      include: ['reasoning.encrypted_content'],
    },
    { signal },
  );
  return readResponse(body);
}

function toItems(turn: ModelMessage): InputItem[] {
  if (turn.role !== 'tools') return [turn];
  const outputs = turn.results.map(
    ({ call, content }): InputItem => ({
      type: 'function_call_output',
      call_id: call.id,
      output: content,
    }),
  );
  return [...(turn.original as InputItem[]), ...outputs];
}

function readResponse(body: unknown): ModelReply {
  const { output, incomplete_details: incomplete, usage } = response.parse(body);
  const parts = output.flatMap((item) => message.safeParse(item).data?.content ?? []);
  const calls = output.flatMap((item) => functionCall.safeParse(item).data ?? []);
  const isRefused =
    incomplete?.reason === 'content_filter' || parts.some(({ type }) => type === 'refusal');
  const stop = incomplete ? 'cut-off' : 'complete';
  return {
    text: parts.map(({ text }) => text).join(''),
    calls: calls.map(({ call_id: id, name, arguments: input }) => ({ id, name, input })),
    original: output,
    stop: isRefused ? 'refused' : stop,
    inputTokens: usage?.input_tokens ?? 0,
    cachedTokens: usage?.input_tokens_details ?? 0,
    outputTokens: usage?.output_tokens ?? 0,
  };
}
