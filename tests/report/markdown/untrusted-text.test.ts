import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Report } from '../../../src/core/records/report.js';
import { renderMarkdown } from '../../../src/report/markdown/full-report.js';
import { renderInlineComment } from '../../../src/report/markdown/inline-comment.js';
import { renderSummary } from '../../../src/report/markdown/summary-comment.js';
import { fence, safeText, table } from '../../../src/report/markdown/syntax.js';
import { sampleFinding, sampleReport } from '../../support/report.js';
import { tagsOf, textOf, toHtml, withoutCode } from './html.js';

const FRAGMENTS = [
  ...'\\`*_~[]()<>&|#!@$:-+=.a1 \t\n\r\0\u2028\u202e\ud800',
  ...['```', '~~~', '\n\n', '    ', '\\|', '---', '1. ', '- [ ] ', '[^1]', '&#64;', '&lt;'],
  ...['@someone', '#12', 'GH-12', 'a/b#3', 'www.example.com', 'https://example.com', 'a@b.co'],
  ...['[x](y)', '![x](y)', '<img src=x>', '</details>', '<!-- codecraft:v1 summary -->', ':tada:'],
];
const hostile = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 12 });
const AUTO_LINKED = /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:\w+:|\$/i;

/** A report with `text` in every field that a pull request, a test or a model can fill. */
function reportFilledWith(text: string): Report {
  const words = { title: text, message: text, path: text, rule: text };
  const proven = { kind: 'proven', test: text, output: text } as const;
  const suggestion = { line: 12, endLine: 12, replacement: text.replace(/[\r\0]/g, '') };
  const pull = { serverUrl: 'https://github.com', owner: 'acme', repo: 'shop', number: 7 };
  const refs = { baseRef: text, headRef: text, headSha: 'a'.repeat(40), isFork: false };
  const file = { path: text, kind: 'changed', addedLines: 1, removedLines: 1, routes: [] } as const;
  const functions = [{ name: text, kind: 'added', line: 1, check: 'unchecked' }] as const;
  const end = { path: text, name: text };
  return sampleReport({
    overview: {
      description: { text, flow: [{ from: end, to: end, kind: 'added' }] },
      files: [
        { ...file, role: 'migration', renamedFrom: text, functions: [], dependencies: [] },
        {
          ...file,
          role: 'code',
          area: text,
          functions,
          dependencies: [],
          routes: [{ name: text, kind: 'added' }],
        },
        { ...file, role: 'code', area: text, functions: [], dependencies: [] },
        {
          ...file,
          role: 'dependencies',
          functions: [],
          dependencies: [{ name: text, before: text, after: text }],
        },
      ],
    },
    checks: [text],
    apiChanges: [{ path: text, name: text, kind: 'changed', detail: text, isBreaking: true }],
    subject: { kind: 'pull-request', pullRequest: { ...pull, ...refs, title: text, body: text } },
    findings: [
      sampleFinding({ ...words, evidence: { ...proven, testPath: text, alsoFailing: [text] } }),
      sampleFinding({ ...words, id: 'b', evidence: { kind: 'scanned', scanner: text } }),
      sampleFinding({
        ...words,
        id: 'c',
        suggestion,
        evidence: { kind: 'reviewed', quote: text, failure: text },
      }),
    ],
    fixes: [{ findingId: 'b', status: 'suggested', reason: text, diff: text }],
    behaviourChanges: [
      { path: text, function: text, call: text, before: text, after: text, test: text, line: 1 },
    ],
    comparison: { inputs: 2, agreed: 1, functions: 2, unreached: [{ path: text, function: text }] },
    dropped: [{ finding: sampleFinding(words), reason: text }],
    skipped: [
      { reason: text, incomplete: true },
      { path: text, reason: text, incomplete: false },
    ],
    suppressions: [{ path: text, line: 1, comment: text }],
    tests: {
      ...sampleReport().tests,
      runner: text,
      flaky: [text],
      generated: [{ path: text, source: text, covers: { path: text, lines: [1] } }],
    },
    usage: { calls: 1, inputTokens: 1, outputTokens: 1, models: [text], byAgent: {} },
  });
}

function everythingPosted(report: Report) {
  const comments = report.findings.map((finding) => renderInlineComment(finding, report));
  return [...comments, renderSummary(report), renderMarkdown(report)];
}

describe('untrusted text', () => {
  it('becomes plain text and code, with nothing that GitHub would link or render', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const html = withoutCode(toHtml(safeText(text)));

        expect(html).toMatch(/^(<p>[^<]*<\/p>)?$/);
        expect(textOf(html)).not.toMatch(AUTO_LINKED);
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  it('stays in its table cell', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const html = withoutCode(toHtml(`${table(['a', 'b'], [[safeText(text), 'last']])}`));

        expect(html).toMatch(/<tbody>\n<tr>\n<td>[^<]*<\/td>\n<td>last<\/td>\n<\/tr>\n<\/tbody>/);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it('reads as it was written, with its code spans', () => {
    const text = 'Use `a < b` in __init__ (see #12), not *args & is_paid[0] | <b>.';

    const html = toHtml(safeText(text));

    expect(textOf(html)).toBe(text.replaceAll('`', ''));
    expect(html).toContain('<code>a &lt; b</code>');
  });

  it('comes out of a fence as it went in', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const lines = `x${text}`.replace(/[\r\0]/g, '').split('\n');

        expect(textOf(toHtml(fence(lines, 'suggestion')))).toBe(`${lines.join('\n')}\n`);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('changes the structure of nothing that we post', () => {
    const shape = (html: string) => tagsOf(withoutCode(html)).join(' ');
    const expected = everythingPosted(reportFilledWith('plain')).map(toHtml).map(shape);
    fc.assert(
      fc.property(hostile, (text) => {
        const pages = everythingPosted(reportFilledWith(`${text}x`)).map(toHtml);

        expect(pages.map(shape)).toEqual(expected);
        expect(textOf(withoutCode(pages.join('\n')))).not.toMatch(AUTO_LINKED);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it.each(['`', '&', '|', '@ ', '語'])("fits GitHub's limits when it is all %j", (unit) => {
    const report = reportFilledWith(unit.repeat(20_000));
    const comments = report.findings.map((finding) => renderInlineComment(finding, report));

    for (const comment of comments) expect(comment.length).toBeLessThan(65_000);
    expect(Buffer.byteLength(renderSummary(report))).toBeLessThanOrEqual(65_000);
  });

  it('leaves no code fence or <details> open, wherever the summary is cut', () => {
    const report = reportFilledWith('語 words\n'.repeat(8));
    fc.assert(
      fc.property(fc.nat(9000), (maxLength) => {
        const summary = renderSummary(report, { maxLength });
        const html = toHtml(`${summary}\n\nAfter.`);

        expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(maxLength);
        expect(html).toMatch(/<p>After\.<\/p>$/);
        expect(html.split('<details>').length).toBe(html.split('</details>').length);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});
