import { isUtf8 } from 'node:buffer';
// It builds an encoding's tables only when that encoding is first used.
import iconv from 'iconv-lite';

/** UTF-32 comes first, since its mark begins with that of UTF-16. */
const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf32le'],
  ['0000feff', 'utf32be'],
  ['fffe', 'utf16le'],
  ['feff', 'utf16be'],
] as const;

/** https://peps.python.org/pep-0263/: on line 1, or on line 2 below a comment or a blank. */
const CODING_COMMENT =
  /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([\w.-]+)/;
const XML_DECLARATION = /^<\?xml[^>]*\sencoding=["']([\w.-]+)/;
const HEADER_BYTES = 1024;

/** Python's other names for these two, with the suffixes that Emacs adds. */
const UTF_8 = /^(utf8|utf$|u8$)/;
const LATIN_1 = /^((iso)?latin1?|iso88591|l1)(unix|dos|mac)?$/;

export function markedEncoding(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  return BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
}

/** The encoding that a file names at its top, if we know it. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const header = Buffer.from(bytes.subarray(0, HEADER_BYTES)).toString('latin1');
  const declared = (CODING_COMMENT.exec(header) ?? XML_DECLARATION.exec(header))?.[1];
  const name = declared?.toLowerCase().replaceAll(/[^a-z\d]/g, '');
  if (name === undefined || UTF_8.test(name)) return undefined;
  if (LATIN_1.test(name)) return 'latin1';
  return iconv.encodingExists(name) && keepsAscii(name) ? name : undefined;
}

/** We read the declaration as ASCII, so one that names UTF-16 or Base64 is untrue. */
function keepsAscii(encoding: string): boolean {
  const sample = '# coding: a+b\n';
  return encodeText(sample, encoding).equals(Buffer.from(sample));
}

/** The text, mark included, but only if encoding it gives these very bytes. */
export function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (encoding === 'utf8') return isUtf8(buffer) ? buffer.toString() : undefined;
  if (encoding === 'latin1') return buffer.toString('latin1');

  const text = iconv.decode(buffer, encoding, { stripBOM: false });
  const isText = !text.includes('\0') && !/[\uFFFD\p{Surrogate}]/u.test(text);
  return isText && encodeText(text, encoding).equals(buffer) ? text : undefined;
}

export function encodeText(text: string, encoding: string): Buffer {
  if (encoding === 'utf8' || encoding === 'latin1') return Buffer.from(text, encoding);
  return iconv.encode(text, encoding);
}
