import type { TextSpan } from '../secret.js';
import {
  countUnusual,
  fillsString,
  isRevealingPart,
  ordinaryCharacters,
  splitsWord,
} from './partial-matches.js';

interface Occurrence extends TextSpan {
  readonly secret: string;
}

interface Entry {
  readonly spelling: string;
  readonly secret: string;
  /** Computed when a part of the value is first seen, which for most values is never. */
  ordinary?: Uint8Array;
}

/** An n-gram: `GRAM_LENGTH` consecutive characters of an entry. */
interface Gram {
  readonly entry: Entry;
  readonly offset: number;
}

/** Where an entry last matched. `shift` is the offset in the text minus that in the entry. */
interface EntryMatch extends TextSpan {
  readonly shift: number;
}

/** Also the length of the shortest value that can be added. */
export const GRAM_LENGTH = 6;
/** With a gram at every third offset, any eight consecutive characters of a value contain one. */
const STRIDE = 3;
/** Many values may share a gram, and trying them all at each occurrence would be quadratic. */
const BUCKET_SIZE = 16;
const MAX_GRAMS = 400_000;
const HASH_BITS = 30;
const FILTER_SIZE = 2 ** 16;

/** Finds many values, and long parts of them, in one pass over a text. */
export function createValueIndex() {
  const buckets = new Map<number, Gram[]>();
  /** A bit filter of the hashes, which rules out most offsets faster than the map does. */
  const filter = new Uint8Array(FILTER_SIZE);
  const spellings = new Set<string>();
  let size = 0;

  /** False once the index is full. Values added after that are found only when whole. */
  const hasRoom = (): boolean => size < MAX_GRAMS;
  const bucketOf = ({ entry, offset }: Gram) => buckets.get(hashAt(entry.spelling, offset)) ?? [];

  function insert(gram: Gram): void {
    const hash = hashAt(gram.entry.spelling, gram.offset);
    const bucket = buckets.get(hash);
    if (bucket) bucket.push(gram);
    else buckets.set(hash, [gram]);
    filter[hash % FILTER_SIZE] = 1;
    size += 1;
  }

  return {
    hasRoom,
    /** `spelling` is the secret itself, or one of its encodings. */
    add(spelling: string, secret: string): void {
      if (spellings.has(spelling)) return;
      spellings.add(spelling);
      const entry = { spelling, secret };
      const grams = gramOffsets(spelling).map((offset) => ({ entry, offset }));
      const before = size;
      for (const gram of hasRoom() ? grams : []) {
        if (bucketOf(gram).length < BUCKET_SIZE) insert(gram);
      }
      if (size > before) return;
      // One gram is enough to find the whole value.
      insert(grams.reduce((a, b) => (bucketOf(b).length < bucketOf(a).length ? b : a)));
    },
    locate(text: string): Occurrence[] {
      const found: Occurrence[] = [];
      const latest = new Map<Entry, EntryMatch>();
      for (let at = 0; size > 0 && at + GRAM_LENGTH <= text.length; at += 1) {
        const hash = hashAt(text, at);
        if (filter[hash % FILTER_SIZE] === 0) continue;
        for (const gram of buckets.get(hash) ?? [])
          found.push(...occurrenceAt(text, at, gram, latest));
      }
      return found;
    },
  };
}

function gramOffsets(spelling: string): number[] {
  const last = spelling.length - GRAM_LENGTH;
  return [...Array.from({ length: Math.ceil(last / STRIDE) }, (_, at) => at * STRIDE), last];
}

function hashAt(text: string, offset: number): number {
  let hash = 0;
  for (let at = offset; at < offset + GRAM_LENGTH; at += 1) {
    hash = (Math.imul(hash, 131) + text.charCodeAt(at)) | 0;
  }
  return (hash >>> 0) & (2 ** HASH_BITS - 1);
}

function occurrenceAt(
  text: string,
  at: number,
  gram: Gram,
  latest: Map<Entry, EntryMatch>,
): Occurrence[] {
  const { entry, offset } = gram;
  const last = latest.get(entry);
  // Skip grams inside the previous match, or each would scan all of a long match again.
  if (last && at < last.end && last.shift === at - offset) return [];
  const matched = extendMatch(text, at, gram);
  if (matched.end - matched.start < GRAM_LENGTH) return [];
  latest.set(entry, matched);
  return isRevealing(text, matched, entry) ? [{ ...matched, secret: entry.secret }] : [];
}

/** Extends a gram's match in both directions for as long as the text and the entry agree. */
function extendMatch(text: string, at: number, { entry: { spelling }, offset }: Gram): EntryMatch {
  const shift = at - offset;
  let start = at;
  let end = at;
  while (end < text.length && text[end] === spelling[end - shift]) end += 1;
  while (start > 0 && text[start - 1] === spelling[start - 1 - shift]) start -= 1;
  return { start, end, shift };
}

function isRevealing(text: string, matched: EntryMatch, entry: Entry): boolean {
  const { spelling, secret } = entry;
  const part = { start: matched.start - matched.shift, end: matched.end - matched.shift };
  const length = part.end - part.start;
  if (length === spelling.length) return true;
  // Hexadecimal uses two characters per byte, so a short part matches other numbers by chance.
  if (spelling.length === 2 * secret.length && /^[\da-f]+$/.test(spelling) && length < 16) {
    return false;
  }
  entry.ordinary ??= ordinaryCharacters(spelling);
  const { ordinary } = entry;
  // Ignore ordinary words that merely overlap the secret's, as `the horses` overlaps `horse`.
  const isInWord = splitsWord(text, matched.start) || splitsWord(text, matched.end);
  if (isInWord && countUnusual(ordinary, part) === 0 && length < 20) return false;
  return isRevealingPart(spelling, ordinary, part, fillsString(text, matched));
}
