import type { ModelReply, ModelRequest } from '../core/ports/model.js';

export type ProviderName = 'gemini' | 'groq' | 'openai' | 'anthropic';

/** Where one model is, and how to reach it. */
export interface ModelEndpoint {
  readonly provider: ProviderName;
  readonly baseUrl: string;
  /** A local server needs no key. */
  readonly key: string | undefined;
  /** Without an id, the server is asked which model it serves. */
  readonly id: string | undefined;
  /** Goes through the proxy, if there is one. */
  readonly fetch: typeof fetch;
}

export interface ModelConnection {
  readonly id: string;
  /** `maxOutputTokens` includes the thinking tokens. Throws the SDK's own errors. */
  complete(request: ModelRequest): Promise<ModelReply>;
}
