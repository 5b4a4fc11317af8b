import fc from 'fast-check';
import { micromark } from 'micromark';
import { describe, expect, it } from 'vitest';
import { readMarker, withMarker } from '../../src/store/comment-marker.js';

describe('a marker', () => {
  it('reads back whatever id it carries, and stays one HTML comment', () => {
    const ids = fc.string({ unit: fc.constantFrom(...'a1-> %\n!<é'), minLength: 1 });
    fc.assert(
      fc.property(ids, (id) => {
        const body = withMarker({ kind: 'finding', id }, 'Text.');

        expect(readMarker(body)).toEqual({ kind: 'finding', id });
        expect(micromark(body, { allowDangerousHtml: true })).toMatch(
          /^<!--[^<>\n]+-->\n<p>Text\.<\/p>$/,
        );
      }),
      { seed: 1 },
    );
  });

  it('is recognised only on the first line', () => {
    const quoted = withMarker({ kind: 'finding', id: 'other' }, '');

    expect(readMarker(withMarker({ kind: 'summary' }, `~~~\n${quoted}~~~`))).toEqual({
      kind: 'summary',
    });
    expect(readMarker(`~~~\n${quoted}~~~`)).toBeUndefined();
    expect(readMarker(`> ${quoted}`)).toBeUndefined();
  });

  it("survives the line endings of GitHub's editor", () => {
    expect(readMarker('<!-- codecraft:v1 summary -->\r\n\r\nText.')).toEqual({ kind: 'summary' });
  });

  it('is ignored if malformed, or of a version that we do not know', () => {
    expect(readMarker('<!-- codecraft:v1 finding %zz -->')).toBeUndefined();
    expect(readMarker('<!-- codecraft:v2 summary -->')).toBeUndefined();
  });
});
