import type { ModelConnection, ModelEndpoint, ProviderName } from './endpoint.js';

interface Provider {
  readonly keyName: string;
  readonly urlName: string;
  readonly baseUrl: string;
  /** Loads the SDK on demand, because that takes longer than a whole run without a model. */
  load(): Promise<{
    connect(
      endpoint: ModelEndpoint,
      signal: AbortSignal,
    ): ModelConnection | Promise<ModelConnection>;
  }>;
}

/** When no model is named, the first provider here whose key is set is used. */
export const PROVIDERS: Readonly<Record<ProviderName, Provider>> = {
  gemini: {
    keyName: 'GEMINI_API_KEY',
    urlName: 'GOOGLE_GEMINI_BASE_URL',
    baseUrl: 'https://generativelanguage.googleapis.com',
    load: () => import('./gemini.js'),
  },
  groq: {
    keyName: 'GROQ_API_KEY',
    urlName: 'GROQ_BASE_URL',
    baseUrl: 'https://api.groq.com',
    load: () => import('./groq.js'),
  },
  openai: {
    keyName: 'OPENAI_API_KEY',
    urlName: 'OPENAI_BASE_URL',
    baseUrl: 'https://api.openai.com/v1',
    load: () => import('./openai.js'),
  },
  anthropic: {
    keyName: 'ANTHROPIC_API_KEY',
    urlName: 'ANTHROPIC_BASE_URL',
    baseUrl: 'https://api.anthropic.com',
    load: () => import('./anthropic.js'),
  },
};
