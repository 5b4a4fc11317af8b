import type { Report } from '../core/records/report.js';
import { NO_FIXES } from '../fix/fixes.js';
import { assembleReport } from './assemble.js';
import { NOT_INSPECTED } from './inspection.js';
import type { Job } from './job.js';
import { NOT_TESTED } from './testing.js';

/** Why a run that nobody asked for leaves this pull request alone. */
export function reasonToSkip({
  subject,
  config,
  isAutomatic: isUnprompted,
}: Job): string | undefined {
  if (!isUnprompted) return undefined;
  const { isDraft, isClosed, isQueued, labels = [] } = subject.pullRequest ?? {};
  const label = findSkipLabel(labels, config);
  if (label) return `The pull request has the label \`${label}\`.`;
  if (isQueued) return undefined;
  if (isClosed) return 'The pull request is closed.';
  if (!isDraft || !config['skip-drafts']) return undefined;
  return 'The pull request is a draft. Mark it ready, or comment `/codecraft review`.';
}

export function findSkipLabel(
  labels: readonly string[],
  config: Job['config'],
): string | undefined {
  const skipLabels = config['skip-labels'].map((name) => name.toLowerCase());
  return labels.find((name) => skipLabels.includes(name.toLowerCase()));
}

export function assembleSkippedReport(job: Job, reason: string): Promise<Report> {
  const change = { ...job.change, files: [], unreviewed: [] };
  return assembleReport(
    { ...job, change, skipped: [{ stage: 'checkout', reason, incomplete: false }] },
    {
      inspection: NOT_INSPECTED,
      testing: NOT_TESTED,
      proving: { findings: [], dropped: [], skipped: [], tests: [] },
      fixing: NO_FIXES,
    },
  );
}
