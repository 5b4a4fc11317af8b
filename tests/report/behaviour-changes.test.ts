import { describe, expect, it } from 'vitest';
import type { BehaviourChange, Report } from '../../src/core/records/report.js';
import { renderSummary } from '../../src/report/markdown/summary-comment.js';
import { renderText } from '../../src/report/text/full-report.js';
import { sampleReport } from '../support/report.js';
import { textOf, toHtml } from './markdown/html.js';

const CHANGE = { path: 'a.py', line: 3, function: 'f', call: 'f(0)', before: '1', after: '2' };
const COMPARISON = { inputs: 1200, agreed: 1200, functions: 3, unreached: [] };

function withChange(overrides: Partial<BehaviourChange>): Partial<Report> {
  return { behaviourChanges: [{ ...CHANGE, ...overrides }] };
}

describe.each([
  ['text', (report: Report) => renderText(report, { width: 300 })],
  ['Markdown', (report: Report) => textOf(toHtml(renderSummary(report)))],
])('the comparison in %s', (_, render) => {
  const shown = (overrides: Partial<Report>): string => render(sampleReport(overrides));

  it('says how many inputs agreed, and which functions none reached', () => {
    const unreached = [{ path: 'a.py', function: 'Cart.total' }];

    const output = shown({ comparison: { ...COMPARISON, unreached } });

    expect(output).toMatch(/\s1,200 inputs gave the same results on the base and the head\./);
    expect(output).toContain('No input reached 1 of 3 changed functions: Cart.total.');
    expect(output).not.toContain('Behaviour changes');
  });

  it('names the functions that gave no result, and labels unchanged ones as such', () => {
    const named = (name: string) => [{ path: 'a.py', function: name }];
    const comparison = { ...COMPARISON, inputs: 0, agreed: 0, functions: 1 };

    const output = shown({
      comparison: { ...comparison, inconclusive: named('ship'), uncheckedDependents: named('tax') },
    });

    expect(output).toContain(
      'changed lines and gave a comparable result in 1 changed function: ship.',
    );
    expect(output).toMatch(/No input checked 1 unchanged function that mentions .*:\s+tax\./);
    expect(output).not.toContain('same results');
  });

  it('does not claim agreement for inputs that differed, even if none is shown', () => {
    expect(shown({ comparison: { ...COMPARISON, agreed: 900 } })).toContain('900 of 1,200 inputs');
  });

  it('says nothing when the change edits no function', () => {
    const comparison = { inputs: 0, agreed: 0, functions: 0, unreached: [] };

    expect(shown({ comparison })).toBe(shown({}));
  });

  it('does not call a difference a bug', () => {
    expect(shown(withChange({}))).toMatch(
      /Behaviour changes\s+These differences may or may not be bugs/,
    );
  });

  it.each(["'a  b'", "'a | b'", "'``'", '<Cart *1*>'])('shows %s as it is', (after) => {
    expect(shown(withChange({ after }))).toContain(after);
  });

  it('shows where two long values first differ, and the end of a long call', () => {
    const shared = 'x'.repeat(900);
    const call = `cart = Cart('${shared}'); cart.total()`;

    const output = shown(withChange({ call, before: `${shared}old\nend`, after: `${shared}new` }));

    expect(output).toMatch(/cart = Cart\('x+…x+'\); cart\.total\(\)\s.*…x+old↵end\s.*…x+new/s);
  });
});

it("puts each row's test in a collapsed block of the summary, while they fit", () => {
  const rows = Array.from({ length: 30 }, (_, index) => ({
    ...CHANGE,
    test: `assert f(${index})\n${'# 語\n'.repeat(5000)}`,
  }));

  const summary = renderSummary(sampleReport({ behaviourChanges: rows }));

  expect(summary).toContain('| `a.py:3` | `f(0)` | `1` | `2` |');
  expect(summary).toContain('And 20 more changes.');
  expect(summary).toMatch(
    /<summary>10 tests that pass on only one of the base and the head.*python\nassert f\(0\)\n/s,
  );
  expect(summary).toContain('The full report has 5 more tests.');
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_000);
});
