import { declaredEncoding, decodeExactly, encodeText, markedEncoding } from './encodings.js';

export type FileMode = '100644' | '100755' | '120000';

/** A file as git stores it. A link's bytes are its target. */
export interface FileState {
  readonly bytes: Uint8Array;
  readonly mode: FileMode;
}

/** A text file, decoded so that encoding it again gives back every byte. */
export interface SourceFile {
  readonly path: string;
  /** With its own line endings, unless `endsLinesWithCr`, and without a byte-order mark. */
  readonly text: string;
  /** `utf8`, `latin1`, `utf16le` and the like, or the name that the file declares. */
  readonly encoding: string;
  readonly hasBom: boolean;
  /** Every line ends in a lone CR, which `text` shows as LF. */
  readonly endsLinesWithCr?: true;
  readonly mode: FileMode;
}

const BOM = '\uFEFF';

/** Git calls a file binary if it has a NUL this near its start. */
export const SNIFFED_LENGTH = 8000;
const CODE_FILE = /\.(py[iw]?|[cm]?[jt]sx?|go|java|vue|svelte|astro)$/i;

/** Nothing for a binary file or a link. */
export function decodeSource(path: string, { bytes, mode }: FileState): SourceFile | undefined {
  if (mode === '120000') return undefined;
  for (const encoding of likelyEncodings(path, bytes)) {
    const decoded = decodeExactly(bytes, encoding);
    if (decoded === undefined) continue;

    const hasBom = decoded.startsWith(BOM);
    const text = hasBom ? decoded.slice(1) : decoded;
    const file = { path, text, encoding, hasBom, mode };
    if (text.includes('\n') || !text.includes('\r')) return file;
    return { ...file, text: text.replaceAll('\r', '\n'), endsLinesWithCr: true };
  }
  return undefined;
}

function likelyEncodings(path: string, bytes: Uint8Array): string[] {
  const marked = markedEncoding(bytes) ?? [];
  if (bytes.subarray(0, SNIFFED_LENGTH).includes(0)) {
    // A stray NUL in a comment must not hide code. Unmarked UTF-16 has one on each side of a newline.
    const isCode = CODE_FILE.test(path) && !Buffer.from(bytes).includes('\0\n\0');
    return [marked, isCode ? 'utf8' : []].flat();
  }
  // Latin-1 maps every byte to a character, so an edit keeps the rest of any other encoding intact.
  return [marked, declaredEncoding(bytes) ?? [], 'utf8', 'latin1'].flat();
}

export function encodeSource(file: SourceFile): FileState {
  const text = file.endsLinesWithCr ? file.text.replaceAll(/\r?\n/g, '\r') : file.text;
  return { bytes: encodeText(file.hasBom ? BOM + text : text, file.encoding), mode: file.mode };
}

/** False when writing `text` into the file would lose or alter a character. */
export function canEncode({ encoding }: SourceFile, text: string): boolean {
  return decodeExactly(encodeText(text, encoding), encoding) === text;
}

/** Whether git's diff shows the lines of `text`. To git, UTF-16 is binary and CR ends no line. */
export function hasGitLines({ text, encoding, endsLinesWithCr }: SourceFile): boolean {
  const isBinary = /^utf(16|32)/.test(encoding) || text.slice(0, SNIFFED_LENGTH).includes('\0');
  return !isBinary && !endsLinesWithCr;
}

export function newSource(path: string, text: string): SourceFile {
  return { path, text, encoding: 'utf8', hasBom: false, mode: '100644' };
}
