import { describe, expect, it } from 'vitest';
import type { Finding } from '../../../src/core/records/finding.js';
import { def, lines } from '../python.js';
import { failed, passed } from '../scripted-suite.js';
import { type Edits, simulate } from './simulated-project.js';

const range = (length: number) => Array.from({ length }, (_, index) => index);
const result = (fails: boolean, name: string, path?: string, message = 'KeyError: 1') =>
  fails ? failed(name, { kind: 'exception', message }, path) : passed(name, path);

function sizesOf(findings: readonly Finding[]) {
  const sizes = findings.map(({ line, evidence }) => [
    line,
    evidence.kind === 'proven' && 1 + (evidence.alsoFailing?.length ?? 0),
  ]);
  return Object.fromEntries(sizes);
}

describe('very many failures', () => {
  it('blames one line for 3,000 different errors in little over two runs of the suite', async () => {
    const { findings, gaps, testsRun } = await simulate({
      results: ({ one }) =>
        range(3000).map((n) => result(one, `t${n}`, undefined, `Error: ${'ab'.repeat(n % 99)}`)),
    });
    expect([sizesOf(findings), gaps]).toEqual([{ 2: 3000 }, []]);
    expect(testsRun).toBeLessThan(2.1 * 3000);
  });

  it('finds a second cause whose one test has the same error as the rest', async () => {
    const { findings } = await simulate({
      results: ({ one, two }) => range(200).map((n) => result(n === 150 ? two : one, `t${n}`)),
    });
    expect(sizesOf(findings)).toEqual({ 2: 199, 5: 1 });
  });

  it('finds one regression among 500 old failures with the same error', async () => {
    const { findings, alreadyFailing, gaps, testsRun } = await simulate({
      results: ({ two }) => range(600).map((n) => result(n === 400 ? two : n <= 500, `t${n}`)),
    });
    expect([sizesOf(findings), alreadyFailing.length]).toEqual([{ 5: 1 }, 500]);
    expect(gaps).toEqual([expect.stringContaining('Most of the suite fails.')]);
    expect(testsRun).toBeLessThan(2.1 * 600);
  });
});

describe('a long suite', () => {
  const files = {
    'shop.py': 'import app\n',
    'tests/test_y.py': lines('import shop', def('test_a()', 'pass')),
    'tests/test_z.py': lines('from app import one', def('test_a()', 'one()')),
  };
  const suiteOf = (size: number, breaks?: string) => (edits: Edits) =>
    [...range(size), 'y', 'z'].map((name) =>
      result(name === breaks && edits.one, 'test_a', `tests/test_${name}.py`),
    );

  it('starts once, in its own order, if it is small', async () => {
    const { runs, gaps } = await simulate({ files, results: suiteOf(20) });
    expect([runs.length, gaps]).toEqual([1, []]);
  });

  it('runs the nearest tests first, and proves what they show', async () => {
    const { runs, findings, reverts, gaps } = await simulate({
      files,
      results: suiteOf(38, 'z'),
      testMs: 2000,
      minutes: 1,
    });
    expect(runs[0]).toMatchObject([{ path: 'tests/test_z.py' }]);
    expect([sizesOf(findings), reverts.size]).toEqual([{ 2: 1 }, 1]);
    expect(gaps).toEqual([
      expect.stringMatching(/after \d+ tests, in \d+ of 40 files\. Of .* 2 of 2 ran in full/),
    ]);
  });

  it('gets to the tests that reach the change if a small suite proves too slow', async () => {
    const results = (edits: Edits) => [
      ...range(500).map((n) => passed(`t${n}`, 'tests/test_slow.py')),
      ...suiteOf(0, 'y')(edits),
    ];
    const { findings, gaps } = await simulate({ files, results, testMs: 2000 });
    expect(sizesOf(findings)).toEqual({ 2: 1 });
    expect(gaps).toEqual([expect.stringContaining('The time budget ended the suite')]);
  });

  it('finishes in parts, with no test run twice, if it only just fits', async () => {
    const results = () => range(650).map((n) => passed(`t${n}`));
    const { project, gaps, testsRun } = await simulate({ results, testMs: 1000 });
    expect([project.suite.results.length, testsRun, gaps]).toEqual([650, 650, []]);
  });

  it('gives all the time to a command that cannot select tests', async () => {
    const options = { files, testMs: 1000, minutes: 1, alwaysRunsAll: true };
    const { runs, gaps } = await simulate({ ...options, results: suiteOf(44) });
    expect([runs.length, gaps]).toEqual([1, []]);
  });
});
