import { resolve } from 'node:path';
import { usageError } from '../../core/errors.js';
import type { Report } from '../../core/records/report.js';
import { runOnChange } from '../run-review.js';
import type { JobOptions } from '../setup/job-options.js';
import { mergeReports } from './merge-reports.js';
import { readReports } from './read-reports.js';
import { validateShardReports } from './validate-reports.js';

interface MergeJobOptions extends JobOptions {
  /** False for a fork in a job that holds secrets. Every fix is then only suggested. */
  readonly mayRunCode?: boolean;
}

/** Merges stored reports into one that can be published. It calls no model, and posts nothing. */
export async function mergeStoredReports(
  sources: readonly (string | Report)[],
  { mayRunCode = true, ...options }: MergeJobOptions,
): Promise<Report> {
  const stored = validateShardReports(await readReports(sources, resolve('.')));
  const { command, subject } = stored[0].report;
  if (command !== 'review' && command !== 'test' && command !== 'fix' && command !== 'analyze') {
    throw usageError({
      code: 'bad-report',
      message: `A report of \`${command}\` cannot be published later, since its verification is not stored.`,
      remedy: 'Give --publish to `codecraft repair` or `codecraft build` itself.',
    });
  }
  // A report is trusted for its pull request's name, but not for the server, branch or commits.
  const { owner = '', repo = '', number = 0 } = subject.pullRequest ?? {};
  const named =
    subject.pullRequest && options.base === undefined ? { owner, repo, number } : undefined;

  const settings = { ...options.settings, model: 'none', compare: 'off' } as const;
  return runOnChange(
    command,
    { ...options, settings, pullRequest: options.pullRequest ?? named, invokedAs: 'publish' },
    (job) => mergeReports(job, stored, { mayRunCode }),
  );
}
