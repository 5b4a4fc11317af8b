import { createTwoFilesPatch } from 'diff';
import { describe, expect, it } from 'vitest';
import type { Finding } from '../../../src/core/records/finding.js';
import type { Fix } from '../../../src/core/records/report.js';
import { REDACTED } from '../../../src/core/secrets/redact.js';
import { renderInlineComment } from '../../../src/report/markdown/inline-comment.js';
import { sampleFinding, sampleReport } from '../../support/report.js';

const DIFF = [
  createTwoFilesPatch('a/a.py', 'b/a.py', 'top\nold\nend\n', 'top\nnew\nend\n'),
  createTwoFilesPatch('/dev/null', 'b/test_a.py', '', 'def test_a(): ...\n'),
].join('');

function comment(overrides: Partial<Finding>, fix?: Partial<Fix>) {
  const finding = sampleFinding(overrides);
  const fixes = fix
    ? [{ findingId: finding.id, status: 'verified', diff: DIFF, ...fix } as const]
    : [];
  return renderInlineComment(finding, sampleReport({ findings: [finding], fixes }));
}

function suggesting(replacement: string | null, endLine = 2) {
  return { suggestion: { line: 2, endLine, replacement } };
}

describe('an inline comment', () => {
  it("starts with the severity and the problem, and collapses a scanner's rule", () => {
    const evidence = { kind: 'scanned', scanner: 'ruff', url: 'https://example.com/F632' } as const;

    expect(comment({ evidence }).split('\n\n')).toEqual([
      '**High 8.0** · logic · A string is compared with `is`',
      '`is` compares identity, so an equal string from elsewhere does not match.',
      '<details>\n<summary>Matched by a scanner</summary>',
      'Rule [`F632`](https://example.com/F632) of `ruff` matches here.',
      '</details>',
    ]);
  });

  it('shows the test that proves a finding, and how it failed', () => {
    const evidence = { kind: 'proven', test: 'assert paid()', output: 'AssertionError' } as const;

    expect(comment({ evidence: { ...evidence, testPath: 'test_a.py' } })).toMatch(
      /`test_a.py`.*```python\nassert paid\(\)\n```.*```text\nAssertionError\n```/s,
    );
    expect(comment({ evidence: { ...evidence, test: 'a.py::test_a' } })).toContain(
      'The test `a.py::test_a` fails',
    );
  });

  it("labels a model's claim as unproven", () => {
    const evidence = { kind: 'reviewed', quote: 'items[n]', failure: 'n is too big.' } as const;

    expect(comment({ evidence })).toMatch(/A model's claim, not proven.*items\[n\].*n is too big/s);
  });

  it('calls a suggestion verified only if it is the edit that was verified', () => {
    expect(comment(suggesting('new'), {})).toMatch(/Verified fix.*```suggestion\nnew\n```$/s);
    expect(comment(suggesting('new\nend', 3), {})).toContain('```suggestion');
    expect(comment(suggesting('new'))).toMatch(/not verified.*```suggestion/s);

    for (const other of [suggesting('guess'), suggesting('new', 3), suggesting(null)]) {
      expect(comment(other, {})).toMatch(/Verified fix.*```diff/s);
      expect(comment(other, {})).not.toContain('```suggestion');
    }
  });

  it('offers no button for an edit that was rejected, or that was redacted', () => {
    const rejected = comment(suggesting('new'), { status: 'rejected', reason: 'A test broke' });

    expect(rejected).toMatch(/rejected\.\*\* A test broke\.$/);
    expect(comment(suggesting(`key = "${REDACTED}"`))).not.toContain('```suggestion');
  });

  it('tells removing a line from blanking it', () => {
    expect(comment(suggesting(null))).toContain('```suggestion\n```');
    expect(comment(suggesting(''))).toContain('```suggestion\n\n```');
  });
});
