import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Completion } from './answers.js';
import { openAiWire } from './chat-wire.js';
import {
  checkResults,
  offeredTools,
  type Tokens,
  toolName,
  type Wire,
  type WireRequest,
} from './wire.js';

const item = z.union([
  z.strictObject({ role: z.enum(['user', 'assistant']), content: z.string().min(1) }),
  z.object({ type: z.literal('reasoning'), encrypted_content: z.string() }),
  z.object({ type: z.literal('function_call'), call_id: z.string(), arguments: z.string() }),
  z.object({ type: z.literal('function_call_output'), call_id: z.string(), output: z.string() }),
]);
const responsesRequest = z.strictObject({
  model: z.string(),
  instructions: z.string(),
  input: z.array(item).min(1),
  tools: z.array(
    z.object({
      type: z.literal('function'),
      name: toolName,
      parameters: z.looseObject({}),
      strict: z.literal(false),
    }),
  ),
  max_output_tokens: z.int().positive(),
  store: z.literal(false),
  include: z.tuple([z.literal('reasoning.encrypted_content')]),
});

export const responsesWire: Wire = { ...openAiWire, route: /^\/v1\/responses$/, read, complete };

function read(_path: string, body: Record<string, unknown>): WireRequest {
  const { model, instructions, input, tools, max_output_tokens } = responsesRequest.parse(body);
  const idsOf = (wanted: string) =>
    input.filter(({ type }) => type === wanted).map(({ call_id }) => call_id);
  checkResults(idsOf('function_call'), idsOf('function_call_output'));
  const messages = [];
  for (const [at, each] of input.entries()) {
    if (each.type === 'function_call' && !/reasoning|call$/.test(input[at - 1].type)) {
      throw new Error('A function_call was provided without its reasoning item.');
    }
    const role = each.role ?? (each.type === 'function_call_output' ? 'user' : 'assistant');
    if (messages.at(-1)?.role !== role) messages.push({ role, parts: [] });
    messages.at(-1).parts.push(each.content ?? each.output ?? each.arguments ?? []);
  }
  return {
    provider: 'openai',
    model,
    system: instructions,
    messages: messages.map(({ role, parts }) => ({ role, content: parts.flat().join('\n\n') })),
    format: 'text',
    ...offeredTools(tools.map(({ name, parameters }) => [name, parameters])),
    maxOutputTokens: max_output_tokens,
    body,
  };
}

function complete({ text, calls, stop }: Completion, { input, cached, output }: Tokens) {
  const content =
    stop === 'refused' ? { type: 'refusal', refusal: 'No.' } : { type: 'output_text', text };
  const items = calls?.map(([name, given]) => ({
    type: 'function_call',
    call_id: `call_${randomUUID()}`,
    name,
    arguments: typeof given === 'string' ? given : JSON.stringify(given),
  }));
  return {
    object: 'response',
    output: [
      { type: 'reasoning', summary: [], encrypted_content: randomUUID() },
      ...(items ?? [{ type: 'message', role: 'assistant', content: [content] }]),
    ],
    incomplete_details: stop === 'cut-off' ? { reason: 'max_output_tokens' } : null,
    usage: {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
    },
  };
}
