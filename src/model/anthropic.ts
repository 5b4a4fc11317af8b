import Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import type { ModelMessage, ModelReply, ModelRequest } from '../core/ports/model.js';
import { DEFAULTS } from './defaults.js';
import type { ModelConnection, ModelEndpoint } from './endpoint.js';
import { portableSchema } from './portable-schema.js';
import { withSchemaFallback } from './schema-fallback.js';
import { tokenCount } from './token-count.js';

const STOPS: Readonly<Record<string, ModelReply['stop']>> = {
  max_tokens: 'cut-off',
  model_context_window_exceeded: 'cut-off',
  refusal: 'refused',
};
/** Anthropic caches a prompt only up to a block with this mark. */
const CACHED = { cache_control: { type: 'ephemeral' } } as const;

const textBlock = z.object({ type: z.literal('text'), text: z.string() });
const toolUse = z.object({
  type: z.literal('tool_use'),
  id: z.string(),
  name: z.string(),
  input: z.unknown(),
});
const response = z.object({
  content: z.array(z.unknown()),
  stop_reason: z.string().nullish(),
  usage: z
    .object({
      input_tokens: tokenCount,
      cache_creation_input_tokens: tokenCount,
      cache_read_input_tokens: tokenCount,
      output_tokens: tokenCount,
    })
    .nullish(),
});

export function connect(endpoint: ModelEndpoint): ModelConnection {
  const { baseUrl, key, fetch, id = DEFAULTS.anthropic.id } = endpoint;
  const client = new Anthropic({
    // The client adds this path itself, and gateways often document their address with it.
    baseURL: baseUrl.replace(/\/v1$/, ''),
    apiKey: key,
    authToken: null,
    logLevel: 'off',
    maxRetries: 0,
    timeout: DEFAULTS.anthropic.timeoutMs,
    fetch,
  });

  async function send(request: ModelRequest, sendsSchema: boolean): Promise<ModelReply> {
    const body = { model: id, ...buildBody(request, sendsSchema) };
    return readResponse(await client.messages.create(body, { signal: request.signal }));
  }

  return { id, complete: withSchemaFallback(send) };
}

function buildBody(
  { system, messages, output, maxOutputTokens }: ModelRequest,
  sendsSchema: boolean,
) {
  // Writing to the cache costs extra, and only a request with tools is likely to be continued.
  const cachedAt = 'tools' in output ? messages.length - 1 : undefined;
  const body = {
    max_tokens: maxOutputTokens,
    system: [{ type: 'text' as const, text: system, ...CACHED }],
    messages: messages.flatMap((message, at) => toMessages(message, at === cachedAt)),
  };
  if ('tools' in output) {
    const tools = output.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: { ...inputSchema, type: 'object' as const },
    }));
    return { ...body, tools };
  }
  if (!sendsSchema) return body;
  const schema = portableSchema(output.schema, { vendor: 'anthropic' });
  return { ...body, output_config: { format: { type: 'json_schema' as const, schema } } };
}

function toMessages(message: ModelMessage, isCached: boolean): Anthropic.MessageParam[] {
  const mark = isCached ? CACHED : {};
  if (message.role !== 'tools') {
    return [{ role: message.role, content: [{ type: 'text', text: message.content, ...mark }] }];
  }
  const results = message.results.map(({ call, content }, at, all) => ({
    type: 'tool_result' as const,
    tool_use_id: call.id,
    content,
    ...(at === all.length - 1 && mark),
  }));
  return [
    { role: 'assistant', content: message.original as Anthropic.ContentBlockParam[] },
    { role: 'user', content: results },
  ];
}

function readResponse(body: unknown): ModelReply {
  const { content, stop_reason: reason, usage } = response.parse(body);
  const calls = content.flatMap((block) => toolUse.safeParse(block).data ?? []);
  const cachedTokens = usage?.cache_read_input_tokens ?? 0;
  return {
    text: content.map((block) => textBlock.safeParse(block).data?.text ?? '').join(''),
    calls: calls.map(({ id, name, input = {} }) => ({ id, name, input: JSON.stringify(input) })),
    original: content,
    stop: STOPS[reason ?? ''] ?? 'complete',
    // `input_tokens` counts only what follows the last cached block.
    inputTokens: usage ? usage.input_tokens + usage.cache_creation_input_tokens + cachedTokens : 0,
    cachedTokens,
    outputTokens: usage?.output_tokens ?? 0,
  };
}
