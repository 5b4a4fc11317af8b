import type { Logger } from '../core/ports/log.js';
import type { PullRequest } from '../core/records/pull-request.js';
import type { Command, Report } from '../core/records/report.js';
import { runReview } from './run-review.js';
import type { JobOptions } from './setup/job-options.js';
import { mergeStoredReports } from './shards/merge-reports.js';

/** The only event that gives a fork's pull request neither secrets nor a token that can write. */
const EVENT_WITHOUT_SECRETS = 'pull_request';

interface CiReviewOptions extends JobOptions {
  readonly pullRequest: PullRequest;
  /** The GitHub event that started the job. */
  readonly eventName: string;
  /** Shard reports to merge instead of running a review. */
  readonly reports: readonly string[];
}

/** Reviews a pull request in CI, and never runs a fork's code in a job that holds secrets. */
export function reviewWithForkPolicy(
  command: Command,
  { eventName, reports, ...options }: CiReviewOptions,
  log: Logger,
): Promise<Report> {
  const mayRunCode = !options.pullRequest.isFork || eventName === EVENT_WITHOUT_SECRETS;
  if (!mayRunCode && command !== 'review') {
    log.warn("This event holds secrets, so the fork's code is read and not run.");
  }
  if (reports.length > 0) return mergeStoredReports(reports, { ...options, mayRunCode });
  return runReview(mayRunCode ? command : 'review', options);
}
