import { findCandidates } from '../detectors/named-values.js';
import { matchUrlPasswords } from '../detectors/url-passwords.js';
import { fileContextOf } from '../file-context.js';
import { isPlaceholder } from '../filters/placeholders.js';
import type { TextSpan } from '../secret.js';
import { locateInLists } from './character-lists.js';
import { encodedForms } from './encoded-forms.js';
import { fillsString } from './partial-matches.js';
import { createShortenedValues } from './shortened-values.js';
import { createValueIndex, GRAM_LENGTH } from './value-index.js';

const MIN_WORD_LENGTH = 4;
/** A value like this is as likely to be an identifier or a number in the code as the secret. */
const ORDINARY_WORD = /^(?:[A-Za-z_]{1,11}|\d{1,8})$/;
/** A quoted word of at least this length is usually a test or a model quoting the secret. */
const MIN_QUOTED_LENGTH = 6;
/** Up to this many words, searching for each is faster than finding every credential position. */
const MAX_SEARCHES = 50;
const WORD = /[\w-]{4,}/g;

/** Remembers values that are known to be secret, and finds them in a text. */
export function createKnownValues() {
  /** Distinctive values, which are redacted wherever they occur. */
  const distinct = new Set<string>();
  const index = createValueIndex();
  const shortened = createShortenedValues();
  /** Ordinary words, which are redacted only where they are used as a credential. */
  const words = new Set<string>();
  /** For each value, the texts that came right before it where it was found. */
  const leads = new Map<string, Set<string>>();
  /** Secrets that the code also uses as identifiers. */
  const names = new Set<string>();

  function addDistinct(value: string): void {
    if (distinct.has(value)) return;
    distinct.add(value);
    shortened.add(value);
    for (const spelling of index.hasRoom() ? encodedForms(value) : [value]) {
      index.add(spelling, value);
    }
  }

  function locateWords(text: string): TextSpan[] {
    const mayHoldOne = words.size > MAX_SEARCHES || [...words].some((word) => text.includes(word));
    if (!mayHoldOne) return [];
    const context = { ...fileContextOf(text, ''), hasBareValues: true };
    const inPosition = [...findCandidates(text, context), ...matchUrlPasswords(text)];
    const elsewhere = Array.from(text.matchAll(WORD))
      .filter(([value]) => words.has(value))
      .map(({ 0: value, index: start }) => ({ value, start, end: start + value.length }))
      .filter((word) => {
        const { value, start } = word;
        if ([...(leads.get(value) ?? [])].some((lead) => text.endsWith(lead, start))) return true;
        return value.length >= MIN_QUOTED_LENGTH && !names.has(value) && fillsString(text, word);
      });
    return [...inPosition.filter(({ value }) => words.has(value)), ...elsewhere];
  }

  return {
    add(secret: string, lead?: string): void {
      for (const value of splitSecret(secret)) {
        if (value.length >= GRAM_LENGTH && !ORDINARY_WORD.test(value)) addDistinct(value);
        else if (value.length >= MIN_WORD_LENGTH && !isPlaceholder(value)) words.add(value);
        if (lead) leads.set(value, (leads.get(value) ?? new Set<string>()).add(lead));
      }
    },
    addName(name: string): void {
      names.add(name);
      if (distinct.has(name)) words.add(name);
    },
    locate(text: string): TextSpan[] {
      const inText = (each: string) =>
        index.locate(each).filter(({ secret }) => !names.has(secret));
      return [
        ...inText(text),
        ...(distinct.size > 0 ? locateInLists(text, inText) : []),
        ...shortened.locate(text),
        ...locateWords(text),
      ];
    },
  };
}

/** Splits a multi-line secret, since its lines may be printed singly. PEM headers are left out. */
function splitSecret(secret: string): string[] {
  const value = secret.trim();
  if (value.startsWith('-----BEGIN')) {
    const body = value.replace(/-----[A-Z\d ]+-----|\\+[nr]/g, ' ');
    return body.match(/[A-Za-z\d+/=]{8,}/g) ?? [];
  }
  return [value, ...value.split(/[\r\n]+/).map((line) => line.trim())];
}
