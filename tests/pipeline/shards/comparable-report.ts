import type { Report } from '../../../src/core/records/report.js';

/** Keeps the parts of a report that must not depend on the number of shards. */
export function comparableReport(report: Report) {
  const { status, score, policy, files, findings, tests, suppressions } = report;
  const sorted = (items: readonly object[]) => items.map((item) => JSON.stringify(item)).sort();
  return {
    ...{ status, score, policy, files, tests, suppressions },
    // A test runner's output is left out, because it contains durations.
    findings: findings.map(({ evidence, ...rest }) => ({
      ...rest,
      evidence: { ...evidence, output: '' },
    })),
    fixes: report.fixes.toSorted((a, b) => a.findingId.localeCompare(b.findingId)),
    skipped: sorted(report.skipped),
  };
}
