import { findNamedValues } from './named-values.js';
import { placeOf } from './place.js';
import { findPrivateKeys } from './private-keys.js';
import { isPublic } from './public-values.js';
import type { Secret } from './secret.js';
import { findTokens } from './tokens.js';
import { findUrlPasswords } from './urls.js';

/** The surest first: where two claim the same text, the earlier names it. */
const FINDERS = [findPrivateKeys, findTokens, findUrlPasswords, findNamedValues];

/** The credentials in a text, in order and not overlapping. `path` tells tests from the product. */
export function findSecrets(text: string, path = ''): Secret[] {
  return findPossibleSecrets(text, path).filter(({ severity }) => severity !== 'info');
}

/** The same, with those that are too doubtful to report but are better hidden. */
export function findPossibleSecrets(text: string, path: string): Secret[] {
  const place = placeOf(text, path);
  const found = FINDERS.flatMap((find) => find(text, place));
  if (found.length === 0) return [];

  const claimed = new Uint8Array(text.length);
  const isDoubtful = ({ severity }: Secret): number => Number(severity === 'info');
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => isDoubtful(a) - isDoubtful(b))) {
    if (claimed.subarray(secret.start, secret.end).includes(1)) continue;
    claimed.fill(1, secret.start, secret.end);
    if (!isPublic(secret, text, path)) secrets.push(secret);
  }
  return secrets.sort((a, b) => a.start - b.start);
}
