import { ChatGroq } from '@langchain/groq';
import { connectChat } from './chat-completions.js';
import { DEFAULTS } from './defaults.js';
import type { ModelConnection, ModelEndpoint } from './endpoint.js';

export function connect(endpoint: ModelEndpoint): ModelConnection {
  const { baseUrl, key, fetch, id = DEFAULTS.groq.id } = endpoint;
  const groq = new ChatGroq({
    model: id,
    apiKey: key,
    // Groq's documentation gives the address with this path, which the client adds itself.
    baseUrl: baseUrl.replace(/\/openai\/v1$/, ''),
    timeout: DEFAULTS.groq.timeoutMs,
    maxRetries: 0,
    fetch,
    // The default handler rewrites errors, and takes Groq's usual 429 for a spent quota.
    onFailedAttempt(error) {
      throw error;
    },
  });
  groq.client.logLevel = 'off';
  // More reasoning would not fit in the free plan's token limit.
  const effort = id.startsWith('openai/gpt-oss') ? { reasoning_effort: 'low' as const } : {};

  // Unlike `invoke`, this runs no callbacks, so no variable can send the prompt to LangSmith.
  return connectChat(id, 'max_completion_tokens', (body, signal) =>
    groq.completionWithRetry({ ...body, ...effort }, { signal }),
  );
}
