import type { FileContext } from '../file-context.js';
import { isDummyToken, isMadeUp } from '../filters/placeholders.js';
import type { Secret } from '../secret.js';
import { findSecretsNearKeyIds } from './key-pairs.js';
import { PROVIDERS } from './token-providers.js';

/** A token starts a word, or follows an escape such as `\n`, `%20` or a colour code. */
const START = String.raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-Fa-f]{2}|\[[\d;]{1,12}m)`;
const END = '(?![A-Za-z0-9])';

/** Base64 images and fonts contain every short token prefix by chance. */
const ENCODED_DATA = /^[A-Za-z0-9+/]{80}$/;

const SEARCHES = PROVIDERS.map((provider) => {
  const { source, flags } = provider.pattern;
  return { ...provider, search: new RegExp(`${START}(?:${source})${END}`, `${flags}g`) };
});

/** Finds everything in the format of a provider's token, whether real or not. */
export function matchTokenFormats(text: string): Secret[] {
  return [...providerTokens(text), ...findSecretsNearKeyIds(text)];
}

function providerTokens(text: string): Secret[] {
  return SEARCHES.flatMap(({ id, kind, severity, pattern, hint = pattern, search }) => {
    // The bare pattern is tested first, because the engine can skip ahead to its literal prefix.
    if (!hint.test(text)) return [];
    return Array.from(text.matchAll(search), (match) => {
      const value = match.groups?.token ?? match[0];
      const end = match.index + match[0].length;
      return { rule: `secret/${id}`, kind, severity, value, start: end - value.length, end };
    });
  });
}

export function findTokens(text: string, context: FileContext): Secret[] {
  return matchTokenFormats(text).filter(({ value, start }) => {
    if (isDummyToken(value) || (context.isSample(start) && isMadeUp(value))) return false;
    return !ENCODED_DATA.test(text.slice(Math.max(0, start - 80), start));
  });
}
