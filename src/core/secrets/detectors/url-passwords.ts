import type { FileContext } from '../file-context.js';
import { isMadeUp, isPlaceholder } from '../filters/placeholders.js';
import { looksRandom } from '../filters/randomness.js';
import type { Secret, TextSpan } from '../secret.js';

const CREDENTIALS =
  /(?<before>:\/\/(?<user>[^\s:/@"'`]{0,100}):)(?<value>[^\s/"'`]{1,200})@(?<host>[\w.${}[\]-]{1,255})/g;

const RESERVED_HOST =
  /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$|^(?:my|your|some)?[_-]?host(?:name)?$/i;
/** This machine, or a container beside it. */
const LOCAL_HOST = /^(?:127\.[\d.]+|0\.0\.0\.0|[^.]+)$/;

interface UrlPassword extends TextSpan {
  readonly value: string;
  readonly user: string;
  readonly host: string;
}

/** Whatever stands in the password's place in a URL. */
export function matchUrlPasswords(text: string): UrlPassword[] {
  return Array.from(text.matchAll(CREDENTIALS), (match) => {
    const { before = '', user = '', value = '', host = '' } = match.groups ?? {};
    const start = match.index + before.length;
    return { user, value, host, start, end: start + value.length };
  });
}

export function findUrlPasswords(text: string, context: FileContext): Secret[] {
  return matchUrlPasswords(text)
    .filter((url) => isRealPassword(url, context))
    .map(({ value, host, start, end }) => ({
      rule: 'secret/url-password',
      kind: 'Password in a URL',
      severity: context.isSample(start) || LOCAL_HOST.test(host) ? 'medium' : 'high',
      value,
      start,
      end,
    }));
}

function isRealPassword({ user, value, host, start }: UrlPassword, context: FileContext): boolean {
  if (value.length < 4 || isPlaceholder(value)) return false;
  if (context.isSample(start))
    return looksRandom(value) && !isMadeUp(value) && !RESERVED_HOST.test(host);
  const isPlainWord = /^[A-Za-z_-]+$/.test(value) && !looksRandom(value);
  if (RESERVED_HOST.test(host)) return !isPlainWord;
  return !(LOCAL_HOST.test(host) && (isPlainWord || value === user));
}
