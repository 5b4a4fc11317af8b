import type { Place } from './place.js';
import { isMadeUp } from './placeholders.js';
import { looksRandom } from './randomness.js';
import type { Secret, Span } from './secret.js';

const HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** Escapes are matched too, so that the `n` of `\n` is not taken for part of the key. */
const PIECE = /\\+[nr]|[A-Za-z0-9+/=]+/g;

const LONGEST_KEY = 20_000;
const SHORTEST_LINE = 20;
/** Allows for headers such as `Proc-Type`, or for quotes and indentation between two lines. */
const LONGEST_GAP = 160;

interface KeyBlock extends Span {
  /** The lines of key material. */
  readonly lines: readonly Span[];
}

/** Finds PEM blocks with key material, whether plain, quoted line by line or escaped. */
export function keyBlocks(text: string): KeyBlock[] {
  return [...text.matchAll(HEADER)].flatMap((header) => {
    const lines = keyLines(text, header.index + header[0].length);
    const last = lines.at(-1);
    return last ? [{ start: header.index, end: last.end, lines }] : [];
  });
}

export function findPrivateKeys(text: string, place: Place): Secret[] {
  return keyBlocks(text)
    .filter((block) => isReal(block, text, place))
    .map(({ start, end }) => ({
      rule: 'secret/private-key',
      kind: 'Private key',
      // Tests of TLS and signing need a private key of their own.
      severity: place.isSample(start) ? 'low' : 'critical',
      value: text.slice(start, end),
      start,
      end,
    }));
}

function isReal({ lines, start, end }: KeyBlock, text: string, place: Place): boolean {
  const isAbridged = lines.length === 1 && /^(?:\s|\\n)*\.{3}/.test(text.slice(end, end + 20));
  if (isAbridged) return false;
  return lines
    .map((line) => text.slice(line.start, line.end))
    .some((line) => looksRandom(line) && !(place.isSample(start) && isMadeUp(line)));
}

function keyLines(text: string, from: number): Span[] {
  const dashes = text.indexOf('-----', from);
  const to = Math.min(dashes === -1 ? text.length : dashes, from + LONGEST_KEY);
  const lines: Span[] = [];
  let remainder: Span | undefined;

  for (const { 0: piece, index } of text.slice(from, to).matchAll(PIECE)) {
    const span = { start: from + index, end: from + index + piece.length };
    if (span.start - (lines.at(-1)?.end ?? from) > LONGEST_GAP) return lines;
    if (piece.startsWith('\\')) continue;
    if (isKeyLine(piece)) {
      lines.push(span);
      remainder = undefined;
    } else if (lines.length > 0 && piece.length % 4 === 0) {
      remainder ??= span;
    }
  }
  // A short last line counts only before the footer. Otherwise it may be code after a cut-off key.
  return remainder && text.startsWith('-----END', to) ? [...lines, remainder] : lines;
}

/** Tells key material from a long identifier, which has no digit and few capitals. */
function isKeyLine(piece: string): boolean {
  return piece.length >= SHORTEST_LINE && /[\d+/]|[A-Z]{3}/.test(piece) && /[A-Z]/.test(piece);
}
