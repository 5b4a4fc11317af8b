import { type Finding, isAtLeast } from '../../src/core/records/finding.js';
import type { Report } from '../../src/core/records/report.js';
import { isAtBug, type RealCommit } from '../commits/manifest.js';
import { describeGaps, formatNotes, secondsTaken } from '../support/comparison-measures.js';
import { formatMeasures, formatShare, type Measure, NOT_MEASURED } from '../support/measure.js';
import { median } from '../support/median.js';
import { formatTable, type Row } from '../support/table.js';

export interface ReviewedCommit {
  readonly commit: RealCommit;
  readonly report?: Report;
  /** The ids of the findings whose tests pass on the commit that fixes the bug. */
  readonly passingOnFix: readonly string[];
}

interface ReviewScore {
  /** A finding lies in the bug's function, or is proven. */
  readonly isFound: boolean;
  readonly isProven: boolean;
  /** The best status among the fixes of the proven findings. */
  readonly fix?: string;
  /** The findings of `medium` or above. */
  readonly findings: readonly Finding[];
}

const FIX_STATUSES = ['verified', 'suggested', 'rejected'];

function scoreReview({ commit, report, passingOnFix }: ReviewedCommit): ReviewScore {
  const findings = report?.findings.filter(({ severity }) => isAtLeast(severity, 'medium')) ?? [];
  const fixes = report?.fixes.filter(({ findingId }) => passingOnFix.includes(findingId)) ?? [];
  const isProven = passingOnFix.length > 0;
  return {
    isFound: isProven || findings.some(({ path, definition }) => isAtBug(commit, path, definition)),
    isProven,
    fix: FIX_STATUSES.find((wanted) => fixes.some(({ status }) => status === wanted)),
    findings,
  };
}

export function listMeasures(reviews: readonly ReviewedCommit[]): Measure[] {
  const scoresOf = (kind: RealCommit['kind']): ReviewScore[] =>
    reviews.filter(({ commit }) => commit.kind === kind).map(scoreReview);
  const [bugs, harmless] = [scoresOf('bug'), scoresOf('harmless')];
  const ofBugs = (name: string, counts: (score: ReviewScore) => boolean): Measure =>
    bugs.length > 0
      ? { name, result: formatShare(bugs.filter(counts).length, bugs.length) }
      : { name, ...NOT_MEASURED };
  const noise = harmless.flatMap(({ findings }) => findings).length;
  const reports = reviews.map(({ report }) => report);
  const tokens = reports.flatMap((report) => (report ? tokensOf(report) : []));
  return [
    ofBugs('Bugs found', ({ isFound }) => isFound),
    ofBugs('Bugs proven', ({ isProven }) => isProven),
    ofBugs('Bugs with a verified fix', ({ fix }) => fix === 'verified'),
    {
      name: 'Findings on harmless commits',
      ...(harmless.length > 0 ? { result: `${noise} on ${harmless.length}` } : NOT_MEASURED),
    },
    {
      name: 'Tokens',
      ...(tokens.length > 0
        ? { result: `median ${median(tokens)}, most ${Math.max(...tokens)}` }
        : NOT_MEASURED),
    },
    secondsTaken('Seconds', reports, 'total'),
  ];
}

/** A row for each commit, every finding for the reader to check, and the totals. */
export function formatResults(reviews: readonly ReviewedCommit[]): string {
  const notes = reviews.map((review) =>
    formatNotes(review.commit.id, [
      ...describeGaps(review.report),
      ...scoreReview(review).findings.map(
        ({ path, line, severity, evidence, title }) =>
          `${severity}, ${evidence.kind}, ${path}:${line}. ${title}`,
      ),
    ]),
  );
  return [
    formatTable(reviews.map(rowOf)),
    notes.join(''),
    formatMeasures(listMeasures(reviews)),
  ].join('\n');
}

function rowOf(review: ReviewedCommit): Row {
  const { commit, report } = review;
  const { isFound, isProven, fix = '', findings } = scoreReview(review);
  const unproven = isFound ? 'found' : 'MISSED';
  const ofBug = isProven ? 'proven' : unproven;
  return {
    Commit: commit.id,
    Result: commit.kind === 'bug' ? ofBug : 'harmless',
    Fix: fix,
    Findings: findings.length,
    Calls: report?.usage.calls ?? '',
    Tokens: report ? tokensOf(report) : '',
    Seconds: report ? Math.round((report.timings.total ?? 0) / 1000) : '',
  };
}

function tokensOf({ usage }: Report): number {
  return usage.inputTokens + usage.outputTokens;
}
