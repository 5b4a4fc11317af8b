import { type Finding, isAtLeast } from './finding.js';
import { type Delivery, type Report, TASK_COMMANDS } from './report.js';

export const EXIT_CODES = { passed: 0, findings: 1, usage: 2, incomplete: 3 } as const;

export function isDelivered(delivery: Delivery | undefined): boolean {
  return delivery?.status === 'pushed' || delivery?.status === 'written';
}

/** A fix counts only once it has reached the branch or the work tree. */
export function isFixed(report: Report, finding: Finding): boolean {
  return report.fixes.some((fix) => fix.findingId === finding.id && isDelivered(fix.delivery));
}

/** Whether the pull request was skipped on purpose, for example because it is a draft. */
export function isSkippedOnPurpose({ status, skipped }: Report): boolean {
  return status === 'skipped' && skipped.some(({ stage }) => stage === 'checkout');
}

/** The unfixed findings that are at least as severe as `fail-on`. */
export function blockingFindings(report: Report): Finding[] {
  const { failOn, failOnReviewed } = report.policy;
  if (failOn === 'none') return [];
  return report.findings
    .filter((finding) => isAtLeast(finding.severity, failOn))
    .filter((finding) => failOnReviewed || finding.evidence.kind !== 'reviewed')
    .filter((finding) => !isFixed(report, finding));
}

export function exitCode(report: Report): number {
  if (report.repair)
    return exitCodeOfTask(report, ['verified', 'located'].includes(report.repair.outcome));
  if (TASK_COMMANDS.some((task) => task === report.command))
    return exitCodeOfTask(report, report.status === 'clean');
  if (blockingFindings(report).length > 0) return EXIT_CODES.findings;
  return report.status === 'incomplete' ? EXIT_CODES.incomplete : EXIT_CODES.passed;
}

/** A verified patch passes even if nobody asked to apply it. One that failed to apply does not. */
function exitCodeOfTask({ status, fixes }: Report, hasSucceeded: boolean): number {
  const isUndelivered = fixes.some(({ delivery }) => delivery && !isDelivered(delivery));
  if (status === 'incomplete' || isUndelivered) return EXIT_CODES.incomplete;
  return hasSucceeded ? EXIT_CODES.passed : EXIT_CODES.findings;
}

export type Conclusion = 'success' | 'failure' | 'neutral' | 'skipped';

/** The conclusion of the GitHub check run. The Action's step fails when this is `failure`. */
export function conclusion(report: Report): Conclusion {
  if (blockingFindings(report).length > 0) return 'failure';
  if (report.status === 'skipped') return 'skipped';
  if (report.status !== 'incomplete') return report.progress?.awaitsTests ? 'neutral' : 'success';
  const nothingChecked = report.score === null && report.files.length === 0;
  return nothingChecked || report.policy.failOnIncomplete ? 'failure' : 'neutral';
}
