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

/** Values known to be secret, and where a text shows them. */
export interface KnownValues {
  add(secret: string, lead?: string): void;
  addName(name: string): void;
  locate(text: string): Span[];
}

const SHORTEST_WORD = 4;
/** As likely to be an identifier or a number in the code as to be the secret. */
const ORDINARY = /^(?:[A-Za-z_]{1,11}|\d{1,8})$/;
/** A word this long that fills a string is a test or a model quoting the secret, more often than not. */
const SHORTEST_QUOTED_WORD = 6;
/** Up to this many, looking for each word is quicker than finding every credential's position. */
const FEW_WORDS = 50;
const WORD = /[\w-]{4,}/g;

export function createKnownValues(): KnownValues {
  /** Hidden wherever they stand. */
  const distinct = new Set<string>();
  const index = createValueIndex();
  const shortened = createShortenedValues();
  /** Hidden only where they stand as a credential. */
  const words = new Set<string>();
  /** By value: what precedes it where it was found. */
  const leads = new Map<string, Set<string>>();
  /** Secrets that the code also uses as names. */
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

/** A value of several lines is also shown a line at a time. A PEM header is no secret. */
function linesOf(secret: string): string[] {
  const value = secret.trim();
  if (value.startsWith('-----BEGIN')) {
    const body = value.replace(/-----[A-Z\d ]+-----|\\+[nr]/g, ' ');
    return body.match(/[A-Za-z\d+/=]{8,}/g) ?? [];
  }
  return [value, ...value.split(/[\r\n]+/).map((line) => line.trim())];
}
