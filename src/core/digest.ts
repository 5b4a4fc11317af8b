import { createHash } from 'node:crypto';

/** SHA-256 in hexadecimal, optionally cut to `digits`. Stored ids and state depend on it. */
export function digestOf(text: string, digits?: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, digits);
}
