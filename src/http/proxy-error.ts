import { CodeCraftError } from '../core/errors.js';
import { truncate } from '../core/text/format.js';
import type { HttpProxy } from './proxy.js';

const REMEDY = 'Check that it is running and allows that host, or list the host in NO_PROXY.';

/**
 * The patterns match errors from undici and git. The reasons avoid "403" and "timeout", which our
 * git error checks and the model SDKs would mistake for the server's own response.
 */
const KNOWN_FAILURES: readonly (readonly [pattern: RegExp, reason: string, remedy?: string])[] = [
  [
    /(?<![:.]|port )\b407\b/,
    'it needs a valid user and password',
    'Put them in its address, percent-encoded.',
  ],
  [/(?<![:.]|port )\b403\b/, 'it does not allow that host'],
  [/timed? ?out/i, 'it did not answer'],
  [
    /certificate/i,
    'a certificate is not trusted',
    "If the proxy inspects TLS, name its authority's file in NODE_EXTRA_CA_CERTS and GIT_SSL_CAINFO.",
  ],
];

/** A request did not get through its proxy. The message names the proxy, never its credentials. */
export class ProxyError extends CodeCraftError {
  override readonly name = 'ProxyError';

  constructor({ variable, url }: HttpProxy, target: string | URL, detail: string) {
    const [, reason = truncate(detail.trim().replace(/\.$/, ''), 120), remedy = REMEDY] =
      KNOWN_FAILURES.find(([pattern]) => pattern.test(detail)) ?? [];
    super({
      code: 'proxy-failed',
      message: `The proxy in ${variable} (${url.host}) could not connect to ${new URL(target).host}: ${reason}.`,
      remedy,
    });
  }
}

/** Looks through the chain of causes, because SDKs wrap the errors that their `fetch` throws. */
export function findProxyError(error: unknown, depth = 0): ProxyError | undefined {
  if (error instanceof ProxyError) return error;
  return error instanceof Error && depth < 4 ? findProxyError(error.cause, depth + 1) : undefined;
}
