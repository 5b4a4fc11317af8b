import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contains } from '../../src/core/text/lines.js';
import { findAnchor, toSingleLine } from '../../src/publish/comment-anchor.js';
import { sampleReport } from '../support/report.js';
import { findingAt, HUNKS } from './pull-request-fixture.js';

const report = sampleReport({ files: [{ path: 'cart.py', linesReviewed: 2, diffRanges: HUNKS }] });

describe("an inline comment's anchor", () => {
  it('lies in one hunk, and has a button only on exactly the lines to replace', () => {
    const range = fc
      .tuple(fc.integer({ min: 1, max: 16 }), fc.nat(6))
      .map(([line, more]) => ({ line, endLine: line + more }));
    fc.assert(
      fc.property(range, range, (at, replaced) => {
        const suggestion = { ...replaced, replacement: 'x' };
        const anchor = findAnchor(findingAt(at.line, { ...at, suggestion }), report);

        expect(anchor !== undefined).toBe(at.line <= 13 && at.endLine >= 7);
        for (const each of anchor ? [anchor, toSingleLine(anchor)] : []) {
          expect(each.line).toBeLessThanOrEqual(each.endLine);
          expect(HUNKS.some((hunk) => contains(hunk, each))).toBe(true);
          if (each.isOnSuggestion) expect(each).toMatchObject(replaced);
          else expect(contains(at, each) || anchor?.isOnSuggestion).toBe(true);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('is not found in a file that the diff does not show', () => {
    expect(findAnchor(findingAt(10, { path: 'other.py' }), report)).toBeUndefined();
  });
});
