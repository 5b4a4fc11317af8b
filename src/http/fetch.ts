import type { Environment } from '../core/ports/environment.js';
import { proxyFor } from './proxy.js';

/** Node's built-in `fetch` times out after this long, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;

/**
 * Creates the `fetch` for a client of `baseUrl`, using the proxy that `env` sets for it. Nothing
 * global is changed. Throws at once if the proxy variable is malformed.
 */
export function createFetch(
  baseUrl: string,
  env: Environment,
  { timeoutMs = 0 }: { readonly timeoutMs?: number } = {},
): typeof fetch {
  const needsOwnAgent = proxyFor(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
  if (!needsOwnAgent) return (input, init) => fetch(input, init);
  let loaded: Promise<typeof fetch> | undefined;
  return async (input, init) => {
    // undici is slow to load, and most runs never need it.
    loaded ??= import('./proxy-fetch.js').then(({ createProxyFetch }) => createProxyFetch(env));
    return (await loaded)(input, init);
  };
}
