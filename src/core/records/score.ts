import type { Evidence, Severity } from './finding.js';
import { isMissingTestRun, type Report, totalLines } from './report.js';

/** Severity decides the range of the score, and stronger evidence scores higher within it. */
const FINDING_SCORES = {
  critical: { reviewed: 9, scanned: 9.5, proven: 10 },
  high: { reviewed: 7, scanned: 8, proven: 8.9 },
  medium: { reviewed: 4, scanned: 5.5, proven: 6.9 },
  low: { reviewed: 1, scanned: 2.5, proven: 3.9 },
  info: { reviewed: 0.1, scanned: 0.5, proven: 0.9 },
} satisfies Record<Severity, Record<Evidence['kind'], number>>;

const PENALTIES: Record<Severity, number> = { critical: 25, high: 15, medium: 8, low: 3, info: 1 };

export function findingScore(severity: Severity, evidence: Evidence['kind']): number {
  return FINDING_SCORES[severity][evidence];
}

/** Scores a patch from 0 to 1 by the findings that it adds. One critical finding gives 0. */
export function patchQuality(severities: readonly Severity[]): number {
  const penalty = severities.reduce((sum, severity) => sum + PENALTIES[severity], 0);
  return Math.max(0, 1 - penalty / PENALTIES.critical);
}

/** Null if tests should have run and none gave a result, since a score would imply they did. */
export function reportScore(
  report: Pick<Report, 'findings' | 'files' | 'skipped' | 'tests'>,
): number | null {
  const { findings, files, skipped, tests } = report;
  const hasVerdict =
    tests.passed > 0 || findings.some(({ evidence }) => evidence.kind === 'proven');
  if (skipped.some(isMissingTestRun) && !hasVerdict) return null;
  const severities = findings.map(({ severity }) => severity);
  return changeScore(severities, totalLines(files));
}

/** From 0 to 100, to one decimal. */
export function changeScore(severities: readonly Severity[], linesReviewed: number): number {
  const weights = severities.map((severity) => PENALTIES[severity]);
  const penalty = weights.reduce((sum, weight) => sum + weight, 0);
  const worst = weights.reduce((highest, weight) => Math.max(highest, weight), 0);
  const scaledBySize = Math.max(0, 100 - penalty / Math.max(linesReviewed / 10, 1));
  // The cap keeps a large change from hiding one critical bug.
  return Math.round(Math.min(scaledBySize, 100 - worst) * 10) / 10;
}
