import { locateInLists } from './character-lists.js';
import { candidatesIn } from './named-values.js';
import { fillsString } from './parts.js';
import { placeOf } from './place.js';
import { isPlaceholder } from './placeholders.js';
import type { Span } from './secret.js';
import { createShortenedValues } from './shortened.js';
import { spellingsOf } from './spellings.js';
import { urlPasswords } from './urls.js';
import { createValueIndex, GRAM } from './value-index.js';

/** Remembers values that are known to be secret, and finds them in a text. */
export interface KnownValues {
  add(secret: string, lead?: string): void;
  addName(name: string): void;
  locate(text: string): Span[];
}

const SHORTEST_WORD = 4;
/** A value like this is as likely to be an identifier or a number in the code as the secret. */
const ORDINARY = /^(?:[A-Za-z_]{1,11}|\d{1,8})$/;
/** A quoted word of at least this length is usually a test or a model quoting the secret. */
const SHORTEST_QUOTED_WORD = 6;
/** Up to this many words, searching for each is faster than finding every credential position. */
const FEW_WORDS = 50;
const WORD = /[\w-]{4,}/g;

export function createKnownValues(): KnownValues {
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
    for (const spelling of index.hasRoom() ? spellingsOf(value) : [value]) {
      index.add(spelling, value);
    }
  }

  function wordsAsCredentials(text: string): Span[] {
    const mayHoldOne = words.size > FEW_WORDS || [...words].some((word) => text.includes(word));
    if (!mayHoldOne) return [];
    const place = { ...placeOf(text, ''), hasBareValues: true };
    const inPosition = [...candidatesIn(text, place), ...urlPasswords(text)];
    const elsewhere = Array.from(text.matchAll(WORD))
      .filter(([value]) => words.has(value))
      .map(({ 0: value, index: start }) => ({ value, start, end: start + value.length }))
      .filter((word) => {
        const { value, start } = word;
        if ([...(leads.get(value) ?? [])].some((lead) => text.endsWith(lead, start))) return true;
        return value.length >= SHORTEST_QUOTED_WORD && !names.has(value) && fillsString(text, word);
      });
    return [...inPosition.filter(({ value }) => words.has(value)), ...elsewhere];
  }

  return {
    add(secret, lead) {
      for (const value of linesOf(secret)) {
        if (value.length >= GRAM && !ORDINARY.test(value)) addDistinct(value);
        else if (value.length >= SHORTEST_WORD && !isPlaceholder(value)) words.add(value);
        if (lead) leads.set(value, (leads.get(value) ?? new Set<string>()).add(lead));
      }
    },
    addName(name) {
      names.add(name);
      if (distinct.has(name)) words.add(name);
    },
    locate(text) {
      const inText = (each: string) =>
        index.locate(each).filter(({ secret }) => !names.has(secret));
      return [
        ...inText(text),
        ...(distinct.size > 0 ? locateInLists(text, inText) : []),
        ...shortened.locate(text),
        ...wordsAsCredentials(text),
      ];
    },
  };
}

/** Splits a multi-line secret, since its lines may be printed singly. PEM headers are left out. */
function linesOf(secret: string): string[] {
  const value = secret.trim();
  if (value.startsWith('-----BEGIN')) {
    const body = value.replace(/-----[A-Z\d ]+-----|\\+[nr]/g, ' ');
    return body.match(/[A-Za-z\d+/=]{8,}/g) ?? [];
  }
  return [value, ...value.split(/[\r\n]+/).map((line) => line.trim())];
}
