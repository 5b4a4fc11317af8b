import { expect, it } from 'vitest';
import { decodeBytes } from '../../../src/core/text/encoding.js';

const TEXT = 'café 😀\r\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['a slice of a larger array', new TextEncoder().encode(`ab${TEXT}c`).subarray(2, -1)],
])('decodes %s', (_, bytes) => {
  expect(decodeBytes(bytes)).toBe(TEXT);
});

it('decodes a missing file as an empty string', () => {
  expect(decodeBytes(undefined)).toBe('');
});
