import iconv from 'iconv-lite';
import { BOM, bomEncoding, decodeBytes, decodeLosslessly } from './encoding.js';

export type FileMode = '100644' | '100755' | '120000';

/** A file as git stores it. A link's bytes are its target. */
export interface FileState {
  readonly bytes: Uint8Array;
  readonly mode: FileMode;
}

/** A text file, decoded so that encoding it again gives back every byte. */
export interface SourceFile {
  readonly path: string;
  /** Has no byte-order mark. Line endings are the file's own, unless `endsLinesWithCr`. */
  readonly text: string;
  /** `utf8`, `utf16le`, `utf16be`, `latin1`, or the name in the file's coding comment. */
  readonly encoding: string;
  readonly hasBom: boolean;
  /** Every line ends in a lone CR, which `text` shows as LF. */
  readonly endsLinesWithCr?: true;
  readonly mode: FileMode;
}

/** Git treats a file as binary if it has a NUL within this many bytes of its start. */
export const SNIFFED_LENGTH = 8000;
const CODE_FILE = /\.(py[iw]?|[cm]?[jt]sx?|go|java|vue|svelte|astro)$/i;

/** https://peps.python.org/pep-0263/: on line 1, or on line 2 below a comment or a blank line. */
const CODING_COMMENT =
  /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([\w.-]+)/;
const ASCII_SAMPLE = '# coding: a+b\n';

/** Returns undefined for a binary file or a link. */
export function decodeSource(path: string, { bytes, mode }: FileState): SourceFile | undefined {
  if (mode === '120000') return undefined;
  for (const encoding of encodingsToTry(path, bytes)) {
    const decoded = decodeLosslessly(bytes, encoding);
    if (decoded === undefined) continue;

    const hasBom = decoded.startsWith(BOM);
    const text = hasBom ? decoded.slice(1) : decoded;
    const file = { path, text, encoding, hasBom, mode };
    if (text.includes('\n') || !text.includes('\r')) return file;
    return { ...file, text: text.replaceAll('\r', '\n'), endsLinesWithCr: true };
  }
  return undefined;
}

function encodingsToTry(path: string, bytes: Uint8Array): string[] {
  const marked = bomEncoding(bytes);
  // Latin-1 maps every byte to a character, so a fix keeps the other bytes of any encoding.
  if (!bytes.subarray(0, SNIFFED_LENGTH).includes(0)) {
    return [marked ?? declaredEncoding(bytes) ?? [], 'utf8', 'latin1'].flat();
  }
  if (marked?.startsWith('utf16')) return [marked];
  // A stray NUL in a comment must not hide code. NULs around a newline mean unmarked UTF-16.
  return CODE_FILE.test(path) && !Buffer.from(bytes).includes('\0\n\0') ? ['utf8'] : [];
}

/** The encoding in a Python coding comment, which is the one that Python reads the file in. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const declared = CODING_COMMENT.exec(decodeBytes(bytes.subarray(0, 1024)))?.[1];
  const name = declared?.toLowerCase().replaceAll(/^iso-(?=latin)|-(unix|dos|mac)$|[^a-z\d]/g, '');
  if (!name || !iconv.encodingExists(name)) return undefined;
  // The comment itself is ASCII, so one that names UTF-16 or Base64 is wrong.
  return iconv.encode(ASCII_SAMPLE, name).toString() === ASCII_SAMPLE ? name : undefined;
}

export function encodeSource(file: SourceFile): FileState {
  const text = file.endsLinesWithCr ? file.text.replaceAll(/\r?\n/g, '\r') : file.text;
  return { bytes: iconv.encode(file.hasBom ? BOM + text : text, file.encoding), mode: file.mode };
}

/** False when writing `text` into the file would lose or alter a character. */
export function canEncode({ encoding }: SourceFile, text: string): boolean {
  return decodeLosslessly(iconv.encode(text, encoding), encoding) === text;
}

/** Whether git's diff shows the lines of `text`. It cannot for UTF-16 or lone CR endings. */
export function hasGitLines({ text, encoding, endsLinesWithCr }: SourceFile): boolean {
  const isBinary = encoding.startsWith('utf16') || text.slice(0, SNIFFED_LENGTH).includes('\0');
  return !isBinary && !endsLinesWithCr;
}

export function newSource(path: string, text: string): SourceFile {
  return { path, text, encoding: 'utf8', hasBom: false, mode: '100644' };
}
