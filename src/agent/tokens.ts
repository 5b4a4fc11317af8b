import type { ModelRequest } from '../core/ports/model.js';

/** Code usually takes nearer four, so estimates lean high without a tokenizer for each model. */
export const BYTES_PER_TOKEN = 3;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function estimateRequestTokens(request: Omit<ModelRequest, 'signal'>): number {
  const turns = request.messages.map(({ content }) => content);
  return estimateTokens([request.system, ...turns, JSON.stringify(request.output.schema)].join(''));
}
