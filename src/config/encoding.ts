import { type CodeCraftError, usageError } from '../core/errors.js';

const MOST_KIB = 64;

/** The text of a small file that a person typed, in any editor or Windows shell. */
export function decodeTyped(bytes: Uint8Array, name: string): string {
  if (bytes.length > MOST_KIB * 1024) {
    throw unreadable(name, `it is over ${MOST_KIB} KiB`, 'Check that this is the right file.');
  }
  return decodeText(bytes, name);
}

/** UTF-8, or the UTF-16 that a Windows shell writes. Every line ends in LF. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.replaceAll(/\r\n?/g, '\n');
  } catch {
    throw unreadable(name, 'it is not UTF-8 text', 'Save it as UTF-8.');
  }
}

/** YAML's own rule: a byte-order mark, or else the zero half of a first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return 'utf-8';
}

export function unreadable(place: string, problem: string, remedy: string): CodeCraftError {
  return usageError({ code: 'config-unreadable', message: `${place}: ${problem}.`, remedy });
}
