import { looksRandom } from '../filters/randomness.js';

/** The encodings and escapings in which programs print a value. None is shorter than the value. */
export function encodedForms(value: string): Set<string> {
  const bytes = Buffer.from(value);
  const reversed = value.split('').reverse().join('');
  return new Set([
    value,
    ...urlEncodings(bytes.toString()),
    ...stringEscapes(value),
    ...htmlEscapes(value),
    ...base64Forms(bytes),
    bytes.toString('hex'),
    // Only for random values: with its case changed, a passphrase would match ordinary text.
    ...(looksRandom(value) ? [value.toLowerCase(), value.toUpperCase(), reversed] : []),
  ]);
}

function htmlEscapes(value: string): string[] {
  const xml = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const html = xml.replaceAll('"', '&quot;');
  return [xml, html.replaceAll("'", '&#x27;'), html.replaceAll("'", '&#39;')];
}

/** `encodeURIComponent`, form encoding, and Python's `quote` (in both modes) and `quote_plus`. */
function urlEncodings(value: string): string[] {
  const lenient = encodeURIComponent(value);
  const strict = lenient.replace(/[!'()*]/g, (mark) => `%${hexOf(mark, 2).toUpperCase()}`);
  const form = new URLSearchParams({ '': value }).toString().slice(1);
  return [lenient, form, strict, strict.replaceAll('%2F', '/'), strict.replaceAll('%20', '+')];
}

/** JSON as JavaScript and as Python write it, and Python's `repr` of text and of bytes. */
function stringEscapes(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1);
  const ascii = json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${hexOf(unit, 4)}`);
  const repr = value.replaceAll('\\', '\\\\');
  const bytesRepr = Buffer.from(repr)
    .toString('latin1')
    .replace(/[\u0080-\u00ff]/g, (byte) => `\\x${hexOf(byte, 2)}`);
  return [json, ascii, repr, repr.replaceAll("'", "\\'"), bytesRepr];
}

/**
 * Inside a longer text, such as the `user:password` of a Basic header, a value can start at any of
 * the three bytes of a base64 group. Each offset gives a string that depends on the value alone.
 */
function base64Forms(bytes: Buffer): string[] {
  const runs = [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    return encoded.slice(
      Math.ceil((offset * 4) / 3),
      Math.floor(((offset + bytes.length) * 4) / 3),
    );
  });
  const urlSafe = runs.map((run) => run.replaceAll('+', '-').replaceAll('/', '_'));
  return [bytes.toString('base64'), ...runs, ...urlSafe];
}

function hexOf(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}
