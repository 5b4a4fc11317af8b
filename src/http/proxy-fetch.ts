import { Agent, Dispatcher, Pool, ProxyAgent, fetch as undiciFetch } from 'undici';
import type { Environment } from '../core/ports/environment.js';
import { type HttpProxy, proxyAuthorization, proxyFor } from './proxy.js';
import { ProxyError } from './proxy-error.js';

/** Errors of a connection that broke after it was made, so the server may have got the request. */
const BROKEN_CONNECTION = /^(UND_ERR_SOCKET|ECONNRESET|EPIPE)$/;

/** A `fetch` with no timeout of its own, which picks the right proxy for each host. */
export function createProxyFetch(env: Environment): typeof fetch {
  const dispatcher = new ProxyRouter(env);
  async function proxyFetch(...[input, init]: Parameters<typeof undiciFetch>) {
    try {
      return await undiciFetch(input, { ...init, dispatcher });
    } catch (error) {
      throw asProxyError(error, String(input), env) ?? error;
    }
  }
  // undici's types differ from the copy of them in Node's.
  return proxyFetch as unknown as typeof fetch;
}

function asProxyError(error: unknown, url: string, env: Environment): ProxyError | undefined {
  const proxy = proxyFor(url, env);
  const cause = error instanceof TypeError ? error.cause : undefined;
  if (!proxy || !(cause instanceof Error)) return undefined;
  const code = 'code' in cause ? String(cause.code) : '';
  if (BROKEN_CONNECTION.test(code)) return undefined;
  return new ProxyError(proxy, url, cause.message || code);
}

/**
 * Picks the proxy per request, since a redirect may lead to another host. undici's own
 * `EnvHttpProxyAgent` falls back on `process.env`, proxies localhost and prints a warning.
 */
class ProxyRouter extends Dispatcher {
  readonly #env: Environment;
  readonly #agents = new Map<string | undefined, Dispatcher>();

  constructor(env: Environment) {
    super();
    this.#env = env;
  }

  override dispatch(options: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandlers) {
    const proxy = proxyFor(options.origin ?? '', this.#env);
    const agent = this.#agents.get(proxy?.variable) ?? (proxy ? agentFor(proxy) : new Agent());
    this.#agents.set(proxy?.variable, agent);
    return agent.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  }
}

function agentFor(proxy: HttpProxy): Dispatcher {
  return new ProxyAgent({
    uri: proxy.url.origin,
    token: proxyAuthorization(proxy),
    // Plain http is forwarded, as curl does it: many proxies allow CONNECT only to port 443.
    proxyTunnel: false,
    clientFactory: (origin, options) => new TunnelPool(origin, options),
  });
}

/** Drops the error's code, or undici would reconnect for ever to a proxy that closes on CONNECT. */
class TunnelPool extends Pool {
  override async connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    const tunnel = await super.connect(options).catch((error: NodeJS.ErrnoException) => {
      throw new Error(error.message || error.code);
    });
    if (tunnel.statusCode === 200) return tunnel;
    tunnel.socket.on('error', () => {}).destroy();
    throw new Error(`it answered ${tunnel.statusCode}`);
  }
}
