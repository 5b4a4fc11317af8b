import { randomUUID } from 'node:crypto';
import { z } from 'zod';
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

const SIGNATURE = 'c2lnbmVk';
const part = z.strictObject({
  text: z.string().min(1).optional(),
  thought: z.boolean().optional(),
  thoughtSignature: z.literal(SIGNATURE).optional(),
  functionCall: z.object({ id: z.string(), name: z.string(), args: z.unknown() }).optional(),
  functionResponse: z
    .object({ id: z.string(), name: z.string(), response: z.object({ output: z.string() }) })
    .optional(),
});
const declaration = z.strictObject({
  name: toolName,
  description: z.string(),
  parametersJsonSchema: z.looseObject({}),
});

const geminiRequest = z.strictObject({
  contents: z
    .array(z.object({ role: z.enum(['user', 'model']), parts: z.array(part).min(1) }))
    .min(1),
  tools: z.tuple([z.object({ functionDeclarations: z.array(declaration) })]).optional(),
  systemInstruction: z.object({ parts: text }).optional(),
  safetySettings: z.array(z.unknown()).optional(),
  generationConfig: z.strictObject({
    maxOutputTokens: z.int().positive().max(65_536),
    responseMimeType: z.literal('application/json').optional(),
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
  const { contents, systemInstruction, generationConfig, tools } = geminiRequest.parse(body);
  const declarations = tools?.[0].functionDeclarations ?? [];
  if (Boolean(tools) === Boolean(generationConfig.responseMimeType))
    throw new Error('Ask for either tools or JSON.');
  for (const { parametersJsonSchema } of declarations)
    refuseOtherKeywords(parametersJsonSchema, KEYWORDS);
  for (const [at, { parts }] of contents.entries()) {
    const calls = parts.filter(({ functionCall }) => functionCall);
    if (calls[0] && !calls[0].thoughtSignature)
      throw new Error('Function call is missing a thought_signature.');
    checkResults(
      calls.map(({ functionCall }) => functionCall.id),
      contents[at + 1]?.parts.flatMap(({ functionResponse }) => functionResponse?.id ?? []) ?? [],
    );
  }
  refuseOtherKeywords(generationConfig.responseJsonSchema, KEYWORDS);
  return {
    provider: 'gemini',
    model: ROUTE.exec(path)?.[1] ?? '',
    system: systemInstruction?.parts ?? '',
    messages: contents.map(({ role, parts }) => ({
      role: role === 'model' ? 'assistant' : 'user',
      content: parts
        .filter(({ thought }) => !thought)
        .map(
          (each) =>
            each.text ??
            each.functionResponse?.response.output ??
            JSON.stringify(each.functionCall.args),
        )
        .join('\n\n'),
    })),
    format: generationConfig.responseJsonSchema ? 'json_schema' : 'json_object',
    schema: generationConfig.responseJsonSchema,
    ...offeredTools(
      declarations.map(({ name, parametersJsonSchema }) => [name, parametersJsonSchema]),
    ),
    maxOutputTokens: generationConfig.maxOutputTokens,
    body,
  };
}

/** Thoughts come as parts of the reply, and are counted apart from it. */
function complete({ text, calls, stop }: Completion, { input, cached, output }: Tokens) {
  const callParts = calls?.map(([name, args], at) => ({
    functionCall: { id: randomUUID(), name, args },
    ...(at === 0 && { thoughtSignature: SIGNATURE }),
  }));
  const parts = [
    { text: 'Perhaps {"answer": "a thought"}.', thought: true },
    ...(callParts ?? [{ text }]),
  ];
  const thoughts = Math.floor(output / 2);
  return {
    candidates: [
      {
        ...((text || calls) && { content: { role: 'model', parts } }),
        finishReason: FINISH_REASONS[stop],
      },
    ],
    usageMetadata: {
      promptTokenCount: input,
      cachedContentTokenCount: cached,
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
