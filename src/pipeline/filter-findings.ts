import { type Finding, isAtLeast } from '../core/records/finding.js';
import { type Dismissal, entriesOfKind } from '../core/records/memory.js';
import type { Job } from './job.js';

/** Drops the findings that are below the `severity` setting, or that a maintainer dismissed. */
export function filterFindings(job: Job, findings: readonly Finding[]) {
  const verdicts = findings.map((finding) => ({ finding, reason: reasonToDrop(job, finding) }));
  return {
    findings: verdicts.flatMap(({ finding, reason }) => (reason ? [] : finding)),
    dropped: verdicts.flatMap(({ finding, reason }) => (reason ? { finding, reason } : [])),
  };
}

export function reasonToDrop(job: Job, finding: Finding): string | undefined {
  const { severity } = job.config;
  if (!isAtLeast(finding.severity, severity)) return `It is below the severity \`${severity}\`.`;
  const dismissal = findDismissal(job, finding);
  if (!dismissal) return undefined;
  const { by, on, reason } = dismissal;
  return `Dismissed by ${by} on ${on}${reason ? `: ${reason}` : '.'}`;
}

/** A proven finding is dismissed per pull request, since its test may fail for other reasons. */
function findDismissal(job: Job, finding: Finding): Dismissal | undefined {
  const appliesToAllPulls = finding.evidence.kind !== 'proven';
  return listDismissals(job).find(
    ({ findingId, pull }) =>
      findingId === finding.id && (appliesToAllPulls || pull === job.subject.pullRequest?.number),
  );
}

export function listDismissals({ previous }: Job): Dismissal[] {
  if (!previous) return [];
  const { memory, state, dismissed } = previous;
  return [...entriesOfKind(memory, 'dismissal'), ...(state?.dismissed ?? []), ...dismissed];
}
