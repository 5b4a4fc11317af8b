import { describe, expect, it } from 'vitest';
import {
  type CommitLabels,
  DEFAULT_MANIFEST,
  type RealCommit,
  readLabelsBeside,
  readManifest,
} from '../../../bench/commits/manifest.js';
import { formatResults } from '../../../bench/commits/results.js';
import { type CommitScore, listMeasures, scoreCommit } from '../../../bench/commits/score.js';
import type { Report } from '../../../src/core/records/report.js';
import { sampleFinding, sampleReport } from '../../support/report.js';

const PIN = { name: 'acme/shop', language: 'python', commit: 'c'.repeat(40), base: 'b'.repeat(40) };
const HARMLESS: RealCommit = { ...PIN, id: 'shop-ok', kind: 'harmless' };
const BUG: RealCommit = {
  ...PIN,
  id: 'shop-1',
  kind: 'bug',
  path: 'shop/orders.py',
  functions: ['Cart.total'],
  note: 'Tax is lost.',
};
const ROW = {
  path: 'shop/orders.py',
  function: 'Cart.total',
  call: 'f(1)',
  before: '2',
  after: '1',
};
const PROVEN = sampleFinding({
  definition: 'Cart.total',
  evidence: { kind: 'proven', test: 'test_total', output: 'assert 1 == 2' },
});

function score(overrides: Partial<Report>, labels: CommitLabels = {}, commit = BUG) {
  return scoreCommit(commit, sampleReport(overrides), labels);
}

function results(...scores: CommitScore[]) {
  return listMeasures(scores).map(({ result }) => result);
}

describe('scoreCommit', () => {
  it.each([
    [{}, 1],
    [{ function: 'Cart.total.inner' }, 1],
    [{ function: 'Cart.totals' }, 0],
    [{ function: 'Cart' }, 0],
    [{ path: 'shop/other.py' }, 0],
  ])('matches a row by its place: %o', (place, count) => {
    expect(score({ behaviourChanges: [{ ...ROW, ...place }] }).matches).toHaveLength(count);
  });

  it('does not match a finding that is not proven', () => {
    expect(score({ findings: [sampleFinding({ definition: 'Cart.total' })] }).matches).toEqual([]);
  });

  it('lets a label overrule the place either way', () => {
    const report = { findings: [{ ...PROVEN, definition: 'pay' }], behaviourChanges: [ROW] };
    const rowId = score(report).matches[0]?.id ?? '';
    const labels = {
      [PROVEN.id]: { showsBug: true, why: 'It calls the total.' },
      [rowId]: { showsBug: false, why: 'It is intended.' },
    };
    const labelled = score(report, { [BUG.id]: labels });
    expect(labelled.matches.map(({ id }) => id)).toEqual([PROVEN.id]);
    expect(results(labelled).slice(0, 2)).toEqual(['1 of 1 (100%)', '1 of 1 (100%)']);
  });
});

describe('listMeasures', () => {
  it('counts exposed and called a bug apart, and a run with no report as a miss', () => {
    const scores = [
      score({ findings: [PROVEN] }),
      score({ behaviourChanges: [ROW] }),
      scoreCommit(BUG, undefined, {}),
    ];
    expect(results(...scores).slice(0, 2)).toEqual([
      '2 of 3 (67%), 2 by place alone',
      '1 of 3 (33%), 1 by place alone',
    ]);
  });

  it('counts a proven finding on a harmless commit, but not a row', () => {
    const scores = [{ findings: [PROVEN] }, { behaviourChanges: [ROW] }].map((it) =>
      score(it, {}, HARMLESS),
    );
    expect(listMeasures(scores)[2]).toMatchObject({ result: '1 of 2 (50%)', isMet: false });
  });

  it('does not take a harmless commit that was not tested for a quiet one', () => {
    const measure = listMeasures([scoreCommit(HARMLESS, undefined, {})])[2];
    expect(measure).toMatchObject({ result: '0 of 1 (0%), and 1 not tested', isMet: false });
  });

  it('gives the functions reached and the seconds', () => {
    const comparison = { inputs: 9, agreed: 9, functions: 4, unreached: [ROW] };
    const compared = score({ comparison, timings: { total: 9000, compare: 2500 } });
    expect(results(compared, score({})).slice(3)).toEqual([
      '3 of 4 (75%); no comparison in 1 of 2 runs',
      'median 2.5, worst 2.5',
      'median 9.0, worst 9.0',
    ]);
  });
});

describe('formatResults', () => {
  it('lists what matches and what does not, with what labelling it takes', () => {
    const scores = [
      score({ findings: [{ ...PROVEN, definition: 'pay' }], behaviourChanges: [ROW] }),
    ];
    const text = formatResults(scores, listMeasures(scores));
    expect(text).toMatch(/\| shop-1 +\| exposed /);
    expect(text).toMatch(
      /MATCH, row \w{16}, in Cart.total of .*\n +f\(1\)\n +Before: 2\n +After: 1/,
    );
    expect(text).toContain(`no match, proven finding ${PROVEN.id}, in pay of`);
  });
});

describe('the default manifest', () => {
  it('is valid, and has every commit that is labelled', () => {
    const ids = readManifest(DEFAULT_MANIFEST).map(({ id }) => id);
    expect(ids).toEqual(
      expect.arrayContaining(['pyjwt-1', ...Object.keys(readLabelsBeside(DEFAULT_MANIFEST))]),
    );
  });
});
