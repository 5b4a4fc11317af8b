import type { ProviderName } from './endpoint.js';

interface ModelDefaults {
  /** Absent when the server has to be asked which model it serves. */
  readonly id?: string;
  readonly thinkingTokens: number;
  readonly timeoutMs: number;
  readonly requestLimit?: number;
  /** The model with the largest free quota. */
  readonly freeTierId?: string;
}

const MINUTE = 60_000;

/** The default model of each provider. Providers retire ids, so expect to edit this table. */
export const DEFAULTS = {
  gemini: {
    id: 'gemini-3.8-flash',
    freeTierId: 'gemini-3.5-flash-lite',
    thinkingTokens: 8192,
    timeoutMs: 4 * MINUTE,
  },
  // The free plan counts the output cap against 8,000 tokens a minute.
  groq: {
    id: 'openai/gpt-oss-120b',
    thinkingTokens: 1024,
    timeoutMs: 2 * MINUTE,
    requestLimit: 8000,
  },
  openai: { id: 'gpt-6.1-sol', thinkingTokens: 8192, timeoutMs: 4 * MINUTE },
  anthropic: { id: 'claude-sonnet-5-6', thinkingTokens: 8192, timeoutMs: 4 * MINUTE },
  deepseek: { id: 'deepseek-flash', thinkingTokens: 8192, timeoutMs: 4 * MINUTE },
  // Other servers often have a small context and a slow machine, where parallel calls queue.
  other: { thinkingTokens: 1024, timeoutMs: 20 * MINUTE },
} satisfies Record<string, ModelDefaults>;

export function defaultsFor(provider: ProviderName, baseUrl: string): ModelDefaults {
  if (provider !== 'openai') return DEFAULTS[provider];
  if (isOpenAi(baseUrl)) return DEFAULTS.openai;
  return new URL(baseUrl).hostname === 'api.deepseek.com' ? DEFAULTS.deepseek : DEFAULTS.other;
}

/** The assumed rate, until a 429 response states the real one. */
export function freeRequestsAMinute(id = ''): number | undefined {
  if (!id.includes('gemini')) return undefined;
  return id.includes('flash-lite') ? 15 : 5;
}

/** OpenAI itself, in any region, rather than a server that speaks its format. */
export function isOpenAi(baseUrl: string): boolean {
  return /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);
}
