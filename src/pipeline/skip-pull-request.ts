import { resolveConfig } from '../config/resolve.js';
import type { Report, Skipped } from '../core/records/report.js';
import type { Job } from './job.js';
import { assembleReport } from './report/assemble-report.js';
import type { JobOptions } from './setup/job-options.js';
import { openSubject } from './setup/open-subject.js';
import { readPolicy } from './setup/repository-policy.js';
import type { RunContext } from './setup/run-context.js';

/** Says why an automatic run skips this pull request. A requested run never skips it. */
export function reasonToSkip({ subject, config, isAutomatic }: Job): string | undefined {
  if (!isAutomatic) return undefined;
  const { isDraft, isClosed, isQueued, labels = [] } = subject.pullRequest ?? {};
  const label = findSkipLabel(labels, config);
  if (label) return `The pull request has the label \`${label}\`.`;
  if (isQueued) return undefined;
  if (isClosed) return 'The pull request is closed.';
  if (!isDraft || !config['skip-drafts']) return undefined;
  return 'The pull request is a draft. Mark it ready, or comment `/codecraft review`.';
}

export function assembleSkippedReport(job: Job, reason: string): Promise<Report> {
  const change = { ...job.change, files: [], unreviewed: [] };
  const skipped: Skipped[] = [{ stage: 'checkout', reason, incomplete: false }];
  return assembleReport({ ...job, change, skipped }, {});
}

/** Checks labels against `skip-labels`, which takes a checkout to read the base's settings. */
export async function includesSkipLabel(
  labels: readonly string[],
  options: JobOptions,
  context: RunContext,
): Promise<boolean> {
  if (labels.length === 0) return false;
  const opened = await openSubject('review', options, context);
  try {
    const file = await readPolicy(opened.change, options.configInBase);
    return findSkipLabel(labels, resolveConfig(file, options.settings ?? {})) !== undefined;
  } finally {
    await opened.dispose();
  }
}

function findSkipLabel(labels: readonly string[], config: Job['config']): string | undefined {
  const skipLabels = config['skip-labels'].map((name) => name.toLowerCase());
  return labels.find((name) => skipLabels.includes(name.toLowerCase()));
}
