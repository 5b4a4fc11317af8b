import { unescape as percentDecode } from 'node:querystring';
import { usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { bypassesProxy } from './no-proxy.js';

export interface HttpProxy {
  /** The environment variable that set this proxy. */
  readonly variable: string;
  /** May hold a password. Only `url.host` may be shown. */
  readonly url: URL;
}

/** As in curl, the lower-case variable takes precedence. */
const VARIABLES: Readonly<Record<string, readonly string[]>> = {
  'http:': ['http_proxy', 'HTTP_PROXY'],
  'https:': ['https_proxy', 'HTTPS_PROXY'],
};

const PROXY_VARIABLES = Object.values(VARIABLES).flat();

/** The proxy for a request from any of our clients. Throws if its variable is malformed. */
export function proxyFor(address: string | URL, env: Environment): HttpProxy | undefined {
  if (!URL.canParse(String(address))) return undefined;
  const url = new URL(address);
  const variable = VARIABLES[url.protocol]?.find((name) => env[name]?.trim());
  if (!variable || bypassesProxy(url, env)) return undefined;
  return { variable, url: parseProxy(variable, env[variable]?.trim() ?? '') };
}

/** The value of the `Proxy-Authorization` header. */
export function proxyAuthorization({ url: { username, password } }: HttpProxy): string | undefined {
  if (!username && !password) return undefined;
  const credentials = `${percentDecode(username)}:${percentDecode(password)}`;
  return `Basic ${Buffer.from(credentials).toString('base64')}`;
}

/** The proxy passwords to redact, as typed and decoded, even from an invalid URL. */
export function proxyPasswords(env: Environment): string[] {
  return PROXY_VARIABLES.flatMap((name) => {
    const password = /:(.+)@/s.exec(withScheme(env[name] ?? '').replace(/^.*?\/\//, ''))?.[1];
    return password ? [password, percentDecode(password)] : [];
  });
}

function withScheme(value: string): string {
  return /^\s*\w+:\/\//.test(value) ? value : `http://${value}`;
}

function parseProxy(variable: string, value: string): URL {
  const url = URL.canParse(withScheme(value)) ? new URL(withScheme(value)) : undefined;
  // A path or a fragment is usually the rest of a password that holds a `/` or a `#`.
  const isBare = url?.pathname === '/' && !url.search && !url.hash;
  if (url && isBare && /^https?:$/.test(url.protocol)) return url;
  throw usageError({
    code: 'bad-proxy',
    message: `${variable} is not the address of an http or https proxy.`,
    remedy:
      'Give one like http://proxy.example.com:3128, with any user and password percent-encoded, or unset it.',
  });
}
