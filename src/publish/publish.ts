import { explain, usageError } from '../core/errors.js';
import type { Logger } from '../core/log.js';
import type { PullRequest } from '../core/pull-request.js';
import type { Report } from '../core/report.js';
import type { GitHub } from '../github/client.js';
import { hasProblem } from '../github/errors.js';
import { postChecks } from './check.js';
import { withFailure, withOmission } from './omissions.js';
import { type PushSettings, pushVerified } from './push.js';
import { postReview } from './review.js';
import { postSummary } from './summary.js';

export interface PublishOptions extends PushSettings {
  readonly github: GitHub;
  readonly log: Logger;
  /** The workflow run, for the summary and the check to link to. */
  readonly runUrl?: string;
}

const NEEDS = {
  review: '`pull-requests: write`',
  summary: '`pull-requests: write`',
  check: "`checks: write`, which only an App's token such as the job's can have",
};

/**
 * Delivers a pull request's report, and returns it with what became of each fix. A step that
 * fails is recorded in the report, and the others still run.
 */
export async function publishReport(report: Report, options: PublishOptions): Promise<Report> {
  const pull = pullRequestOf(report);
  const destination = { github: options.github, pull, runUrl: options.runUrl };

  async function attempt(current: Report, part: keyof typeof NEEDS, post: () => Promise<unknown>) {
    try {
      await post();
      return current;
    } catch (error) {
      const reason = options.redactor.redact(explain(error));
      options.log.debug(reason);
      const lead = `The ${part} was not posted.`;
      if (!hasProblem(error, 'forbidden')) return withFailure(current, `${lead} ${reason}`);
      const fork = pull.isFork ? " On a fork's pull request the job's token is read-only." : '';
      return withOmission(current, `${lead} It needs ${NEEDS[part]}.${fork}`);
    }
  }

  const { report: pushed, tip } = await pushVerified(report, pull, options);
  // The new commit goes first: its check is the one that the pull request now shows.
  const commits = tip ? [tip, pull.headSha] : [pull.headSha];

  let commented = new Set<string>();
  const reviewed = await attempt(pushed, 'review', async () => {
    commented = await postReview(pushed, destination);
  });
  // The summary goes last, so that it can name whatever else could not be posted.
  const checked = await attempt(reviewed, 'check', () =>
    postChecks(reviewed, commits, destination),
  );
  const final = await attempt(checked, 'summary', () =>
    postSummary(checked, commented, destination),
  );

  const isCheckStale = checked === reviewed && final.status !== checked.status;
  const delivered = isCheckStale
    ? await attempt(final, 'check', () => postChecks(final, commits, destination))
    : final;
  return { ...delivered, published: { review: reviewed === pushed, commit: tip } };
}

export function pullRequestOf({ subject }: Report): PullRequest {
  if (subject.pullRequest) return subject.pullRequest;
  throw usageError({
    code: 'nowhere-to-publish',
    message: "Only a pull request's report can be published.",
    remedy: 'Name a pull request by its URL, or leave out `--publish`.',
  });
}
