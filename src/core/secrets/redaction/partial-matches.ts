import { isPronounceable, looksRandom } from '../filters/randomness.js';
import type { TextSpan } from '../secret.js';

const MIN_PART_LENGTH = 8;
/** A match with this many characters outside any word is not a coincidence. */
const MIN_UNUSUAL_CHARACTERS = 6;

/** Shared by all tokens of a kind: a provider's prefix, a JWT's header, a key's ASN.1 header. */
const COMMON_PREFIX =
  /^(?:sk-ant-[a-z]+\d\d-|sk-or-v1-|(?:[a-z]{2,8}[_-]){1,2}(?:v\d_)?(?:AgEIcHlwaS5vcmc)?|A[KS]IA|AIzaSy|AGE-SECRET-KEY-1|eyJ[\w-]+\.(?:eyJ)?|MII.{5}DANBgkqhkiG9w0BAQEFAASC)/;
const SEPARATOR = /[\s_.:/-]+|%20|[^\0-~]+(?<=\p{L})/gu;
const SEQUENCE = /0?1234(?:5(?:6(?:7(?:89?0?)?)?)?)?|abcdef(?:gh?)?|(.)\1{3,}/gi;
const ANY_WORD = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g;
/** Random values contain short words by chance, so in them a word must be long or stand alone. */
const CLEAR_WORD = /[A-Z]?[a-z]{7,}|(?<![A-Za-z\d])(?:[A-Z]?[a-z]{3,}|[A-Z]{3,})(?![A-Za-z\d])/g;

/** Marks the characters of a secret that ordinary text also has: words, separators and prefixes. */
export function ordinaryCharacters(value: string): Uint8Array {
  const marks = new Uint8Array(value.length);
  const mark = ({ 0: run, index }: RegExpExecArray) => marks.fill(1, index, index + run.length);
  const words = [...value.matchAll(looksRandom(value) ? CLEAR_WORD : ANY_WORD)];
  words.filter(([word]) => word.length < 5 || isPronounceable(word)).forEach(mark);
  [...value.matchAll(SEPARATOR), ...value.matchAll(SEQUENCE)].forEach(mark);
  return marks.fill(1, 0, COMMON_PREFIX.exec(value)?.[0].length ?? 0);
}

export function countUnusual(ordinary: Uint8Array, { start, end }: TextSpan): number {
  return ordinary.subarray(start, end).reduce((count, mark) => count + 1 - mark, 0);
}

/**
 * Whether a part of a secret reveals enough to be redacted. `fillsString` means that the text has
 * the part between quotes or alone on a line, as when a program prints a slice.
 */
export function isRevealingPart(
  value: string,
  ordinary: Uint8Array,
  part: TextSpan,
  fillsString: boolean,
): boolean {
  const length = part.end - part.start;
  if (length < MIN_PART_LENGTH) return false;
  const unusual = countUnusual(ordinary, part);
  const isHalf = 2 * length >= value.length;
  if (unusual >= MIN_UNUSUAL_CHARACTERS || (isHalf && unusual >= 3)) return true;
  if (COMMON_PREFIX.test(value) && looksRandom(value)) return false;

  // One or two words of a passphrase occur in any text, but a longer sequence does not.
  const words = value.slice(part.start, part.end).match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}/gu) ?? [];
  if (words.length >= 5 || (isHalf && words.length >= 3 && length >= 14)) return true;
  const cutsWord = splitsWord(value, part.start) || splitsWord(value, part.end);
  return (
    fillsString && length >= 10 && (words.length >= 3 || (cutsWord && (isHalf || words.length > 1)))
  );
}

export function splitsWord(value: string, offset: number): boolean {
  return offset > 0 && /^\p{L}\p{Ll}$/u.test(value.slice(offset - 1, offset + 1));
}

/** Whether a span is all of a quoted string, a line, a line of a diff, or a side of an ellipsis. */
export function fillsString(text: string, { start, end }: TextSpan): boolean {
  const before = (start < 24 ? '\n' : '') + text.slice(Math.max(0, start - 24), start);
  const opens = /(?:["'`…]|\.{3}|\n(?:E? *[-+] +)?)$/.test(before);
  return opens && /^(?:["'`…\r\n]|\.{3}|$)/.test(text.slice(end, end + 3));
}
