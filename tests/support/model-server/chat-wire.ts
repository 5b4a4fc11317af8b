import { z } from 'zod';
import type { Completion, Fault } from './answers.js';
import {
  type HttpReply,
  refuseOtherKeywords,
  schemaNodes,
  type Tokens,
  type Wire,
  type WireRequest,
} from './wire.js';

type ChatProvider = 'groq' | 'openai';

const STRICT_KEYWORDS = `$defs $ref type title description enum const items minItems maxItems
  minimum maximum pattern format anyOf properties additionalProperties required`;
const FINISH_REASONS = { complete: 'stop', 'cut-off': 'length', refused: 'stop' };
const UPGRADE =
  'Need more tokens? Upgrade to Dev Tier today at https://console.groq.com/settings/billing';

const chatRequest = z.strictObject({
  model: z.string().min(1),
  messages: z
    .array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string().min(1) }))
    .min(1),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  reasoning_effort: z.enum(['low', 'medium', 'high']).optional(),
  response_format: z
    .object({
      type: z.enum(['json_schema', 'json_object']),
      json_schema: z
        .object({
          name: z.string().regex(/^[\w-]{1,64}$/),
          strict: z.boolean(),
          schema: z.looseObject({ type: z.literal('object') }),
        })
        .optional(),
    })
    .optional(),
});

export const openAiWire = chatWire('openai', /^\/v1\/chat\/completions$/, ['gpt-5', 'gpt-5-mini']);
export const groqWire = chatWire('groq', /^\/openai\/v1\/chat\/completions$/, [
  'llama-3.3-70b-versatile',
  'llama-3.1-8b-instant',
]);

function chatWire(provider: ChatProvider, route: RegExp, retired: string[]): Wire {
  return {
    route,
    retired,
    key: (headers) => headers.authorization?.replace(/^Bearer /, ''),
    read: (_path, body) => read(provider, body),
    complete,
    fail: provider === 'groq' ? failAsGroq : failAsOpenAi,
  };
}

function read(provider: ChatProvider, body: Record<string, unknown>): WireRequest {
  const { model, messages, response_format: format, ...options } = chatRequest.parse(body);
  if (format?.json_schema?.strict) checkStrictSchema(format.json_schema.schema);
  if (format?.type === 'json_object' && !messages.some(({ content }) => /json/i.test(content))) {
    throw new Error("'messages' must contain the word 'json' in some form.");
  }
  return {
    provider,
    model,
    system: messages.find(({ role }) => role === 'system')?.content ?? '',
    messages: messages.flatMap(({ role, content }) => (role === 'system' ? [] : { role, content })),
    format: format?.type ?? 'text',
    schema: format?.json_schema?.schema,
    maxOutputTokens: options.max_completion_tokens ?? options.max_tokens ?? Infinity,
    body,
  };
}

function checkStrictSchema(schema: unknown) {
  refuseOtherKeywords(schema, STRICT_KEYWORDS);
  for (const node of schemaNodes(schema).filter(({ type }) => type === 'object')) {
    if (node.additionalProperties !== false) {
      throw new Error("Invalid schema: 'additionalProperties' must be false.");
    }
    const required = z.array(z.string()).parse(node.required);
    const optional = Object.keys(node.properties ?? {}).find((key) => !required.includes(key));
    if (optional) throw new Error(`Invalid schema: '${optional}' must be required.`);
  }
}

function complete({ text, stop }: Completion, { input, output }: Tokens) {
  const message =
    stop === 'refused'
      ? { role: 'assistant', content: null, refusal: 'I cannot help with that.' }
      : { role: 'assistant', content: text, refusal: null };
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    choices: [{ index: 0, message, finish_reason: FINISH_REASONS[stop] }],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}

function failAsOpenAi(fault: Fault): HttpReply {
  switch (fault.type) {
    case 'bad-key':
      return error(401, 'invalid_api_key', 'Incorrect API key provided.');
    case 'unknown-model':
      return error(404, 'model_not_found', 'The model does not exist or you do not have access.');
    case 'quota':
      return error(429, 'insufficient_quota', 'You exceeded your current quota.');
    case 'too-large':
      return error(400, 'context_length_exceeded', 'The maximum context length is 8192 tokens.');
    case 'rate-limit':
      return {
        ...error(429, 'rate_limit_exceeded', 'Rate limit reached on requests per min (RPM).'),
        headers: { 'retry-after': String(fault.seconds) },
      };
    case 'http':
      return { status: fault.status, body: { error: fault.error } };
  }
}

function failAsGroq(fault: Fault): HttpReply {
  const code = 'rate_limit_exceeded';
  switch (fault.type) {
    case 'quota':
      return error(429, code, `Rate limit reached on tokens per day (TPD). ${UPGRADE}`);
    case 'too-large':
      return error(413, code, 'Request too large on tokens per minute (TPM): Limit 8000.');
    case 'rate-limit': {
      const hint = `Please try again in ${fault.seconds}s.`;
      return {
        ...error(429, code, `Rate limit reached on tokens per minute (TPM). ${hint} ${UPGRADE}`),
        headers: { 'retry-after': String(fault.seconds) },
      };
    }
    default:
      return failAsOpenAi(fault);
  }
}

function error(status: number, code: string, message: string): HttpReply {
  return { status, body: { error: { message, type: 'invalid_request_error', code } } };
}
