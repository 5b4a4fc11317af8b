import { describe, expect, it } from 'vitest';
import type { Report } from '../../../src/core/records/report.js';
import { runOn, withComparison } from '../../support/analysis.js';
import { httpError, type ReceivedRequest } from '../../support/model-server.js';
import { def, gaps, lines } from '../python.js';

function rulesOf({ findings }: Report) {
  return findings.map(({ definition, rule }) => `${definition} ${rule}`).sort();
}

function changedFunctions({ behaviourChanges }: Report) {
  return [...new Set(behaviourChanges.map((change) => change.function))].sort();
}

function testsOf(module: string, ...assertions: string[]) {
  const tests = assertions.map((assertion, at) => def(`test_${at}()`, `assert ${assertion}`));
  return { [`tests/test_${module}.py`]: lines(`import ${module}`, '', ...tests) };
}

/** A class that no annotation, default or test shows how to construct. */
function parcel(factor: number) {
  return lines(
    'class Parcel:',
    '    def __init__(self, form):',
    '        self.grams = form["contents"]["grams"]',
    '',
    '    def weigh(self):',
    `        return self.grams * ${factor}`,
  );
}

describe('with no model', () => {
  it('reports changed results and broken docstrings in a refactoring, one finding per cause', async () => {
    const library = (separator: string, cap: number, factor: number) => ({
      'sums.py': lines(
        def(
          'pair(a, b)',
          '"""',
          '>>> pair("x", "y")',
          "'x-y'",
          '"""',
          `return a + "${separator}" + b`,
        ),
        def('cap(n: int)', `return min(n, ${cap})`),
        def('double(n: int)', `return n * ${factor}`),
      ),
    });
    const tests = testsOf('sums', 'sums.cap(50)', 'sums.double(2) == 4', 'sums.double(3)');

    const { report } = await runOn('test', {
      baseFiles: { ...library('-', 10, 2), ...tests },
      headFiles: library('_', 100, 3),
      title: 'refactor: tidy the sums',
      ...withComparison(60),
    });

    expect(gaps(report)).toEqual([]);
    expect(rulesOf(report)).toEqual([
      'cap compare/refactoring',
      'double test/regression',
      'pair compare/docstring',
    ]);
    expect(changedFunctions(report)).toEqual(['double']);
  });

  it('proves a new hang', async () => {
    const library = (condition: string) => ({
      'sums.py': def('grow(n: int)', `while ${condition}:`, '    n *= 2', 'return n'),
    });

    const { report } = await runOn('test', {
      baseFiles: { ...library('0 < n < 8'), ...testsOf('sums', 'sums.grow(3) == 12') },
      headFiles: library('0 <= n < 8'),
      ...withComparison(60),
    });

    expect(report.findings).toMatchObject([
      { line: 2, rule: 'compare/hang', title: '`grow(0)` used to return, and now hangs' },
    ]);
  });

  it('proves a hang in a loop so tight that its recorded steps fill the memory', async () => {
    const library = (body: string) => ({ 'sums.py': def('wait(n: int)', body, 'return n') });
    const spin = `while n == 0: ${Array(40).fill('pass').join('; ')}`;

    const { report } = await runOn('test', {
      baseFiles: { ...library('pass'), ...testsOf('sums', 'sums.wait(2) == 2') },
      headFiles: library(spin),
      ...withComparison(60),
    });

    expect(rulesOf(report)).toEqual(['wait compare/hang']);
  });

  it('counts the inputs that agree and names unreached functions, even with no tests', async () => {
    const library = (body: string, factor: number) => ({
      'pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["."]\n',
      'post.py': lines(def('double(n: int)', body), parcel(factor)),
    });

    const { report } = await runOn('test', {
      baseFiles: library('return n * 2', 1),
      headFiles: library('return 2 * n', 2),
      ...withComparison(60),
    });

    expect(report).toMatchObject({ status: 'clean', findings: [], behaviourChanges: [] });
    expect(report.comparison?.inputs).toBeGreaterThan(0);
    expect(report.comparison).toMatchObject({
      agreed: report.comparison?.inputs,
      unreached: [{ path: 'post.py', function: 'Parcel.weigh' }],
    });
  });
});

describe('with a handler removed', () => {
  it('lists a behaviour change where the new docstring declares the error, and reports a finding elsewhere', async () => {
    const guarded = ['try:', '    return int(text)', 'except ValueError:', '    return None'];
    const declared = `"""Bad input is now the caller's to handle."""`;
    const promised = '"""Returns None in place of a ValueError."""';

    const { report } = await runOn('test', {
      baseFiles: {
        'read.py': lines(
          def('port(text: str)', ...guarded),
          def('size(text: str)', promised, ...guarded),
        ),
        ...testsOf('read', 'read.port("1") == 1', 'read.size("2") == 2'),
      },
      headFiles: {
        'read.py': lines(
          def('port(text: str)', declared, 'return int(text)'),
          def('size(text: str)', promised, 'return int(text)'),
        ),
      },
      ...withComparison(60),
    });

    expect(rulesOf(report)).toEqual(['size compare/crash']);
    expect(changedFunctions(report)).toEqual(['port']);
  });
});

describe('with a model', () => {
  function library(comparison: string, rate: number, factor: number) {
    return {
      'post.py': lines(
        def('is_free(cents: int)', `return cents ${comparison} 50`),
        def('fee(grams: int)', `return max(grams, 0) * ${rate}`),
        parcel(factor),
      ),
    };
  }

  const tests = testsOf('post', 'post.is_free(50) in (True, False)', 'post.fee(1) > 0');
  const baseFiles = { ...library('>=', 2, 1), ...tests };

  /** Only the free limit was not meant to move. */
  function judge({ prompt }: ReceivedRequest) {
    const rows = [...prompt.matchAll(/^> (\d+)\. post\.py:\d+ in (\S+)$/gm)];
    const verdict = { reason: 'It costs money.', matters: true, isPublic: true, isLegal: true };
    return {
      verdicts: rows.map(([, number, name]) => ({
        ...verdict,
        difference: Number(number),
        isMeant: name !== 'is_free',
      })),
    };
  }

  it('fixes the unintended difference, and reaches more functions through seeds from the model', async () => {
    const seed = lines('from post import Parcel', 'Parcel({"contents": {"grams": 3}}).weigh()');

    const { report, requests } = await runOn('fix', {
      baseFiles,
      headFiles: library('>', 3, 2),
      ...withComparison(60, { agents: [] }),
      script: {
        'behaviour-judge': judge,
        seeds: { seeds: [seed] },
        fix: { cause: 'The limit.', edits: [{ search: 'cents > 50', replace: 'not cents < 50' }] },
      },
    });

    expect(gaps(report)).toEqual([]);
    expect(report.findings).toMatchObject([{ line: 2, rule: 'compare/unintended' }]);
    expect(report.fixes).toMatchObject([
      { status: 'verified', diff: expect.stringContaining('is_free(50)') },
    ]);
    expect(changedFunctions(report)).toEqual(['Parcel.weigh', 'fee']);
    expect(report.comparison?.unreached).toEqual([]);
    expect(requests.filter(({ agent }) => agent === 'behaviour-judge')).toHaveLength(1);
  });

  it('keeps the behaviour changes, and says why, when the judge cannot answer', async () => {
    const { report } = await runOn('test', {
      baseFiles,
      headFiles: library('>=', 3, 1),
      ...withComparison(60),
      script: { 'behaviour-judge': httpError(400, 'Not today.') },
    });

    expect(report.findings).toEqual([]);
    expect(changedFunctions(report)).toEqual(['fee']);
    expect(gaps(report)).toEqual([expect.stringMatching(/^Behaviour changes went unjudged\./)]);
  });
});
