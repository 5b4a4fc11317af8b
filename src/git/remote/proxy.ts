import { explain } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { bypassesProxy } from '../../http/no-proxy.js';
import { proxyFor } from '../../http/proxy.js';
import { ProxyError } from '../../http/proxy-error.js';

/** Matches git's error when the server itself was never reached. */
const NO_CONNECTION = /unable to access '[^']*': (?!The requested URL returned error: (?!407))(.+)/;

/**
 * Environment variables that make git use the same proxy as our other requests. By itself git
 * ignores `HTTP_PROXY`, proxies localhost, and reads `NO_PROXY` differently in each curl version.
 */
export function proxyVariables(remoteUrl: string | undefined, env: Environment): Environment {
  if (!remoteUrl || !URL.canParse(remoteUrl)) return {};
  const url = new URL(remoteUrl);
  if (bypassesProxy(url, env)) return { no_proxy: '*', NO_PROXY: '*' };
  const proxy = proxyFor(url, env);
  if (!proxy) return {};
  // Without a port, curl assumes 1080.
  const port = proxy.url.port ? '' : `:${proxy.url.protocol === 'https:' ? 443 : 80}`;
  const address = proxy.url.href.replace(/\/$/, port);
  return { http_proxy: address, https_proxy: address, no_proxy: '', NO_PROXY: '' };
}

/** Git's error text, reworded to name the proxy if the connection through one failed. */
export function explainProxyFailure(
  stderr: string,
  remoteUrl: string | undefined,
  env: Environment,
): string {
  const detail = NO_CONNECTION.exec(stderr)?.[1];
  if (!remoteUrl || !detail) return stderr;
  const proxy = proxyFor(remoteUrl, env);
  return proxy ? explain(new ProxyError(proxy, remoteUrl, detail)) : stderr;
}
