import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../core/ports/environment.js';
import type { WorkspaceLayout } from './layout.js';

const PROXIES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'];
export const NETWORK_VARIABLES = [
  ...PROXIES,
  ...PROXIES.map((name) => name.toLowerCase()),
  'SSL_CERT_DIR',
];

const CA_BUNDLE_VARIABLES = [
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'PIP_CERT',
];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** The text of one of this machine's settings files, which is empty if it cannot be read. */
export async function readMachineFile(path: string | undefined): Promise<string> {
  return path ? readFile(path, 'utf8').catch(() => '') : '';
}

export function userConfigFolder(env: Environment): string {
  return env.XDG_CONFIG_HOME || join(env.HOME ?? '/', '.config');
}

/** Removes the user, password and query from a URL. A proxy's address may have no scheme. */
export function withoutCredentials(address: string): string {
  if (address.startsWith('/')) return address;
  const [, scheme = '', rest = ''] = /^([a-z][a-z\d+]*:\/\/)?(.*)$/is.exec(address) ?? [];
  // An unescaped password may contain a slash, in which case the host comes after it.
  const [authority = ''] = rest.split('/');
  const isHost = /^(.*@)?([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i.test(authority);
  const hostStart = (isHost ? authority : rest).lastIndexOf('@') + 1;
  return scheme + rest.slice(hostStart).replace(/\?.*/s, '');
}

/** The named variables that are set, with credentials removed from their values. */
export function pickAddressVariables(
  env: Environment,
  names: readonly string[],
): Record<string, string> {
  const set = names.filter((name) => env[name]);
  return Object.fromEntries(set.map((name) => [name, withoutCredentials(env[name] ?? '')]));
}

/**
 * Copies a CA bundle's certificates to the sandbox, leaving out any private key, and returns the
 * variables that point to the copy.
 */
export async function copyCaCertificates(
  layout: WorkspaceLayout,
  path: string | undefined,
  names: readonly string[] = CA_BUNDLE_VARIABLES,
): Promise<Record<string, string>> {
  const certificates = (await readMachineFile(path)).match(CERTIFICATE);
  if (!certificates) return {};
  const copy = join(layout.tools, `${names[0]}.pem`);
  await writeFile(copy, `${certificates.join('\n')}\n`);
  return Object.fromEntries(names.map((name) => [name, copy]));
}
