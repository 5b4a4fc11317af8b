import type { FileContext } from '../file-context.js';
import { isMadeUp } from '../filters/placeholders.js';
import { looksRandom } from '../filters/randomness.js';
import type { Secret, TextSpan } from '../secret.js';

const HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** Escapes are matched too, so that the `n` of `\n` is not taken for part of the key. */
const BASE64_OR_ESCAPE = /\\+[nr]|[A-Za-z0-9+/=]+/g;

const MAX_KEY_LENGTH = 20_000;
const MIN_LINE_LENGTH = 20;
/** Allows for headers such as `Proc-Type`, or for quotes and indentation between two lines. */
const MAX_GAP_LENGTH = 160;

interface KeyBlock extends TextSpan {
  /** The lines of key material. */
  readonly lines: readonly TextSpan[];
}

/** Finds PEM blocks with key material, whether plain, quoted line by line or escaped. */
export function findKeyBlocks(text: string): KeyBlock[] {
  return [...text.matchAll(HEADER)].flatMap((header) => {
    const lines = keyLines(text, header.index + header[0].length);
    const last = lines.at(-1);
    return last ? [{ start: header.index, end: last.end, lines }] : [];
  });
}

export function findPrivateKeys(text: string, context: FileContext): Secret[] {
  return findKeyBlocks(text)
    .filter((block) => isRealKey(block, text, context))
    .map(({ start, end }) => ({
      rule: 'secret/private-key',
      kind: 'Private key',
      // Tests of TLS and signing need a private key of their own.
      severity: context.isSample(start) ? 'low' : 'critical',
      value: text.slice(start, end),
      start,
      end,
    }));
}

function isRealKey({ lines, start, end }: KeyBlock, text: string, context: FileContext): boolean {
  const isAbridged = lines.length === 1 && /^(?:\s|\\n)*\.{3}/.test(text.slice(end, end + 20));
  if (isAbridged) return false;
  return lines
    .map((line) => text.slice(line.start, line.end))
    .some((line) => looksRandom(line) && !(context.isSample(start) && isMadeUp(line)));
}

function keyLines(text: string, from: number): TextSpan[] {
  const dashes = text.indexOf('-----', from);
  const to = Math.min(dashes === -1 ? text.length : dashes, from + MAX_KEY_LENGTH);
  const lines: TextSpan[] = [];
  let remainder: TextSpan | undefined;

  for (const { 0: piece, index } of text.slice(from, to).matchAll(BASE64_OR_ESCAPE)) {
    const span = { start: from + index, end: from + index + piece.length };
    if (span.start - (lines.at(-1)?.end ?? from) > MAX_GAP_LENGTH) return lines;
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
  return piece.length >= MIN_LINE_LENGTH && /[\d+/]|[A-Z]{3}/.test(piece) && /[A-Z]/.test(piece);
}
