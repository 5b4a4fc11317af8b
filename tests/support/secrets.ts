import { createHash } from 'node:crypto';

export const ALPHANUMERIC = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** Random-looking and the same on every run, so that no token-shaped literal is committed. */
export function noise(length: number, alphabet = ALPHANUMERIC, seed = ''): string {
  const bytes = createHash('shake256', { outputLength: length })
    .update(`${length}${seed}`)
    .digest();
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('');
}

export function githubToken(seed = ''): string {
  return `ghp_${noise(36, ALPHANUMERIC, seed)}`;
}

/** The lines of a PEM block, from its header to its footer. */
export function privateKeyLines(seed = ''): string[] {
  const label = ['RSA', 'PRIVATE', 'KEY'].join(' ');
  const body = [1, 2, 3].map((line) => noise(64, ALPHANUMERIC, `${seed}${line}`));
  return [`-----BEGIN ${label}-----`, ...body, `${noise(10)}==`, `-----END ${label}-----`];
}
