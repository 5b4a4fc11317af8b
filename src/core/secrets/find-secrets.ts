import { memoizeWeakly } from '../memoize.js';
import { findNamedValues } from './detectors/named-values.js';
import { findPrivateKeys } from './detectors/private-keys.js';
import { findTokens } from './detectors/tokens.js';
import { findUrlPasswords } from './detectors/url-passwords.js';
import { fileContextOf } from './file-context.js';
import { isPublic } from './filters/public-values.js';
import type { Secret } from './secret.js';

export interface TextFile {
  readonly text: string;
  readonly path: string;
}

/** The most reliable finder is first: when two match the same text, the earlier one wins. */
const FINDERS = [findPrivateKeys, findTokens, findUrlPasswords, findNamedValues];

/** Finds credentials, in order and without overlaps. `path` tells tests from production code. */
export function findSecrets(text: string, path = ''): Secret[] {
  return findSecretsIn({ text, path });
}

export function findSecretsIn(file: TextFile): Secret[] {
  return findPossibleSecrets(file).filter(({ severity }) => severity !== 'info');
}

/**
 * Also finds matches that are too uncertain to report but should be redacted. The redactor and the
 * scanner ask about the same files, which are searched once.
 */
export const findPossibleSecrets = memoizeWeakly(search);

function search({ text, path }: TextFile): readonly Secret[] {
  const context = fileContextOf(text, path);
  const found = FINDERS.flatMap((find) => find(text, context));
  if (found.length === 0) return [];

  const claimed = new Uint8Array(text.length);
  const isUncertain = ({ severity }: Secret): number => Number(severity === 'info');
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => isUncertain(a) - isUncertain(b))) {
    if (claimed.subarray(secret.start, secret.end).includes(1)) continue;
    claimed.fill(1, secret.start, secret.end);
    if (!isPublic(secret, text, path)) secrets.push(secret);
  }
  return secrets.sort((a, b) => a.start - b.start);
}
