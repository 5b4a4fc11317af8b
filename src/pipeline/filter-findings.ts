import { type Finding, isAtLeast } from '../core/records/finding.js';
import type { Job } from './job.js';
import { describeDismissal, findDismissal } from './past/decisions.js';

export interface FilteredFindings {
  readonly findings: readonly Finding[];
  readonly dropped: readonly { readonly finding: Finding; readonly reason: string }[];
}

/** Takes out the findings that the maintainers do not want to hear of. */
export function filterFindings(job: Job, findings: readonly Finding[]): FilteredFindings {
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
  return dismissal && describeDismissal(dismissal);
}
