import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { dialectOf } from './select-dialect.js';

export const MIN_RSA_BITS = 2048;

const NAMING_FIELDS = ['name', 'left', 'key', 'property'];

/** Splits code into lower-case words: `resetToken` and `RESET_TOKEN` both give `reset token`. */
export function wordsOf(code: string): string {
  return code
    .replaceAll(/([a-z\d])([A-Z])/g, '$1 $2')
    .replaceAll(/[^a-zA-Z\d]+/g, ' ')
    .toLowerCase();
}

/** The words in the names that a value is assigned to, up to and including its function's. */
export function purposeOf(node: Node): string {
  const names: string[] = [];
  for (let current = node.parent; current; current = current.parent) {
    if (/declarat|definition|assignment|pair|keyed|spec|function/.test(current.type)) {
      names.push(...NAMING_FIELDS.map((field) => fieldText(current, field)));
    }
    if (dialectOf(node).functions.includes(current.type) && fieldText(current, 'name')) break;
  }
  return wordsOf(names.join(' '));
}

function mentionsPassword(words: string): boolean {
  return /\b(?:pass(?:word|wd|phrase|code)?s?|pwd?|pin)\b/.test(words);
}

/** Whether the words name something that must not be guessed or forged. */
export function mentionsSecret(words: string): boolean {
  return (
    mentionsPassword(words) ||
    /\b(?:secrets?|tokens?|credentials?|t?otp|nonce|salt|csrf|xsrf|iv|sid|session ?(?:id|key)|(?:new|create|generate|make) session|(?:api|access|private|signing|encryption|license|auth) ?key|(?:reset|verification|verify|confirmation|auth|invite|recovery|backup|security|activation|login|one time|2fa|mfa) codes?)\b/.test(
      words,
    )
  );
}

/** Whether the words name a use, such as a cache key, for which any hash is good enough. */
export function mentionsChecksum(words: string): boolean {
  return /\b(?:cache|etag|checksum|fingerprint|gravatar|avatar|dedup\w*|shard|bucket|colou?r|pwned|hibp|websocket)\b/.test(
    words,
  );
}

/**
 * Grades a hash by what it is for. MD5 or SHA-1 (`isBroken`) is reported where it protects
 * something, and as `low` where its use is unclear. Any other hash is reported only for passwords.
 */
export function gradeHash(call: Node, inputCode: string, isBroken: boolean): boolean | 'low' {
  const input = wordsOf(inputCode);
  const words = `${purposeOf(call)} ${input}`;
  if (mentionsChecksum(words)) return false;
  if (!isBroken) return mentionsPassword(input);
  const guards = /\b(?:sign(?:ature|ed|ing|s)?|auth\w*|verif\w+|integrity|tamper\w*|h?mac)\b/;
  return mentionsSecret(words) || guards.test(words) || 'low';
}

/** Whether a random value becomes a secret. `filledBuffer` is the code that names its buffer. */
export function isRandomSecret(call: Node, filledBuffer: string): boolean {
  const words = `${purposeOf(call)} ${wordsOf(filledBuffer)}`;
  return mentionsSecret(words) && !/\b(?:jitter|backoff|delay|sleep|wait)\b/.test(words);
}
