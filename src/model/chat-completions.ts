import { z } from 'zod';
import type { ModelReply, ModelRequest } from '../core/ports/model.js';
import type { ModelConnection } from './endpoint.js';
import { parseSdkError } from './parse-sdk-error.js';
import { portableSchema } from './portable-schema.js';

/** Where servers that speak OpenAI's chat format differ. */
interface Dialect {
  readonly format: 'json_schema' | 'json_object' | 'text';
  readonly capParameter: 'max_tokens' | 'max_completion_tokens';
}

type Send = (body: ReturnType<typeof buildBody>, signal: AbortSignal) => Promise<unknown>;

/** Enough to try both simpler response formats, and the other name of the token cap. */
const MAX_DIALECT_CHANGES = 3;

const tokenCount = z.number().nonnegative().catch(0);
const parts = z
  .array(z.object({ text: z.string().catch('') }))
  .transform((list) => list.map(({ text }) => text).join(''));
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), parts]).nullish(),
    refusal: z.string().nullish(),
  }),
});
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).nullish(),
});

/** Starts with a strict schema, and remembers the dialect that the server accepts instead. */
export function connectChat(
  id: string,
  capParameter: Dialect['capParameter'],
  send: Send,
): ModelConnection {
  // DeepSeek refuses a schema, in words that we do not know and so cannot detect.
  const format = id.startsWith('deepseek-') ? 'json_object' : 'json_schema';
  let knownDialect: Dialect = { format, capParameter };

  function markIfSchemaRefused(reply: ModelReply, used: Dialect): ModelReply {
    return used.format === format ? reply : { ...reply, wasSchemaRefused: true };
  }

  async function complete(request: ModelRequest) {
    let dialect = knownDialect;
    for (let changes = 0; ; changes++) {
      try {
        const reply = readCompletion(await send(buildBody(id, request, dialect), request.signal));
        // Keep the dialect only after a success, which shows that the old one caused the error.
        if (changes > 0) knownDialect = dialect;
        return markIfSchemaRefused(reply, dialect);
      } catch (error) {
        const next = nextDialect(dialect, error);
        if (!next || changes === MAX_DIALECT_CHANGES) throw error;
        dialect = next;
      }
    }
  }

  return { id, complete };
}

function buildBody(id: string, request: ModelRequest, { format, capParameter }: Dialect) {
  return {
    model: id,
    messages: [{ role: 'system' as const, content: request.system }, ...request.messages],
    response_format: responseFormat(id, format, request.output),
    [capParameter]: request.maxOutputTokens,
  };
}

function responseFormat(id: string, type: Dialect['format'], output: ModelRequest['output']) {
  if (type === 'text') return undefined;
  if (type === 'json_object') return { type };
  const legalName = output.name.replace(/[^\w-]/g, '_').slice(0, 64);
  // Gateways such as OpenRouter pass the schema on to Gemini.
  const portable = portableSchema(output.schema, { isForGemini: /gemini/i.test(id) });
  return { type, json_schema: { name: legalName, strict: true, schema: portable } };
}

function nextDialect(dialect: Dialect, error: unknown): Dialect | undefined {
  const failure = parseSdkError(error);
  if (failure.fault !== 'rejected' || failure.outputCap) return undefined;
  if (failure.text.includes(dialect.capParameter)) {
    const capParameter =
      dialect.capParameter === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
    return { ...dialect, capParameter };
  }
  const aboutFormat =
    /response.format|schema|json.(object|mode)|structured output|invalid.argument/i;
  if (dialect.format === 'text' || !aboutFormat.test(failure.text)) return undefined;
  return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}

function readCompletion(body: unknown): ModelReply {
  const { choices, usage } = completion.parse(body);
  return {
    text: choices[0].message.content ?? '',
    stop: stopReasonOf(choices[0]),
    inputTokens: usage?.prompt_tokens ?? 0,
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
