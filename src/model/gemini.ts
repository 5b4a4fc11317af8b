// This SDK is past its end of life. No other file may import it, so that it is easy to replace.
import { GoogleGenerativeAI, GoogleGenerativeAIFetchError } from '@google/generative-ai';
import { z } from 'zod';
import type { ModelReply, ModelRequest } from '../core/ports/model.js';
import { DEFAULTS } from './defaults.js';
import type { ModelConnection, ModelEndpoint } from './endpoint.js';
import { parseSdkError } from './parse-sdk-error.js';
import { type JsonSchema, portableSchema } from './portable-schema.js';

const STOPS: Readonly<Record<string, ModelReply['stop']>> = {
  STOP: 'complete',
  MAX_TOKENS: 'cut-off',
  CONTINUATION: 'cut-off',
  MALFORMED_RESPONSE: 'cut-off',
};

const tokenCount = z.number().nonnegative().catch(0);
const part = z.object({ text: z.string().default(''), thought: z.boolean().optional() });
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
      candidatesTokenCount: tokenCount,
      thoughtsTokenCount: tokenCount,
    })
    .prefault({ promptTokenCount: 0, candidatesTokenCount: 0, thoughtsTokenCount: 0 }),
});

export function connect(endpoint: ModelEndpoint): ModelConnection {
  const { baseUrl, key = '', id = DEFAULTS.gemini.id } = endpoint;
  const model = new GoogleGenerativeAI(key).getGenerativeModel({ model: id }, { baseUrl });

  let acceptsSchema = true;

  /** Gemini does not say when it rejects a schema, so retry without it. The prompt has a copy. */
  async function complete(request: ModelRequest): Promise<ModelReply> {
    if (acceptsSchema) {
      try {
        const schema = portableSchema(request.output.schema, { isForGemini: true });
        return await generate(request, schema);
      } catch (error) {
        if (!isUnexplainedRejection(error)) throw error;
      }
    }
    try {
      const reply = await generate(request, undefined);
      acceptsSchema = false;
      return { ...reply, wasSchemaRefused: true };
    } catch (error) {
      // A second rejection shows that the schema was not the cause.
      if (!isUnexplainedRejection(error)) acceptsSchema = false;
      throw error;
    }
  }

  async function generate(request: ModelRequest, schema: JsonSchema | undefined) {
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
        model.generateContent(buildBody(request, schema), { signal: request.signal }),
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

  return { id, complete };
}

function isUnexplainedRejection(error: unknown): boolean {
  const { fault, outputCap } = parseSdkError(error);
  return fault === 'rejected' && !outputCap;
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

function buildBody(request: ModelRequest, schema: JsonSchema | undefined) {
  const { system, messages, maxOutputTokens } = request;
  return {
    systemInstruction: system,
    contents: messages.map(({ role, content }) => ({
      role: role === 'assistant' ? 'model' : 'user',
      parts: [{ text: content }],
    })),
    generationConfig: {
      maxOutputTokens,
      responseMimeType: 'application/json',
      // This field is newer than the SDK's types, but the SDK passes it on.
      responseJsonSchema: schema,
    },
  };
}

/** The SDK's `text()` would mix thoughts into the answer, and hide that it was cut off. */
function readGeneration(response: unknown): ModelReply {
  const { candidates, promptFeedback, usageMetadata: usage } = generation.parse(response);
  const [first] = candidates;
  const reason = promptFeedback?.blockReason ?? first?.finishReason ?? 'STOP';
  const answer = first?.content?.parts.filter(({ thought }) => !thought) ?? [];
  return {
    text: answer.map(({ text }) => text).join(''),
    stop: STOPS[reason] ?? 'refused',
    inputTokens: usage.promptTokenCount,
    outputTokens: usage.candidatesTokenCount + usage.thoughtsTokenCount,
  };
}
