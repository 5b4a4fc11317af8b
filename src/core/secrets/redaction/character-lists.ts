import type { TextSpan } from '../secret.js';

/** A way to print a string as a list of its characters or bytes. */
interface ListFormat {
  readonly item: RegExp;
  readonly decode: (item: string) => string;
}

const FORMATS: readonly ListFormat[] = [
  // `['a', 'b']`
  { item: /(["'])[^\r\n]\1/g, decode: (item) => item.charAt(1) },
  // `[97, 98]`
  { item: /\b(?:[3-9]\d|1[0-2]\d)\b/g, decode: (item) => String.fromCharCode(Number(item)) },
  // `<Buffer 61 62>`, and Go's `[]byte{0x61, 0x62}`
  {
    item: /\b(?:0x)?[2-7][\da-f]\b/g,
    decode: (item) => String.fromCharCode(Number.parseInt(item, 16)),
  },
];

/** A diff may put a line break and its own markers between two items. */
const SEPARATOR = /^[\s,E+-]{1,40}$/;
const MIN_LIST_LENGTH = 6;

/** Decodes each list of characters, runs `locate` on the result, and maps its spans back. */
export function locateInLists(
  text: string,
  locate: (text: string) => readonly TextSpan[],
): TextSpan[] {
  return FORMATS.flatMap(({ item, decode }) =>
    [...findLists(text, item)].flatMap((items) => {
      const decoded = items.map(({ start, end }) => decode(text.slice(start, end))).join('');
      return locate(decoded).map(({ start, end }) => ({
        start: items[start]?.start ?? 0,
        end: items[end - 1]?.end ?? 0,
      }));
    }),
  );
}

function* findLists(text: string, item: RegExp): Generator<TextSpan[]> {
  let items: TextSpan[] = [];
  for (const { 0: written, index: start } of text.matchAll(item)) {
    if (!SEPARATOR.test(text.slice(items.at(-1)?.end ?? start, start))) {
      if (items.length >= MIN_LIST_LENGTH) yield items;
      items = [];
    }
    items.push({ start, end: start + written.length });
  }
  if (items.length >= MIN_LIST_LENGTH) yield items;
}
