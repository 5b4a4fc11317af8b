// This SDK is past its end of life. No other file may import it, so that it is easy to replace.
import {
  type Content,
  GoogleGenerativeAI,
  GoogleGenerativeAIFetchError,
  type Part,
} from '@google/generative-ai';
import { z } from 'zod';
import type { ModelMessage, ModelReply, ModelRequest } from '../core/ports/model.js';
import { DEFAULTS } from './defaults.js';
import type { ModelConnection, ModelEndpoint } from './endpoint.js';
import { portableSchema } from './portable-schema.js';
import { withSchemaFallback } from './schema-fallback.js';
import { tokenCount } from './token-count.js';

const STOPS: Readonly<Record<string, ModelReply['stop']>> = {
  STOP: 'complete',
  MAX_TOKENS: 'cut-off',
  CONTINUATION: 'cut-off',
  MALFORMED_RESPONSE: 'cut-off',
  // These come with no usable content, so the loop asks for a correction.
  MALFORMED_FUNCTION_CALL: 'complete',
  UNEXPECTED_TOOL_CALL: 'complete',
};

const part = z.looseObject({
  text: z.string().optional(),
  thought: z.boolean().optional(),
  functionCall: z
    .looseObject({ id: z.string().optional(), name: z.string(), args: z.unknown().optional() })
    .optional(),
});
const candidate = z.object({
  content: z.object({ parts: z.array(part).default([]) }).optional(),
  finishReason: z.string().default('STOP'),
});
const generation = z.object({
  candidates: z.array(candidate).default([]),
  promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
  usageMetadata: z
    .object({
      promptTokenCount: tokenCount,
      cachedContentTokenCount: tokenCount,
      candidatesTokenCount: tokenCount,
      thoughtsTokenCount: tokenCount,
    })
    .prefault({
      promptTokenCount: 0,
      cachedContentTokenCount: 0,
      candidatesTokenCount: 0,
      thoughtsTokenCount: 0,
    }),
});

export function connect(endpoint: ModelEndpoint): ModelConnection {
  const { baseUrl, key = '', id = DEFAULTS.gemini.id } = endpoint;
  const model = new GoogleGenerativeAI(key).getGenerativeModel({ model: id }, { baseUrl });

  async function generate(request: ModelRequest, sendsSchema: boolean) {
    // The SDK ignores a signal that is already aborted.
    request.signal.throwIfAborted();
    // The SDK keeps only the message of a network error, and drops its cause.
    let networkError: unknown;
    const send: typeof fetch = (input, init) =>
      endpoint.fetch(input, init).catch((error: unknown) => {
        networkError = error;
        throw error;
      });
    try {
      const result = await withFetch(send, () =>
        model.generateContent(buildBody(request, sendsSchema), { signal: request.signal }),
      );
      return readGeneration(result.response);
    } catch (error) {
      if (error instanceof GoogleGenerativeAIFetchError) {
        // The SDK puts the address and the status before Google's own sentence.
        error.message = error.message.replace(/^.*?: \[\d{3} [^\]]*\] /, '');
      }
      throw networkError ?? error;
    }
  }

  return { id, complete: withSchemaFallback(generate) };
}

/**
 * The SDK has no option for a `fetch`, but it reads the global one before its first `await`. The
 * global is put back in the same synchronous step, so no other code can see the change.
 */
function withFetch<Result>(send: typeof fetch, start: () => Result): Result {
  const original = globalThis.fetch;
  globalThis.fetch = send;
  try {
    return start();
  } finally {
    globalThis.fetch = original;
  }
}

/** Both kinds of `JsonSchema` field are newer than the SDK's types, but the SDK passes them on. */
function buildBody(request: ModelRequest, sendsSchema: boolean) {
  const { system, messages, output, maxOutputTokens } = request;
  const body = { systemInstruction: system, contents: messages.flatMap(toContents) };
  if ('tools' in output) {
    const functionDeclarations = output.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      parametersJsonSchema: portableSchema(inputSchema, { vendor: 'gemini', isForTool: true }),
    }));
    return { ...body, tools: [{ functionDeclarations }], generationConfig: { maxOutputTokens } };
  }
  const responseJsonSchema = sendsSchema
    ? portableSchema(output.schema, { vendor: 'gemini' })
    : undefined;
  return {
    ...body,
    generationConfig: { maxOutputTokens, responseMimeType: 'application/json', responseJsonSchema },
  };
}

/** The results of parallel calls must share one turn. */
function toContents(message: ModelMessage): Content[] {
  if (message.role !== 'tools') {
    return [
      { role: message.role === 'user' ? 'user' : 'model', parts: [{ text: message.content }] },
    ];
  }
  const responses = message.results.map(({ call: { id, name }, content }) => ({
    functionResponse: { ...(id && { id }), name, response: { output: content } },
  }));
  return [
    { role: 'model', parts: message.original as Part[] },
    { role: 'user', parts: responses },
  ];
}

/** The SDK's `text()` would mix thoughts into the answer, and hide that it was cut off. */
function readGeneration(response: unknown): ModelReply {
  const { candidates, promptFeedback, usageMetadata: usage } = generation.parse(response);
  const [first] = candidates;
  const reason = promptFeedback?.blockReason ?? first?.finishReason ?? 'STOP';
  const parts = first?.content?.parts ?? [];
  const calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
  return {
    text: parts.map(({ text = '', thought }) => (thought ? '' : text)).join(''),
    calls: calls.map(({ id = '', name, args = {} }) => ({ id, name, input: JSON.stringify(args) })),
    original: parts,
    stop: STOPS[reason] ?? 'refused',
    inputTokens: usage.promptTokenCount,
    cachedTokens: usage.cachedContentTokenCount,
    outputTokens: usage.candidatesTokenCount + usage.thoughtsTokenCount,
  };
}
