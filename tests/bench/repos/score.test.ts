import { describe, expect, it } from 'vitest';
import { listMeasures } from '../../../bench/repos/measures.js';
import { formatResults } from '../../../bench/repos/results.js';
import { scoreTrial } from '../../../bench/repos/score.js';
import type { RepositoryTrial } from '../../../bench/repos/trial.js';
import type { Labels } from '../../../bench/support/proofs.js';
import type { Skipped } from '../../../src/core/records/report.js';
import { sampleFinding } from '../../support/report.js';
import { reportWith, SHOP, sampleTrial } from './samples.js';

const NO_INSTALL: Skipped = { stage: 'install', reason: 'It did not install.', incomplete: true };
const NOT_INSTALLED = { report: reportWith(0, { skipped: [NO_INSTALL] }) };
const PROVEN = sampleFinding({
  evidence: { kind: 'proven', test: 'test_total', output: 'assert 1 == 2' },
});

function score(overrides: Partial<RepositoryTrial> = {}, labels: Labels = {}) {
  return scoreTrial(sampleTrial(overrides), labels);
}

function times(count: number, overrides: Partial<RepositoryTrial> = {}) {
  return Array.from({ length: count }, () => score(overrides));
}

function measure(name: string, scores: ReturnType<typeof score>[]) {
  return listMeasures(scores).find((candidate) => candidate.name.startsWith(name));
}

describe('scoreTrial', () => {
  it.each([
    [189, false],
    [190, true],
    [260, true],
  ])('with %i of 200 tests passing, says that the suite runs: %s', (passed, suiteRuns) => {
    expect(score({ report: reportWith(passed) }).suiteRuns).toBe(suiteRuns);
  });

  it.each([
    ['no test ran', reportWith(0)],
    ['only some tests ran', reportWith(120)],
    ['the change was skipped', reportWith(0, { status: 'skipped' })],
    ['it has a finding', reportWith(0, { findings: [sampleFinding({ severity: 'low' })] })],
    ['it skipped by design', reportWith(0, { skipped: [{ ...NO_INSTALL, incomplete: false }] })],
  ])('counts a report that admits no gap as a false "clean" when %s', (_, report) => {
    expect(score({ report })).toMatchObject({ isFalseClean: true, gaps: [] });
  });

  it('counts an admitted failure and a crash as incomplete, and not as a false "clean"', () => {
    const failed = { suiteRuns: false, isFalseClean: false };
    expect(score(NOT_INSTALLED)).toMatchObject({ ...failed, gaps: [NO_INSTALL.reason] });
    expect(score({ report: undefined })).toMatchObject({ ...failed, gaps: [expect.any(String)] });
  });

  it('compares times only for runs in which the suite ran', () => {
    const warm = { timings: { total: 20_000, install: 3000 } };
    const timed = { ownSuiteSeconds: 10, warmReport: reportWith(200, warm) };
    expect(score(timed)).toMatchObject({ suiteRatio: 1.2, warmInstallSeconds: 3 });
    expect(score({ ...timed, report: reportWith(20) }).suiteRatio).toBeUndefined();
    expect(score({ ...timed, warmReport: reportWith(0, warm) }).warmInstallSeconds).toBeUndefined();
  });
});

describe('listMeasures', () => {
  it.each([
    [4, '36 of 40 (90%)', true],
    [5, '35 of 40 (88%)', false],
  ])('judges %i suites of 40 that do not run', (failures, result, isMet) => {
    const scores = [...times(40 - failures), ...times(failures, NOT_INSTALLED)];
    expect(measure('The suite runs', scores)).toMatchObject({ result, isMet });
  });

  it.each([
    [6, true],
    [7, false],
  ])('judges %i incomplete runs of 40', (failures, isMet) => {
    const scores = [...times(40 - failures), ...times(failures, NOT_INSTALLED)];
    expect(measure('Runs that end incomplete', scores)?.isMet).toBe(isMet);
  });

  it.each([
    [2, '8 of 10 (80%)', true],
    [3, '7 of 10 (70%)', false],
  ])('judges those kept aside by themselves, when %i do not run', (failures, result, isMet) => {
    const repository = { ...SHOP, keptAside: true };
    const failed = times(failures, { ...NOT_INSTALLED, repository });
    const scores = [...times(30), ...times(10 - failures, { repository }), ...failed];
    expect(measure('The suite runs, of those kept aside', scores)).toMatchObject({ result, isMet });
  });

  it('accepts a proven finding only once it is labelled as real', () => {
    const report = reportWith(200, { findings: [PROVEN, sampleFinding({ id: 'scanned' })] });
    const labelled = (real: boolean) => ({ [SHOP.name]: { [PROVEN.id]: { real, why: 'Read.' } } });
    const judged = [{}, labelled(false), labelled(true)].map((labels) =>
      measure('False "proven"', [score({ report }, labels)]),
    );
    expect(judged).toMatchObject([
      { result: '0 of 1, and 1 unlabelled', isMet: false },
      { result: '1 of 1', isMet: false },
      { result: '0 of 1', isMet: true },
    ]);
  });

  it('gives the median and the worst ratio, and no verdict on what was not timed', () => {
    const scores = [12, 10, 4, undefined].map((ownSuiteSeconds) => score({ ownSuiteSeconds }));
    expect(measure("Our suite's time", scores)).toMatchObject({
      result: 'median 1.20, worst 3.00; 2 of 3 (67%) within the target',
      isMet: true,
    });
    expect(measure('Warm install', scores)).not.toHaveProperty('isMet');
  });
});

describe('formatResults', () => {
  it('names each gap and false verdict, and prints the proof of an unlabelled finding', () => {
    const scores = [score(NOT_INSTALLED), score({ report: reportWith(5, { findings: [PROVEN] }) })];
    const text = formatResults(scores, listMeasures(scores));
    expect(text).toContain('- acme/shop: incomplete. It did not install.');
    expect(text).toContain('- acme/shop: false "clean".');
    expect(text).toContain('assert 1 == 2');
    expect(text).toMatch(/False "clean" +\| 1 +\| none: missed/);
  });
});
