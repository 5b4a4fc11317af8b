import { resolve } from 'node:path';
import { usageError } from '../core/errors.js';
import type { Report } from '../core/records/report.js';
import { mergeReports } from '../pipeline/merging.js';
import { asOneRun } from '../pipeline/shard-set.js';
import type { MergeOptions } from './options.js';
import { type EntryOptions, runWorkflow } from './run.js';
import { readReports } from './stored-reports.js';

export interface MergeEntryOptions
  extends MergeOptions,
    Pick<EntryOptions, 'isUnattended' | 'configInBase'> {
  /** False for a fork in a job that holds secrets. Every fix is then only suggested. */
  readonly mayRunCode?: boolean;
}

/** Merges stored reports into one that can be published. It calls no model, and posts nothing. */
export async function mergeStored(
  sources: readonly (string | Report)[],
  { mayRunCode = true, ...options }: MergeEntryOptions,
): Promise<Report> {
  const stored = asOneRun(await readReports(sources, resolve('.')));
  const { command, subject } = stored[0].report;
  if (command !== 'review' && command !== 'test' && command !== 'fix' && command !== 'analyze') {
    throw usageError({
      code: 'bad-report',
      message: `A report of \`${command}\` cannot be published later, since its verification is not stored.`,
      remedy: 'Give --publish to `codecraft repair` or `codecraft build` itself.',
    });
  }
  // A report may name its pull request, but not the server, the branch or the commits.
  const { owner = '', repo = '', number = 0 } = subject.pullRequest ?? {};
  const named =
    subject.pullRequest && options.base === undefined ? { owner, repo, number } : undefined;

  const settings = { ...options.settings, model: 'none', compare: 'off' } as const;
  return runWorkflow(
    command,
    { ...options, settings, pullRequest: options.pullRequest ?? named, invokedAs: 'publish' },
    (job) => mergeReports(job, stored, { mayRunCode }),
  );
}
