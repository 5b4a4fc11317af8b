import type { AgentRequest } from './turns.js';
import { asText } from './turns.js';

/** Code averages nearer four bytes a token, so estimates err on the high side with no tokenizer. */
export const BYTES_PER_TOKEN = 3;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function estimateRequestTokens({ system, prompt, turns, output }: AgentRequest): number {
  const texts = turns.flatMap(asText).map(({ content }) => content);
  const offered = JSON.stringify('tools' in output ? output.tools : output.schema);
  const thinking = turns.reduce(
    (sum, { reply, native }) =>
      sum + Math.max(0, (native?.outputTokens ?? 0) - estimateTokens(reply)),
    0,
  );
  return estimateTokens([system, prompt, ...texts, offered].join('')) + thinking;
}
