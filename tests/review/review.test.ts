import { describe, expect, it } from 'vitest';
import { CATEGORIES } from '../../src/core/finding.js';
import { exitCode } from '../../src/core/verdict.js';
import { claim, NOTHING, runOn, UPHOLD_ALL } from '../support/analysis.js';
import { httpError, rawText } from '../support/model-server.js';

const OLD = `import os


def untouched(items):
    return items[len(items)]
${'\n'.repeat(30)}`;

const NEW = `def last(items):
    """The last item."""
    return items[len(items)]


def is_paid(status):
    return os.sep and status is "paid"
`;

const LAST = claim({
  path: 'cart.py',
  line: 1,
  quote: 'return items[len(items)]',
  title: 'Reads past the end',
});
const LAST_LINE = 38;

function review(script: object, options = {}) {
  const files = { baseFiles: { 'cart.py': OLD }, headFiles: { 'cart.py': OLD + NEW } };
  return runOn('review', { ...files, script: { judge: UPHOLD_ALL, ...script }, ...options });
}

function claimsOf({ findings }) {
  return findings.filter(({ evidence }) => evidence.kind === 'reviewed');
}

function verdict(fields: object) {
  return {
    claim: 1,
    reason: 'Because.',
    stands: true,
    severity: 'critical',
    sameAs: null,
    ...fields,
  };
}

describe('the reviewers', () => {
  it('are all asked at once, with the imports, the intent and what is known', async () => {
    const waiting: (() => void)[] = [];
    const answerWhenAllHaveAsked = () =>
      new Promise((resolve) => {
        waiting.push(() => resolve(NOTHING));
        if (waiting.length === CATEGORIES.length) for (const answer of waiting) answer();
      });

    const { report, requests } = await review(
      { '*': answerWhenAllHaveAsked },
      { settings: { 'custom-prompt': 'Mind the cents.' } },
    );

    expect(Object.keys(report.usage.byAgent)).toEqual(CATEGORIES.toSorted());
    for (const part of [
      '1  | import os',
      `${LAST_LINE} +|`,
      '> Change things',
      'cart.py:42',
      'Mind the cents.',
    ]) {
      expect(requests[0]?.prompt).toContain(part);
    }
    expect(requests[0]?.prompt).not.toContain('def untouched');
  });

  it('go on when one fails, and the run is incomplete', async () => {
    const { report } = await review({
      logic: { findings: [LAST] },
      security: httpError(400),
      quality: rawText('Fine!'),
    });

    expect(claimsOf(report)).toHaveLength(1);
    expect(report.status).toBe('incomplete');
    expect(report.skipped.map(({ reason }) => /^Not reviewed for (\w+)/.exec(reason)?.[1])).toEqual(
      ['security', 'quality'],
    );
  });

  it('never see lock files, generated code or data, which are named as skipped', async () => {
    const headFiles = {
      'uv.lock': 'locked\n',
      'client.py': '# @generated\n',
      'rows.csv': '1,2\n',
      'a.js': 'go();\n',
    };

    const { report, requests } = await runOn('review', { baseFiles: {}, headFiles, script: {} });

    expect(requests.flatMap(({ prompt }) => prompt.match(/(?<=<file path=")[^"]+/g))).toEqual(
      Array(5).fill('a.js'),
    );
    expect(report.skipped.map(({ path }) => path)).toEqual(['client.py', 'rows.csv', 'uv.lock']);
    expect(report.status).toBe('clean');
  });

  it('read a large file in parts, and name what the budget left out', async () => {
    const lines = Array.from(
      { length: 3000 },
      (_, index) => `export const value${index} = ${index};\n`,
    );
    const scenario = { baseFiles: {}, headFiles: { 'big.js': lines.join('') }, script: {} };

    const whole = await runOn('review', { ...scenario, settings: { agents: ['logic'] } });
    const short = await runOn('review', {
      ...scenario,
      settings: { agents: ['logic'], 'max-tokens': 30_000 },
    });

    expect(whole.requests.length).toBeGreaterThan(2);
    expect(whole.requests.flatMap(({ prompt }) => prompt.match(/export const/g))).toHaveLength(
      3000,
    );
    expect(short.report).toMatchObject({
      status: 'incomplete',
      skipped: [{ path: 'big.js', reason: expect.stringContaining('budget') }],
    });
    expect(short.report.usage.inputTokens).toBeLessThan(30_000);
  });
});

describe('a claim', () => {
  it('stands where its quote is, gets its edit as a suggestion, and fails no run', async () => {
    const fix = {
      search: '"""The last item."""\nreturn items[len(items)]',
      replace: '"""The last item."""\nreturn items[-1]',
    };

    const { report } = await review({ logic: { findings: [{ ...LAST, fix }] } });

    expect(claimsOf(report)).toMatchObject([
      {
        line: LAST_LINE,
        definition: 'last',
        score: 7,
        suggestion: { line: LAST_LINE, replacement: '    return items[-1]' },
      },
    ]);
    expect(report.fixes.map(({ status }) => status)).toEqual(['suggested', 'suggested']);
    expect(exitCode(report)).toBe(0);
  });

  it('is dropped, with the reason, unless it quotes changed code and says how that fails', async () => {
    const findings = [
      { ...LAST, path: 'nowhere.py' },
      { ...LAST, quote: 'return items[len(items) + 1]' },
      { ...LAST, quote: 'def untouched(items):' },
      { ...LAST, failure: ' ' },
    ];

    const { report, requests } = await review({ logic: { findings } });

    expect(claimsOf(report)).toEqual([]);
    expect(report.dropped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('not shown'),
      expect.stringContaining('not in the file'),
      expect.stringContaining('not part of the change'),
      expect.stringContaining('how the code fails'),
    ]);
    expect(requests.map(({ agent }) => agent)).not.toContain('judge');
  });

  it.each([
    ['refutes it', { verdicts: [verdict({ stands: false })] }, 'findings'],
    ['passes it over', { verdicts: [verdict({ claim: 9 })] }, 'findings'],
    ['is of two minds', { verdicts: [verdict({}), verdict({ stands: false })] }, 'findings'],
    ['fails', httpError(400), 'incomplete'],
  ])('is dropped when the judge %s', async (_, judge, status) => {
    const { report } = await review({ logic: { findings: [LAST] }, judge });

    expect(claimsOf(report)).toEqual([]);
    expect(report).toMatchObject({ status, dropped: [{ finding: { title: LAST.title } }] });
  });

  it("is never worse than the judge, or the reviewer's field, allows", async () => {
    const docs = claim({
      path: 'cart.py',
      quote: '"""The last item."""',
      severity: 'critical',
      title: 'Untrue',
      message: 'Stale.',
    });
    const judge = { verdicts: [verdict({ claim: 1 }), verdict({ claim: 2, severity: 'low' })] };

    const { report } = await review({
      logic: { findings: [LAST] },
      documentation: { findings: [docs] },
      judge,
    });

    expect(claimsOf(report).map(({ severity }) => severity)).toEqual(['medium', 'low']);
  });
});

describe('duplicates', () => {
  it('merge into the stronger evidence with the higher severity', async () => {
    const same = claim({ path: 'cart.py', quote: 'status is "paid"', severity: 'high' });

    const { report } = await review(
      { logic: { findings: [same] } },
      { settings: { severity: 'low' } },
    );

    expect(report.findings).toMatchObject([
      { rule: 'ruff/F632', severity: 'high', score: 8, evidence: { kind: 'scanned' } },
    ]);
  });

  it('merge across reviewers, while two faults on one line stay two', async () => {
    const slow = { ...LAST, title: 'Counts again', message: 'Calling len twice wastes time.' };
    const script = {
      logic: { findings: [LAST] },
      security: { findings: [{ ...LAST, severity: 'low' }] },
      performance: { findings: [slow] },
    };

    const { report } = await review(script);

    expect(claimsOf(report).map(({ category }) => category)).toEqual(['logic', 'performance']);
  });

  it('merge when the judge sees one fault in different words', async () => {
    const other = claim({
      path: 'cart.py',
      quote: 'def last(items):',
      title: 'Always raises',
      message: 'Nobody can call it.',
    });
    const judge = {
      verdicts: [verdict({ claim: 1, sameAs: 2, severity: 'low' }), verdict({ claim: 2 })],
    };

    const { report } = await review({
      logic: { findings: [LAST] },
      security: { findings: [other] },
      judge,
    });

    expect(claimsOf(report)).toMatchObject([{ title: LAST.title }]);
  });
});
