import { findNamedValues } from './named-values.js';
import { placeOf } from './place.js';
import { findPrivateKeys } from './private-keys.js';
import type { Secret } from './secret.js';
import { findTokens } from './tokens.js';
import { findUrlPasswords } from './urls.js';

/** The surest first: where two claim the same text, the earlier names it. */
const FINDERS = [findPrivateKeys, findTokens, findUrlPasswords, findNamedValues];

/** The credentials in a text, in order and not overlapping. `path` tells tests from the product. */
export function findSecrets(text: string, path = ''): Secret[] {
  const place = placeOf(text, path);
  const claimed = new Uint8Array(text.length);
  const secrets: Secret[] = [];
  for (const secret of FINDERS.flatMap((find) => find(text, place))) {
    if (claimed.subarray(secret.start, secret.end).includes(1)) continue;
    claimed.fill(1, secret.start, secret.end);
    secrets.push(secret);
  }
  return secrets.sort((a, b) => a.start - b.start);
}
