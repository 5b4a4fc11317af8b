import type { TextSpan } from '../secret.js';
import { countUnusual, ordinaryCharacters, splitsWord } from './partial-matches.js';

const ELLIPSIS = /\n\[…\]\n|\.{3,}|…/g;
const MIN_PIECE = 3;
const MIN_TOTAL = 6;
/** A longer piece is found by `createValueIndex` instead. */
const MAX_PIECE = 48;
const BUCKET_SIZE = 32;

/** Finds the start and end of a value that pytest has shortened with `...` in the middle. */
export function createShortenedValues() {
  const byStart = new Map<string, string[]>();
  const byEnd = new Map<string, string[]>();

  function piecesAround(text: string, dots: TextSpan): [string, ShownLengths][] {
    const heads = new Map<string, number>();
    const tails = new Map<string, number>();
    for (let length = MIN_PIECE; length <= MAX_PIECE; length += 1) {
      const head = text.slice(Math.max(0, dots.start - length), dots.start);
      const tail = text.slice(dots.end, dots.end + length);
      const starting = byStart.get(head.slice(0, MIN_PIECE)) ?? [];
      const ending = byEnd.get(tail.slice(-MIN_PIECE)) ?? [];
      for (const value of starting.filter((it) => it.startsWith(head)))
        heads.set(value, head.length);
      for (const value of ending.filter((it) => it.endsWith(tail))) tails.set(value, tail.length);
    }
    return [...heads.keys(), ...tails.keys()].map((value) => [
      value,
      { head: heads.get(value) ?? 0, tail: tails.get(value) ?? 0 },
    ]);
  }

  return {
    add(value: string): void {
      addTo(byStart, value.slice(0, MIN_PIECE), value);
      addTo(byEnd, value.slice(-MIN_PIECE), value);
    },
    locate(text: string): TextSpan[] {
      if (byStart.size === 0) return [];
      return [...text.matchAll(ELLIPSIS)].flatMap(({ 0: dots, index: start }) => {
        const end = start + dots.length;
        return piecesAround(text, { start, end })
          .filter(([value, pieces]) => isRevealing(value, pieces))
          .flatMap(([, { head, tail }]) => [
            { start: start - head, end: start },
            { start: end, end: end + tail },
          ])
          .filter((span) => span.end > span.start);
      });
    },
  };
}

/** How many of a value's first and last characters are shown. */
interface ShownLengths {
  readonly head: number;
  readonly tail: number;
}

function addTo(buckets: Map<string, string[]>, key: string, value: string): void {
  const bucket = buckets.get(key) ?? [];
  if (bucket.length < BUCKET_SIZE) buckets.set(key, [...bucket, value]);
}

/** Rules out text such as `Loading...` that starts or ends like a password by chance. */
function isRevealing(value: string, { head, tail }: ShownLengths): boolean {
  if (head + tail < MIN_TOTAL) return false;
  if (head > 0 && tail > 0) return true;
  const cut = head > 0 ? head : value.length - tail;
  const piece = head > 0 ? { start: 0, end: cut } : { start: cut, end: value.length };
  return splitsWord(value, cut) || countUnusual(ordinaryCharacters(value), piece) >= MIN_PIECE;
}
