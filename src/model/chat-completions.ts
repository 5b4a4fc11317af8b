import { z } from 'zod';
import type {
  JsonSchema,
  ModelMessage,
  ModelReply,
  ModelRequest,
  ToolDefinition,
} from '../core/ports/model.js';
import type { ModelConnection } from './endpoint.js';
import { parseSdkError } from './parse-sdk-error.js';
import { portableSchema, type Vendor } from './portable-schema.js';
import { cachedTokenCount, tokenCount } from './token-count.js';

/** Where servers that speak OpenAI's chat format differ. */
interface Dialect {
  readonly format: 'json_schema' | 'json_object' | 'text';
  readonly capParameter: 'max_tokens' | 'max_completion_tokens';
}

type Send = (body: ReturnType<typeof buildBody>, signal: AbortSignal) => Promise<unknown>;

/** Enough to try both simpler response formats, and the other name of the token cap. */
const MAX_DIALECT_CHANGES = 3;

const parts = z
  .array(z.object({ text: z.string().catch('') }))
  .transform((list) => list.map(({ text }) => text).join(''));
/** Gemini's own endpoint puts its signature in a further field of the call. */
const toolCall = z.looseObject({
  id: z.string().catch(''),
  type: z.literal('function').catch('function'),
  function: z.object({
    name: z.string(),
    // Some local servers send an object.
    arguments: z
      .unknown()
      .transform((it) => (typeof it === 'string' ? it : JSON.stringify(it ?? {}))),
  }),
});
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), parts]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(toolCall).nullish(),
    // DeepSeek and OpenRouter need these back with the calls. Groq refuses any unknown field.
    reasoning_content: z.unknown().optional(),
    reasoning_details: z.unknown().optional(),
  }),
});
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z
    .object({
      prompt_tokens: tokenCount,
      prompt_tokens_details: cachedTokenCount,
      completion_tokens: tokenCount,
    })
    .nullish(),
});

type ChatMessage =
  | { role: 'system' | 'user' | 'assistant'; content: string }
  | { role: 'assistant'; content: string | null; tool_calls: z.output<typeof toolCall>[] }
  | { role: 'tool'; tool_call_id: string; content: string };

/** Starts with a strict schema, and remembers the dialect that the server accepts instead. */
export function connectChat(
  id: string,
  capParameter: Dialect['capParameter'],
  send: Send,
): ModelConnection {
  // DeepSeek refuses a schema, in words that we do not know and so cannot detect.
  const format = id.startsWith('deepseek-') ? 'json_object' : 'json_schema';
  let knownDialect: Dialect = { format, capParameter };

  function markIfSchemaRefused(
    reply: ModelReply,
    used: Dialect,
    { output }: ModelRequest,
  ): ModelReply {
    return used.format === format || 'tools' in output
      ? reply
      : { ...reply, wasSchemaRefused: true };
  }

  async function complete(request: ModelRequest) {
    let dialect = knownDialect;
    for (let changes = 0; ; changes++) {
      try {
        const reply = readCompletion(await send(buildBody(id, request, dialect), request.signal));
        // Keep the dialect only after a success, which shows that the old one caused the error.
        if (changes > 0) knownDialect = dialect;
        return markIfSchemaRefused(reply, dialect, request);
      } catch (error) {
        const next = nextDialect(dialect, error, request);
        if (!next || changes === MAX_DIALECT_CHANGES) throw error;
        dialect = next;
      }
    }
  }

  return { id, complete };
}

function buildBody(id: string, request: ModelRequest, { format, capParameter }: Dialect) {
  const { system, messages, output } = request;
  return {
    model: id,
    messages: [{ role: 'system' as const, content: system }, ...messages.flatMap(toChatMessages)],
    tools: 'tools' in output ? output.tools.map((tool) => toChatTool(id, tool)) : undefined,
    response_format: 'schema' in output ? responseFormat(id, format, output) : undefined,
    [capParameter]: request.maxOutputTokens,
  };
}

function toChatMessages(message: ModelMessage): ChatMessage[] {
  if (message.role !== 'tools') return [message];
  const results = message.results.map(
    ({ call, content }): ChatMessage => ({ role: 'tool', tool_call_id: call.id, content }),
  );
  return [message.original as ChatMessage, ...results];
}

function toChatTool(id: string, { name, description, inputSchema }: ToolDefinition) {
  const parameters = portableSchema(inputSchema, { vendor: vendorOf(id), isForTool: true });
  return { type: 'function' as const, function: { name, description, parameters } };
}

function responseFormat(
  id: string,
  type: Dialect['format'],
  output: { name: string; schema: JsonSchema },
) {
  if (type === 'text') return undefined;
  if (type === 'json_object') return { type };
  const legalName = output.name.replace(/[^\w-]/g, '_').slice(0, 64);
  const portable = portableSchema(output.schema, { vendor: vendorOf(id) });
  return { type, json_schema: { name: legalName, strict: true, schema: portable } };
}

/** Gateways such as OpenRouter pass a schema on to the model's own provider. */
function vendorOf(id: string): Vendor {
  if (/claude/i.test(id)) return 'anthropic';
  return /gemini/i.test(id) ? 'gemini' : 'other';
}

function nextDialect(
  dialect: Dialect,
  error: unknown,
  { output }: ModelRequest,
): Dialect | undefined {
  const failure = parseSdkError(error);
  if (failure.fault !== 'rejected' || failure.outputCap) return undefined;
  if (failure.text.includes(dialect.capParameter)) {
    const capParameter =
      dialect.capParameter === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
    return { ...dialect, capParameter };
  }
  if ('tools' in output) return undefined;
  const aboutFormat =
    /response.format|schema|json.(object|mode)|structured output|invalid.argument/i;
  if (dialect.format === 'text' || !aboutFormat.test(failure.text)) return undefined;
  return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}

function readCompletion(body: unknown): ModelReply {
  const { choices, usage } = completion.parse(body);
  const { refusal: _, content = null, ...message } = choices[0].message;
  const calls = message.tool_calls ?? [];
  return {
    text: content ?? '',
    calls: calls.map(({ id, function: { name, arguments: input } }) => ({ id, name, input })),
    original: { role: 'assistant', content, ...message },
    stop: stopReasonOf(choices[0]),
    inputTokens: usage?.prompt_tokens ?? 0,
    cachedTokens: usage?.prompt_tokens_details ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  };
}

function stopReasonOf({
  finish_reason: reason,
  message,
}: z.output<typeof choice>): ModelReply['stop'] {
  if (message.refusal || reason === 'content_filter') return 'refused';
  return reason === 'length' ? 'cut-off' : 'complete';
}
