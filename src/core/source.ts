import { isUtf8 } from 'node:buffer';

export type FileMode = '100644' | '100755' | '120000';

/** A file as git stores it. A link's bytes are its target. */
export interface FileState {
  readonly bytes: Uint8Array;
  readonly mode: FileMode;
}

/** A text file, decoded so that encoding it again gives back every byte. */
export interface SourceFile {
  readonly path: string;
  /** With its own line endings, and without a byte-order mark. */
  readonly text: string;
  readonly encoding: 'utf8' | 'latin1';
  readonly hasBom: boolean;
  readonly mode: FileMode;
}

const BOM = '\uFEFF';

/** Git's own test: a NUL among the first 8,000 bytes. */
function isBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, 8000).includes(0);
}

/** Nothing for a binary file or a link. */
export function decodeSource(path: string, { bytes, mode }: FileState): SourceFile | undefined {
  if (mode === '120000' || isBinary(bytes)) return undefined;
  // Latin-1 maps every byte to a character, so an edit keeps the rest of any other encoding intact.
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
  const decoded = Buffer.from(bytes).toString(encoding);
  const hasBom = decoded.startsWith(BOM);
  return { path, text: hasBom ? decoded.slice(1) : decoded, encoding, hasBom, mode };
}

export function encodeSource({ text, encoding, hasBom, mode }: SourceFile): FileState {
  return { bytes: Buffer.from(hasBom ? BOM + text : text, encoding), mode };
}

export function newSource(path: string, text: string): SourceFile {
  return { path, text, encoding: 'utf8', hasBom: false, mode: '100644' };
}
