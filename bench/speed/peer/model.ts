import { setTimeout } from 'node:timers/promises';
import { serve } from './loopback.js';

export const MODEL_SECONDS = 2;

export interface Model {
  readonly url: string;
  /** What each request so far gave the model to read: its messages, and its schema or tools. */
  readonly prompts: readonly string[];
}

interface ChatRequest {
  readonly model: string;
  readonly messages: readonly { readonly content: string }[];
  readonly response_format?: unknown;
  readonly tools?: unknown;
}

/** Speaks OpenAI's format, and takes the same time over every request. */
export async function startModel(answer: (prompt: string) => string): Promise<Model> {
  const prompts: string[] = [];
  const url = await serve(async ({ body }) => {
    const {
      model,
      messages,
      response_format: format,
      tools,
    }: ChatRequest = JSON.parse(body.toString());
    const texts = [
      ...messages.map(({ content }) => content),
      JSON.stringify(format ?? tools) ?? '',
    ];
    const prompt = texts.join('\n');
    prompts.push(prompt);

    const message = { role: 'assistant', content: answer(prompt) };
    const [input, output] = [Math.ceil(prompt.length / 4), Math.ceil(message.content.length / 4)];
    await setTimeout(MODEL_SECONDS * 1000);
    return {
      body: {
        id: 'chatcmpl-1',
        object: 'chat.completion',
        model,
        choices: [{ index: 0, message, finish_reason: 'stop' }],
        usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
      },
    };
  });
  return { url: `${url}/v1`, prompts };
}
