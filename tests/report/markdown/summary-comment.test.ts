import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../../src/report/markdown/full-report.js';
import { renderSummary } from '../../../src/report/markdown/summary-comment.js';
import { sampleFinding, sampleReport } from '../../support/report.js';

const { tests } = sampleReport();

function manyFindings(amount: number, rule: (index: number) => string) {
  return Array.from({ length: amount }, (_, index) =>
    sampleFinding({ id: `id${index}`, line: index + 1, severity: 'low', rule: rule(index) }),
  );
}

describe('the summary', () => {
  it('is a few lines for a clean change, and says that no model read it', () => {
    expect(renderSummary(sampleReport()).split('\n\n')).toEqual([
      '## CodeCraft: No findings',
      '**Score 100/100** · scanners and tests only',
      '| Scanned | Tests |\n| --- | --- |\n| 40 lines in 1 file | 8 passed |',
      '**Not checked:** no model read the change.',
      '<details>\n<summary>Tests</summary>',
      '### Tests',
      '8 passed with pytest 9.2.0 on Python 3.13.5.',
      '</details>',
      '<sub>No tokens spent</sub>',
    ]);
  });

  it('tells a test that the change broke from one that failed before', () => {
    const report = sampleReport({ tests: { ...tests, failed: 3, alreadyFailing: ['a', 'b'] } });

    expect(renderSummary(report)).toContain('| 8 passed, 1 failed, 2 already failing |');
  });

  it('leads an incomplete run with what did not run, and does not call it clean', () => {
    const skipped = [{ reason: 'The install failed.', incomplete: true }];

    const summary = renderSummary(sampleReport({ skipped, tests: { ...tests, ran: false } }));

    expect(summary).toMatch(
      /^## CodeCraft: Incomplete \(no test ran\)\n\n.*did not run.*\n\n- The install failed\./,
    );
    expect(summary).toContain('scanners only');
    expect(summary).not.toContain('No findings');
  });

  it('groups repeats under the worse finding, and says where the rest are', () => {
    const findings = [...manyFindings(2000, () => 'F401'), sampleFinding()];

    const summary = renderSummary(sampleReport({ findings }), { runUrl: 'https://example.com/1' });

    expect(summary.split('\n').filter((line) => /^\| (High|Low)/.test(line))).toEqual([
      expect.stringContaining('F632'),
      expect.stringMatching(/×2,000.*F401/),
    ]);
    expect(summary).toMatch(/1,998 more findings are not listed.*\(https:\/\/example.com\/1\)/);
  });

  it('shows behaviour changes, suppressions, skipped files, tests and usage', () => {
    const generated = [{ path: 't.py', source: 'assert 1', covers: { path: 'a.py', lines: [1] } }];
    const summary = renderSummary(
      sampleReport({
        behaviourChanges: [{ path: 'a.py', function: 'f', call: 'f(0)', before: '1', after: '2' }],
        suppressions: [{ path: 'a.py', line: 3, comment: '# noqa' }],
        skipped: ['a.png', 'b.png'].map((path) => ({ path, reason: 'Binary.', incomplete: false })),
        tests: { ...tests, sandboxed: false, flaky: ['test_x'], generated },
        usage: { calls: 3, inputTokens: 1200, outputTokens: 34, models: ['groq/m'], byAgent: {} },
      }),
    );

    expect(summary).toContain('| `a.py` | `f(0)` | `1` | `2` |');
    expect(summary).toContain('- `a.py:3` `# noqa`');
    expect(summary).toContain('- `a.png`, `b.png`: Binary.');
    expect(summary).toContain('without the sandbox. Flaky, and left out: `test_x`.');
    expect(summary).toMatch(/<summary>1 generated test file.*```python\nassert 1\n```/s);
    expect(summary).toContain('1,234 tokens in 3 model calls · `groq/m`');
    expect(summary).not.toContain(' only');
  });
});

describe('the Markdown report', () => {
  it('leaves nothing out, and has no links without a pull request', () => {
    const test = 'assert paid()\n'.repeat(1000);
    const proven = sampleFinding({
      evidence: { kind: 'proven', test, testPath: 't.py', output: '' },
    });
    const findings = [proven, ...manyFindings(30, (index) => `R${index}`)];
    const dropped = [{ finding: proven, reason: 'Its own test passes.' }];

    const document = renderMarkdown(sampleReport({ findings, dropped }));

    expect(document.match(/^#### /gm)).toHaveLength(31);
    expect(document).toContain(test);
    expect(document).toContain('Its own test passes.');
    expect(document).not.toContain('](');
  });
});
