import { type CodeCraftError, usageError } from '../core/errors.js';
import { bomEncoding, decodeBytes, decodeLosslessly } from '../core/text/encoding.js';

const MAX_SETTINGS_KIB = 64;

/** Like `decodeUserText`, with the size limit of a settings file. */
export function decodeSettingsFile(bytes: Uint8Array, name: string): string {
  if (bytes.length <= MAX_SETTINGS_KIB * 1024) return decodeUserText(bytes, name);
  throw fileError(name, `it is over ${MAX_SETTINGS_KIB} KiB`, 'Check that this is the right file.');
}

/** Decodes a file that the user gave us, with LF line endings. Throws rather than misread it. */
export function decodeUserText(bytes: Uint8Array, name: string): string {
  const text = decodeBytes(bytes);
  // UTF-16 without a byte-order mark is valid UTF-8, but has a NUL beside its first letter.
  const hasNul = text.slice(0, 2).includes('\0');
  if (hasNul || decodeLosslessly(bytes, bomEncoding(bytes) ?? 'utf8') === undefined) {
    throw fileError(name, 'it is not UTF-8 text', 'Save it as UTF-8.');
  }
  return text.replaceAll(/\r\n?/g, '\n');
}

export function fileError(place: string, problem: string, remedy: string): CodeCraftError {
  return usageError({ code: 'config-unreadable', message: `${place}: ${problem}.`, remedy });
}
