import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';

export const BOM = '\uFEFF';

/** The encoding that the byte-order mark names, if any: `utf8`, `utf16le` or `utf16be`. */
export function bomEncoding(bytes: Uint8Array): string | undefined {
  return getBOMEncoding(bytes)?.replace('-', '');
}

/** The one text decoder. It drops a byte-order mark, and turns invalid bytes into U+FFFD. */
export function decodeBytes(
  bytes: Uint8Array = new Uint8Array(),
  encoding = bomEncoding(bytes) ?? 'utf8',
): string {
  return iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}

/** The text with any byte-order mark, or undefined unless it encodes back to the same bytes. */
export function decodeLosslessly(bytes: Uint8Array, encoding: string): string | undefined {
  const text = decodeBytes(bytes, encoding);
  // These survive the round trip, but show that the bytes are not text in this encoding.
  const invalid = encoding.startsWith('utf16') ? /[\0\p{Surrogate}]/u : /\uFFFD/;
  if (encoding !== 'utf8' && invalid.test(text)) return undefined;
  return [text, BOM + text].find((each) => iconv.encode(each, encoding).equals(bytes));
}
