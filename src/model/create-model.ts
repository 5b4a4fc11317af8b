import { digestOf } from '../core/digest.js';
import { type Model, ModelError } from '../core/ports/model.js';
import { defaultsFor, freeRequestsAMinute } from './defaults.js';
import type { ModelConnection, ModelEndpoint } from './endpoint.js';
import { toModelError } from './error-messages.js';
import { PROVIDERS } from './providers.js';

const IDENTIFY_TIMEOUT_MS = 10_000;

/** Connects on its first call, and turns whatever its SDK throws into a `ModelError`. */
export function createModel(endpoint: ModelEndpoint): Model {
  const { provider, baseUrl } = endpoint;
  const { thinkingTokens, timeoutMs, requestLimit } = defaultsFor(provider, baseUrl);
  let connection: ModelConnection | undefined;

  async function connect(signal: AbortSignal) {
    const adapter = await PROVIDERS[provider].load();
    const opened = await adapter.connect(endpoint, signal);
    // Parallel first calls share one connection, and with it what it learns about the server.
    connection ??= opened;
    return connection;
  }

  const model: Model = {
    get name() {
      const id = connection?.id ?? endpoint.id;
      return id ? `${provider}/${id}` : provider;
    },
    thinkingTokens,
    timeoutMs,
    requestLimit,
    freeRequestsAMinute: freeRequestsAMinute(endpoint.id),
    async identify(signal) {
      const limits = [AbortSignal.timeout(IDENTIFY_TIMEOUT_MS), ...(signal ? [signal] : [])];
      const id = endpoint.id ?? (await connect(AbortSignal.any(limits)).catch(() => undefined))?.id;
      if (id === undefined) return undefined;
      // The key is hashed too, so a pull request cannot plant a reply in a cache in the workspace.
      return digestOf(JSON.stringify([baseUrl, id, endpoint.key]));
    },
    async complete(request) {
      checkKey(endpoint);
      try {
        const { complete } = connection ?? (await connect(request.signal));
        const maxOutputTokens =
          request.maxOutputTokens + (request.thinkingTokens ?? thinkingTokens);
        return await complete({ ...request, maxOutputTokens });
      } catch (error) {
        throw toModelError(error, model.name, endpoint);
      }
    },
  };
  return model;
}

/** A key that is not printable ASCII fails in a header, which would look like a network fault. */
function checkKey({ provider, key = '' }: ModelEndpoint) {
  if (/^[ -~]*$/.test(key)) return;
  throw new ModelError({
    fault: 'bad-key',
    message: `${PROVIDERS[provider].keyName} holds a line break or a character that no key has.`,
    remedy: 'Copy the key again.',
  });
}
