import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import type { Fix, Report } from '../../src/core/records/report.js';
import { renderSummary } from '../../src/report/markdown/summary-comment.js';
import { renderText } from '../../src/report/text/full-report.js';
import { sampleFinding, sampleReport } from '../support/report.js';
import { fullReport } from './full-report.js';

const finding = sampleFinding();
const fix: Fix = { findingId: finding.id, status: 'verified', diff: '-old\n+new\n' };
const claim = sampleFinding({ evidence: { kind: 'reviewed', quote: 'a', failure: 'It fails.' } });

function text(overrides: Partial<Report>, width = 100): string {
  return renderText(sampleReport(overrides), { width });
}

describe('the text report', () => {
  it('shows every part of a report', async () => {
    await expect(renderText(fullReport(), {})).toMatchFileSnapshot('full-report.txt');
  });

  it('says the same in colour as without', () => {
    const { green, red } = picocolors.createColors(true);

    const coloured = renderText(fullReport(), { color: true });

    expect(coloured).toContain(green('+    return items[-1]'));
    expect(coloured).toContain(red('-    return items[len(items)]'));
    expect(stripVTControlCharacters(coloured)).toBe(renderText(fullReport(), { color: false }));
  });

  it.each<[string, Partial<Report>]>([
    ['Passed. No findings.', {}],
    ['Failed. 1 unfixed finding is high or worse.', { findings: [finding], fixes: [fix] }],
    [
      'Passed. Every finding is fixed.',
      { findings: [finding], fixes: [{ ...fix, delivery: { status: 'written' } }] },
    ],
    [
      'Passed. No unfixed finding reaches high severity.',
      { findings: [sampleFinding({ severity: 'low' })] },
    ],
    ["Passed. A model's claim does not fail a run", { findings: [claim] }],
    ['Incomplete.', { skipped: [{ stage: 'install', reason: 'It failed.', incomplete: true }] }],
    ['Skipped.', { status: 'skipped', score: null, files: [] }],
  ])('leads with "%s"', (verdict, overrides) => {
    expect(text(overrides).split('\n')[2]).toContain(verdict);
  });

  it.each<[string, Partial<Fix>]>([
    ['Pushed as 1234567.', { delivery: { status: 'pushed', commit: '1234567890' } }],
    ['Not applied: refused. No access.', { delivery: { status: 'refused', reason: 'No access.' } }],
    ['Not applied: superseded.', { delivery: { status: 'superseded' } }],
    ['Suggested fix. No test ran.', { status: 'suggested', reason: 'No test ran.' }],
    ['Other fixes', { findingId: 'below the floor' }],
  ])('says what became of a fix: %s', (outcome, overrides) => {
    expect(text({ findings: [finding], fixes: [{ ...fix, ...overrides }] })).toContain(outcome);
  });

  it.each([40, 69, 70, 90, 200])('fits wide characters and long words in %i columns', (width) => {
    const long = '注文の合計👍'.repeat(40);
    const wide = sampleFinding({
      severity: 'critical',
      path: `${long}/orders.py`,
      title: long,
      message: long,
      excerpt: { firstLine: 12, lines: [`\t${long}`] },
      evidence: { kind: 'proven', test: long, output: `E   ${long}` },
    });

    const lines = text({ findings: [wide, finding] }, width).split('\n');

    expect(lines.filter((line) => stringWidth(line) > width)).toEqual([]);
  });

  it('wraps a long path and title in the table, and cuts neither', () => {
    const path = 'warehouse/billing/invoices/monthly/regional/totals.py';
    const title = 'Breaks `test_strip_comments_preserves_whitespace` and 33 other tests';

    const output = text({ findings: [sampleFinding({ path, title })] });

    expect(output).toMatch(/ warehouse\/billing\/\S+\/ +Breaks.*\n +\S*totals\.py:12 /);
    expect(output).not.toContain('…');
  });

  it("keeps an installer's lines apart from the remedy", () => {
    const reason = 'Installing failed.\nerror: no such package\nSet `setup-command`.';

    expect(text({ skipped: [{ reason, incomplete: true }] })).toContain(
      '  ! Installing failed.\n    error: no such package\n    Set `setup-command`.\n',
    );
  });

  it('does not list a merged duplicate as dropped', () => {
    const dropped = [{ finding: claim, reason: 'Merged.', mergedInto: finding.id }];

    expect(text({ findings: [finding], dropped })).not.toContain('Dropped');
  });

  it('does not mention a base when whole files are reviewed', () => {
    const { subject, tests } = fullReport();

    expect(text({ subject: { ...subject, kind: 'paths' }, tests })).toContain(
      'Failing outside the named files: tests/test_old.py',
    );
  });

  it('shows the error of a test that printed much after it', () => {
    const output = `${'frame\n'.repeat(50)}E   assert 1 == 2\n${'captured\n'.repeat(50)}`;
    const proven = sampleFinding({ evidence: { kind: 'proven', test: 'test_a', output } });

    expect(text({ findings: [proven] })).toMatch(
      /45 earlier lines.*assert 1 == 2.*41 later lines/s,
    );
  });

  it('stays short with 2,000 findings, and hides no verified fix', () => {
    const noise = Array.from({ length: 1999 }, (_, index) =>
      sampleFinding({ id: `n${index}`, severity: 'low', rule: 'F401', line: index + 1 }),
    );
    const skipped = noise.map(({ id }) => ({ path: id, reason: 'Too big.', incomplete: false }));

    const output = text({ findings: [...noise, finding], fixes: [fix], skipped });

    expect(output.split('\n').length).toBeLessThan(300);
    expect(output).toContain('2,000 findings: 1 high, 1,999 low');
    expect(output).toContain('1,950 more findings (1,949 × F401, 1 × F632)');
    expect(output).toContain('n0, n1, n2 and 1996 more: Too big.');
    expect(output).toContain('Verified fix.');
  });

  it('lets no wrapped line start a workflow command', () => {
    const message = `${'a'.repeat(37)} ::error::boom`;

    const output = text({ findings: [sampleFinding({ message })] }, 40);

    expect(output).toMatch(/^ +:\\:error::boom$/m);
  });
});

it('lists each of several projects under the totals, in text and in Markdown', () => {
  const projects = [
    { name: 'api', runner: 'pytest 9', passed: 8, failed: 1, skipped: 0 },
    { name: 'web', passed: 0, failed: 0, skipped: 0 },
  ];
  const tests = { ...sampleReport().tests, failed: 1, projects };

  expect(text({ tests })).toMatch(
    /8 passed, 1 failed · sandboxed\n.*api: 8 passed, 1 failed · pytest 9\n.*web: not run/,
  );
  expect(renderSummary(sampleReport({ tests }))).toContain(
    '8 passed, 1 failed.\n\n- `api`: 8 passed, 1 failed with pytest 9.\n- `web`: not run.',
  );
});
