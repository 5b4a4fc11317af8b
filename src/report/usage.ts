import type { Usage } from '../core/records/report.js';

/** Such as `logic 1,200, judge 400`, dearest first. Empty when nothing was spent. */
export function tokensByAgent({ byAgent }: Usage): string {
  return Object.entries(byAgent)
    .map(([agent, { inputTokens, outputTokens }]) => ({
      agent,
      tokens: inputTokens + outputTokens,
    }))
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens)
    .map(({ agent, tokens }) => `${agent} ${tokens.toLocaleString('en-US')}`)
    .join(', ');
}
