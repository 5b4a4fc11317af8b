import { z } from 'zod';
import type { Completion, Fault } from './answers.js';
import {
  type HttpReply,
  refuseOtherKeywords,
  type Tokens,
  type Wire,
  type WireRequest,
} from './wire.js';

const ROUTE = /^\/v1(?:beta)?\/models\/([^/:]+):generateContent$/;
/** Not `minItems` and `maxItems`, which Gemini documents and yet may refuse. */
const KEYWORDS = `$id $defs $ref $anchor type format title description enum items prefixItems
  minimum maximum anyOf oneOf properties additionalProperties required
  propertyOrdering`;
const FINISH_REASONS = { complete: 'STOP', 'cut-off': 'MAX_TOKENS', refused: 'PROHIBITED_CONTENT' };
const RPC = 'type.googleapis.com/google.rpc.';

const text = z
  .array(z.object({ text: z.string().min(1) }))
  .min(1)
  .transform((parts) => parts.map((part) => part.text).join(''));

const geminiRequest = z.strictObject({
  contents: z.array(z.object({ role: z.enum(['user', 'model']), parts: text })).min(1),
  systemInstruction: z.object({ parts: text }).optional(),
  safetySettings: z.array(z.unknown()).optional(),
  generationConfig: z.strictObject({
    maxOutputTokens: z.int().positive().max(65_536),
    responseMimeType: z.literal('application/json'),
    responseJsonSchema: z.looseObject({}).optional(),
  }),
});

export const geminiWire: Wire = {
  route: ROUTE,
  retired: ['gemini-2.0-flash', 'gemini-2.0-flash-lite'],
  key: (headers) => headers['x-goog-api-key']?.toString(),
  read,
  complete,
  fail,
};

function read(path: string, body: Record<string, unknown>): WireRequest {
  const { contents, systemInstruction, generationConfig } = geminiRequest.parse(body);
  refuseOtherKeywords(generationConfig.responseJsonSchema, KEYWORDS);
  return {
    provider: 'gemini',
    model: ROUTE.exec(path)?.[1] ?? '',
    system: systemInstruction?.parts ?? '',
    messages: contents.map(({ role, parts }) => ({
      role: role === 'model' ? 'assistant' : 'user',
      content: parts,
    })),
    format: generationConfig.responseJsonSchema ? 'json_schema' : 'json_object',
    schema: generationConfig.responseJsonSchema,
    maxOutputTokens: generationConfig.maxOutputTokens,
    body,
  };
}

/** Thoughts come as parts of the reply, and are counted apart from it. */
function complete({ text, stop }: Completion, { input, output }: Tokens) {
  const parts = [{ text: 'Perhaps {"answer": "a thought"}.', thought: true }, { text }];
  const thoughts = Math.floor(output / 2);
  return {
    candidates: [
      { ...(text && { content: { role: 'model', parts } }), finishReason: FINISH_REASONS[stop] },
    ],
    usageMetadata: {
      promptTokenCount: input,
      candidatesTokenCount: output - thoughts,
      thoughtsTokenCount: thoughts,
      totalTokenCount: input + output,
    },
  };
}

function fail(fault: Fault): HttpReply {
  switch (fault.type) {
    case 'bad-key':
      return error(400, 'INVALID_ARGUMENT', 'API key not valid. Please pass a valid API key.', [
        { '@type': `${RPC}ErrorInfo`, reason: 'API_KEY_INVALID' },
      ]);
    case 'unknown-model':
      return error(404, 'NOT_FOUND', 'This model is not found for API version v1beta.');
    case 'quota':
      return exhausted('GenerateRequestsPerDayPerProjectPerModel', 12);
    case 'rate-limit':
      return exhausted('GenerateRequestsPerMinutePerProjectPerModel', fault.seconds);
    case 'too-large':
      return error(400, 'INVALID_ARGUMENT', 'The input token count exceeds the maximum allowed.');
    case 'http':
      return { status: fault.status, body: { error: { code: fault.status, ...fault.error } } };
  }
}

/** A minute's limit and a day's have the same message, and both carry a short delay. */
function exhausted(quotaId: string, seconds: number): HttpReply {
  const message = 'You exceeded your current quota, please check your plan and billing details.';
  return error(429, 'RESOURCE_EXHAUSTED', message, [
    { '@type': `${RPC}QuotaFailure`, violations: [{ quotaId }] },
    { '@type': `${RPC}RetryInfo`, retryDelay: `${seconds}s` },
  ]);
}

function error(code: number, status: string, message: string, details?: object[]): HttpReply {
  return { status: code, body: { error: { code, message, status, details } } };
}
