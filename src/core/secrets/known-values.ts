import { assignments } from './assignments.js';
import { isPlaceholder } from './placeholders.js';
import type { Span } from './secret.js';
import { spellingsOf } from './spellings.js';
import { urlPasswords } from './urls.js';

/** Values known to be secret, and where a text shows them. */
export interface KnownValues {
  add(secret: string): void;
  locate(text: string): Span[];
}

const SHORTEST_DISTINCT = 6;
const SHORTEST_WORD = 4;
/** As likely to be an identifier or a number in the code as to be the secret. */
const ORDINARY = /^(?:[A-Za-z_]{1,11}|\d{1,8})$/;
/** A long word that fills a string is a test or a model quoting the secret, more often than not. */
const QUOTED_WORD = /(?<=["'`])\w{8,11}(?=["'`])/g;
const SHORTEST_PIECE = 3;

export function createKnownValues(): KnownValues {
  /** Hidden wherever they stand. */
  const distinct = new Set<string>();
  /** Their spellings by their first characters, so that a text is read once however many there are. */
  const spellings = new Map<string, Set<string>>();
  /** Hidden only where they stand as a credential. */
  const words = new Set<string>();

  function addDistinct(value: string): void {
    distinct.add(value);
    for (const spelling of spellingsOf(value)) {
      const head = spelling.slice(0, SHORTEST_DISTINCT);
      spellings.set(head, (spellings.get(head) ?? new Set<string>()).add(spelling));
    }
  }

  return {
    add(secret) {
      for (const value of partsOf(secret)) {
        if (value.length >= SHORTEST_DISTINCT && !ORDINARY.test(value)) addDistinct(value);
        else if (value.length >= SHORTEST_WORD && !isPlaceholder(value)) words.add(value);
      }
    },
    locate(text) {
      return [
        ...occurrences(text, spellings),
        ...shortenedPieces(text, distinct),
        ...wordsAsCredentials(text, words),
      ];
    },
  };
}

/** A value of several lines is also shown a line at a time. A PEM header is no secret. */
function partsOf(secret: string): string[] {
  const value = secret.trim();
  if (value.startsWith('-----BEGIN')) {
    const body = value.replace(/-----[A-Z\d ]+-----|\\+[nr]/g, ' ');
    return body.match(/[A-Za-z\d+/=]{8,}/g) ?? [];
  }
  return [value, ...value.split(/[\r\n]+/).map((line) => line.trim())];
}

function occurrences(text: string, spellings: ReadonlyMap<string, ReadonlySet<string>>): Span[] {
  const spans: Span[] = [];
  if (spellings.size === 0) return spans;
  for (let start = 0; start + SHORTEST_DISTINCT <= text.length; start += 1) {
    for (const spelling of spellings.get(text.slice(start, start + SHORTEST_DISTINCT)) ?? []) {
      if (text.startsWith(spelling, start)) spans.push({ start, end: start + spelling.length });
    }
  }
  return spans;
}

function wordsAsCredentials(text: string, words: ReadonlySet<string>): Span[] {
  if (words.size === 0) return [];
  const quoted = Array.from(text.matchAll(QUOTED_WORD), ({ 0: value, index }) => ({
    value,
    start: index,
    end: index + value.length,
  }));
  return [...assignments(text), ...urlPasswords(text), ...quoted].filter(({ value }) =>
    words.has(value),
  );
}

/** What is left of a value on both sides of the `...` with which pytest shortens a long string. */
function shortenedPieces(text: string, values: ReadonlySet<string>): Span[] {
  const spans: Span[] = [];
  for (const { 0: dots, index } of text.matchAll(/\n\[…\]\n|\.{3}|…/g)) {
    const resumes = index + dots.length;
    for (const value of values) {
      const head = overlap(text.slice(Math.max(0, index - value.length), index), value);
      const tail = overlap(value, text.slice(resumes, resumes + value.length));
      if (head + tail < SHORTEST_DISTINCT) continue;
      if (head > 0) spans.push({ start: index - head, end: index });
      if (tail > 0) spans.push({ start: resumes, end: resumes + tail });
    }
  }
  return spans;
}

/** The length of the longest end of `left` that `right` starts with, unless it is a chance one. */
function overlap(left: string, right: string): number {
  if (right.length < SHORTEST_PIECE) return 0;
  const opening = right.slice(0, SHORTEST_PIECE);
  for (let at = left.indexOf(opening); at !== -1; at = left.indexOf(opening, at + 1)) {
    if (right.startsWith(left.slice(at))) return left.length - at;
  }
  return 0;
}
