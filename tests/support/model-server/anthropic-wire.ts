import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { digestOf } from '../../../src/core/digest.js';
import type { Completion, Fault } from './answers.js';
import {
  checkResults,
  type HttpReply,
  offeredTools,
  refuseOtherKeywords,
  type Tokens,
  toolName,
  type Wire,
  type WireRequest,
} from './wire.js';

const KEYWORDS =
  '$defs $ref type title description enum const items anyOf properties additionalProperties required';
const STOP_REASONS = { complete: 'end_turn', 'cut-off': 'max_tokens', refused: 'refusal' };

const block = z.union([
  z.object({ type: z.literal('text'), text: z.string().min(1) }),
  z.object({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({ type: z.literal('tool_result'), tool_use_id: z.string(), content: z.string().min(1) }),
]);
const messagesRequest = z.strictObject({
  model: z.string().min(1),
  max_tokens: z.int().positive(),
  system: z.tuple([z.object({ text: z.string() })]),
  messages: z
    .array(z.object({ role: z.enum(['user', 'assistant']), content: z.array(block).min(1) }))
    .min(1),
  tools: z
    .array(z.object({ name: toolName, input_schema: z.looseObject({ type: z.literal('object') }) }))
    .optional(),
  output_config: z.object({ format: z.object({ schema: z.looseObject({}) }) }).optional(),
});

export const anthropicWire: Wire = {
  route: /^\/v1\/messages$/,
  retired: ['claude-3-5-sonnet-20241022'],
  key: (headers) => headers.authorization?.replace(/^Bearer /, ''),
  read,
  complete,
  fail,
};

/** A thinking block is bound to all that came before it, apart from the marks for the cache. */
function signatureOf(body: unknown, turns = Infinity): string {
  const { model, system, tools, messages } = messagesRequest.parse(body);
  return digestOf(JSON.stringify([model, system, tools, messages.slice(0, turns)]));
}

function read(_path: string, body: Record<string, unknown>): WireRequest {
  const {
    model,
    max_tokens,
    system,
    messages,
    tools = [],
    output_config,
  } = messagesRequest.parse(body);
  const schema = output_config?.format.schema;
  refuseOtherKeywords(schema, KEYWORDS);
  for (const [at, { content }] of messages.entries()) {
    const callIds = content.flatMap(({ id }) => id ?? []);
    checkResults(
      callIds,
      messages[at + 1]?.content.flatMap(({ tool_use_id }) => tool_use_id ?? []) ?? [],
    );
    if (callIds.length > 0 && content[0].signature !== signatureOf(body, at)) {
      throw new Error('The thinking block is bound to a different conversation.');
    }
  }
  return {
    provider: 'anthropic',
    model,
    system: system[0].text,
    messages: messages.map(({ role, content }) => ({
      role,
      content: content
        .filter(({ type }) => type !== 'thinking')
        .map((each) => each.text ?? each.content ?? JSON.stringify(each.input))
        .join('\n\n'),
    })),
    format: schema ? 'json_schema' : 'text',
    schema,
    ...offeredTools(tools.map(({ name, input_schema }) => [name, input_schema])),
    maxOutputTokens: max_tokens,
    body,
  };
}

function complete(
  { text, calls, stop }: Completion,
  { input, cached, output }: Tokens,
  { body }: WireRequest,
) {
  const uses = calls?.map(([name, given]) => ({
    type: 'tool_use',
    id: `toolu_${randomUUID()}`,
    name,
    input: given,
  }));
  return {
    type: 'message',
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: '', signature: signatureOf(body) },
      ...(uses ?? [{ type: 'text', text }]),
    ],
    stop_reason: calls ? 'tool_use' : STOP_REASONS[stop],
    usage: {
      input_tokens: input - cached,
      cache_creation_input_tokens: null,
      cache_read_input_tokens: cached,
      output_tokens: output,
    },
  };
}

function fail(fault: Fault): HttpReply {
  switch (fault.type) {
    case 'bad-key':
      return error(401, 'authentication_error', 'invalid x-api-key');
    case 'unknown-model':
      return error(404, 'not_found_error', 'model: unknown');
    case 'quota':
      return error(400, 'invalid_request_error', 'Your credit balance is too low.');
    case 'too-large':
      return error(
        400,
        'invalid_request_error',
        'prompt is too long: 250000 tokens > 200000 maximum',
      );
    case 'rate-limit':
      return {
        ...error(429, 'rate_limit_error', 'This request would exceed your rate limit.'),
        headers: { 'retry-after': String(fault.seconds) },
      };
    case 'http':
      return { status: fault.status, body: { type: 'error', error: fault.error } };
  }
}

function error(status: number, type: string, message: string): HttpReply {
  return { status, body: { type: 'error', error: { type, message } } };
}
