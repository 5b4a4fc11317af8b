import type { Report } from '../../../src/core/records/report.js';

/** All of a report that must not depend on how many shards made it. */
export function essenceOf(report: Report) {
  const { status, score, policy, files, findings, tests, suppressions } = report;
  const sorted = (items: readonly object[]) => items.map((item) => JSON.stringify(item)).sort();
  return {
    ...{ status, score, policy, files, tests, suppressions },
    // A runner's output holds durations.
    findings: findings.map(({ evidence, ...rest }) => ({
      ...rest,
      evidence: { ...evidence, output: '' },
    })),
    fixes: report.fixes.toSorted((a, b) => a.findingId.localeCompare(b.findingId)),
    skipped: sorted(report.skipped),
  };
}
