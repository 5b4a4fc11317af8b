import type { AgentRequest } from './conversation.js';

/** Code averages nearer four bytes a token, so estimates err on the high side with no tokenizer. */
export const BYTES_PER_TOKEN = 3;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function estimateRequestTokens(request: AgentRequest): number {
  const turns = request.messages.map(({ content }) => content);
  return estimateTokens([request.system, ...turns, JSON.stringify(request.output.schema)].join(''));
}
