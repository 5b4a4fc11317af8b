import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canEncode, decodeSource, encodeSource, newSource } from '../../../src/core/text/source.js';

function decode(...parts: (string | Uint8Array)[]) {
  const bytes = Buffer.concat(
    parts.map((it) => (typeof it === 'string' ? Buffer.from(it, 'latin1') : it)),
  );
  return decodeSource('a.py', { bytes, mode: '100644' });
}

it.each([
  ['# coding: latin-1\n\xe9', 'é'],
  ['#!/usr/bin/python\r\n# -*- coding: cp1252 -*-\r\n\x80', '€'],
  ['# vim: set fileencoding=shift_jis :\n\x95\x5c', '表'],
  ['# coding=gbk\n\xd6\xd0', '中'],
  ['# -*- coding: iso-latin-1-unix -*-\n\xc3\xa9', '©'],
  ['# coding: cp1252\n\xe2\x80\x9d', '”'],
  ['\xef\xbb\xbf# coding: koi8-r\n\xc3\xa9', 'é'],
  ['\xef\xbb\xbfx = 1 # \xe9', 'é'],
  ['\xff\xfex = 1 # \xe9', 'é'],
  ['# coding: koi8_r\n\xd1', 'я'],
  ['\xff\xfe\x4f\x04', 'я'],
  ['\xfe\xff\x04\x4f', 'я'],
  ['x = 1\n# coding: koi8-r\n\xd1', 'Ñ'],
  ['# coding: shift_jis\n\x95', '\x95'],
  ['# coding: utf-16\n\xc3\xa9', 'é'],
  ['# coding: constructor\n\xc3\xa9', 'é'],
])('reads the last character of %j as %s', (bytes, character) => {
  expect(decode(bytes)?.text.at(-1)).toBe(character);
});

it.each([
  ['UTF-32', '\xff\xfe\0\0x\0\0\0'],
  ['UTF-16 without a byte-order mark', 'x\0\n\0y\0'],
])('treats %s as binary instead of misreading it', (_, bytes) => {
  expect(decode(bytes)).toBeUndefined();
});

it('encodes any decoded file back to the same bytes', () => {
  const marks = ['', '\xff\xfe', '\xfe\xff', '\xef\xbb\xbf', '\xff\xfe\0\0', '\r'];
  const declared = ['sjis', 'gb18030', 'big5', 'cp1252', 'utf-7'].map((it) => `# coding: ${it}\n`);
  const roundTrip = fc.property(
    fc.constantFrom(...marks, ...declared),
    fc.uint8Array(),
    (start, rest) => {
      const file = decode(start, rest);
      fc.pre(file !== undefined);
      expect(encodeSource(file).bytes).toEqual(Buffer.concat([Buffer.from(start, 'latin1'), rest]));
    },
  );
  fc.assert(roundTrip, { seed: 3, numRuns: 1000 });
});

it('checks whether an encoding can represent a text', () => {
  const file = { ...newSource('a.py', ''), encoding: 'koi8r' };

  expect(['я?', 'é'].map((text) => canEncode(file, text))).toEqual([true, false]);
  expect(canEncode({ ...file, encoding: 'latin1' }, '€')).toBe(false);
  expect(canEncode({ ...file, encoding: 'utf8' }, '😀')).toBe(true);
});
