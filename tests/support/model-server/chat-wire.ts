import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Completion, Fault } from './answers.js';
import {
  checkResults,
  type HttpReply,
  offeredTools,
  refuseOtherKeywords,
  schemaNodes,
  type Tokens,
  toolName,
  type Wire,
  type WireRequest,
} from './wire.js';

type ChatProvider = 'groq' | 'openai';

const STRICT_KEYWORDS = `$defs $ref type title description enum const items minItems maxItems
  minimum maximum pattern format anyOf properties additionalProperties required`;
const FINISH_REASONS = { complete: 'stop', 'cut-off': 'length', refused: 'stop' };
const UPGRADE =
  'Need more tokens? Upgrade to Dev Tier today at https://console.groq.com/settings/billing';

/** Chat completions refuse tools for this model. */
export const REASONING_MODEL = 'gpt-6.1-sol';

const chatMessage = z.union([
  z.strictObject({ role: z.enum(['system', 'user', 'assistant']), content: z.string().min(1) }),
  z.strictObject({ role: z.literal('tool'), tool_call_id: z.string(), content: z.string().min(1) }),
  z.strictObject({
    role: z.literal('assistant'),
    content: z.string().nullable(),
    tool_calls: z
      .array(
        z.object({
          id: z.string(),
          function: z.object({ name: z.string(), arguments: z.string() }),
        }),
      )
      .min(1),
  }),
]);

const chatRequest = z.strictObject({
  model: z.string().min(1),
  messages: z.array(chatMessage).min(1),
  tools: z
    .array(
      z.object({
        type: z.literal('function'),
        function: z.object({ name: toolName, parameters: z.looseObject({}) }),
      }),
    )
    .min(1)
    .optional(),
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
  const {
    model,
    messages,
    response_format: format,
    tools = [],
    ...options
  } = chatRequest.parse(body);
  if (format && tools.length > 0) throw new Error('json mode cannot be combined with tool calling');
  if (model === REASONING_MODEL && tools.length > 0)
    throw new Error('To use function tools, use /v1/responses.');
  checkResults(
    messages.flatMap((message) => message.tool_calls?.map(({ id }) => id) ?? []),
    messages.flatMap((message) => message.tool_call_id ?? []),
  );
  if (format?.json_schema?.strict) checkStrictSchema(format.json_schema.schema);
  if (format?.type === 'json_object' && !messages.some(({ content }) => /json/i.test(content))) {
    throw new Error("'messages' must contain the word 'json' in some form.");
  }
  return {
    provider,
    model,
    system: messages.find(({ role }) => role === 'system')?.content ?? '',
    messages: toTurns(messages),
    format: format?.type ?? 'text',
    schema: format?.json_schema?.schema,
    ...offeredTools(tools.map(({ function: { name, parameters } }) => [name, parameters])),
    maxOutputTokens: options.max_completion_tokens ?? options.max_tokens ?? Infinity,
    body,
  };
}

function toTurns(messages: z.output<typeof chatMessage>[]) {
  const turns = [];
  for (const [at, { role, content, tool_calls: calls }] of messages.entries()) {
    if (role === 'tool' && messages[at - 1].role === 'tool')
      turns.at(-1).content += `\n\n${content}`;
    else if (calls)
      turns.push({ role, content: calls.map((call) => call.function.arguments).join('\n') });
    else if (role !== 'system') turns.push({ role: role === 'tool' ? 'user' : role, content });
  }
  return turns;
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

function complete({ text, calls, stop }: Completion, { input, cached, output }: Tokens) {
  const toolCalls = calls?.map(([name, given]) => ({
    id: `call_${randomUUID()}`,
    type: 'function',
    function: { name, arguments: typeof given === 'string' ? given : JSON.stringify(given) },
  }));
  const message =
    stop === 'refused'
      ? { role: 'assistant', content: null, refusal: 'I cannot help with that.' }
      : { role: 'assistant', content: calls ? null : text, refusal: null, tool_calls: toolCalls };
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    choices: [{ index: 0, message, finish_reason: calls ? 'tool_calls' : FINISH_REASONS[stop] }],
    usage: {
      prompt_tokens: input,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens: output,
      total_tokens: input + output,
    },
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
