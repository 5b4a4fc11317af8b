import { type LineRange, splitLines } from '../../core/text/lines.js';

/** A model may copy the listing's `12 +| ` along with the code. */
const LISTING_PREFIX = /^\s*\d+ [+ ]?\| ?/;
const MIN_QUOTE_LENGTH = 4;

/** Finds every occurrence of the quote in the text, ignoring spacing and line breaks. */
export function findQuote(text: string, quote: string): LineRange[] {
  const wanted = splitLines(quote)
    .map((line) => withoutSpace(line.replace(LISTING_PREFIX, '')))
    .join('');
  if (wanted.length < MIN_QUOTE_LENGTH) return [];

  const lines = splitLines(text).map(withoutSpace);
  const lineEnds: number[] = [];
  for (const line of lines) lineEnds.push((lineEnds.at(-1) ?? 0) + line.length);

  const code = lines.join('');
  const places: LineRange[] = [];
  let first = 0;
  for (let at = code.indexOf(wanted); at !== -1; at = code.indexOf(wanted, at + 1)) {
    while ((lineEnds[first] ?? Infinity) <= at) first += 1;
    let last = first;
    while ((lineEnds[last] ?? Infinity) < at + wanted.length) last += 1;
    places.push({ line: first + 1, endLine: last + 1 });
  }
  return places;
}

function withoutSpace(text: string): string {
  return text.replaceAll(/\s+/g, '');
}
