import { explain, usageError } from '../core/errors.js';
import type { PullRequest } from '../core/records/pull-request.js';
import type { Report } from '../core/records/report.js';
import { isPassedOver } from '../core/records/verdict.js';
import { newerCommitOf } from '../git/pull-request.js';
import { hasProblem } from '../github/errors.js';
import { postChecks } from './check.js';
import { withFailure, withOmission } from './omissions.js';
import type { Destination } from './posting.js';
import { type PushSettings, pushVerified } from './push.js';
import { type Opening, postReview } from './review.js';
import { findSummary, postSummary } from './summary.js';
import { settleThreads } from './threads.js';

export interface PublishOptions extends PushSettings {
  /** The workflow run, for the summary and the check to link to. */
  readonly runUrl?: string;
}

const PARTS = {
  review: { lead: 'The review was not posted.', needs: '`pull-requests: write`' },
  threads: { lead: 'Fixed threads were not resolved.', needs: '`pull-requests: write`' },
  summary: { lead: 'The summary was not posted.', needs: '`pull-requests: write`' },
  check: {
    lead: 'The check was not posted.',
    needs: "`checks: write`, which only an App's token such as the job's can have",
  },
};

const OUTDATED = 'A later commit has been reviewed, so its comments were left as they are.';

/**
 * Delivers a pull request's report, and returns it with what became of each fix. A step that
 * fails is recorded in the report, and the others still run.
 */
export async function publishReport(report: Report, options: PublishOptions): Promise<Report> {
  const pull = pullRequestOf(report);
  const destination = { github: options.github, pull, runUrl: options.runUrl };
  const check = (current: Report, commits: readonly string[]): Promise<Report> =>
    attempt(current, 'check', options, () => postChecks(current, commits, destination));

  if (pull.isQueued || isPassedOver(report)) {
    return { ...(await check(report, [pull.headSha])), published: { review: false } };
  }

  const { report: pushed, tip } = await pushVerified(report, pull, options);
  // An error is ignored here, because `postSummary` searches again and reports it.
  const earlier = await findSummary(destination).catch(() => undefined);
  const newer = tip ?? (await newerCommitOf(pull, options.remote, options.env));
  if (newer && earlier?.state?.commit === newer) {
    const checked = await check(withOmission(pushed, OUTDATED), [pull.headSha]);
    return { ...checked, published: { review: true, commit: tip } };
  }

  // A finding that is gone from this commit may be back in a newer one, so its thread stays open.
  const maySettle = newer === tip && report.progress?.knowsPast !== false;
  const settled = maySettle ? earlier && (earlier.state?.settled ?? []) : undefined;
  const { report: commented, ...threads } = await comment(pushed, settled, destination, options);
  // The pushed commit gets its check first, because the pull request now shows that one.
  const commits = tip ? [tip, pull.headSha] : [pull.headSha];
  const checked = await check(commented, commits);
  // The summary goes last, so that it can name whatever else could not be posted.
  const final = await attempt(checked, 'summary', options, () =>
    postSummary(checked, threads, earlier, destination),
  );

  const isCheckStale = checked === commented && final.status !== checked.status;
  const delivered = isCheckStale ? await check(final, commits) : final;
  return { ...delivered, published: { review: threads.isPosted, commit: tip } };
}

/** Posts the inline comments, then resolves and reopens threads unless `settled` is absent. */
async function comment(
  report: Report,
  settled: readonly string[] | undefined,
  destination: Destination,
  options: PublishOptions,
) {
  let openings: Opening[] = [];
  const posted = await attempt(report, 'review', options, async () => {
    openings = await postReview(report, destination);
  });
  let settledNow = settled;
  const resolved = await attempt(posted, 'threads', options, async () => {
    settledNow &&= await settleThreads(posted, openings, settledNow, destination);
  });
  const commented = new Set(openings.map(({ marker }) => marker.id));
  return { report: resolved, commented, settled: settledNow, isPosted: posted === report };
}

/** Returns the same report object on success, and otherwise a copy that records the problem. */
async function attempt(
  report: Report,
  part: keyof typeof PARTS,
  { redactor, log }: PublishOptions,
  post: () => Promise<unknown>,
): Promise<Report> {
  try {
    await post();
    return report;
  } catch (error) {
    const reason = redactor.redact(explain(error));
    log.debug(reason);
    const { lead, needs } = PARTS[part];
    if (!hasProblem(error, 'forbidden')) return withFailure(report, `${lead} ${reason}`);
    const { isFork } = pullRequestOf(report);
    const fork = isFork ? " On a fork's pull request the job's token is read-only." : '';
    return withOmission(report, `${lead} It needs ${needs}.${fork}`);
  }
}

export function pullRequestOf({ subject }: Report): PullRequest {
  if (subject.pullRequest) return subject.pullRequest;
  throw usageError({
    code: 'nowhere-to-publish',
    message: "Only a pull request's report can be published.",
    remedy: 'Name a pull request by its URL, or do not publish.',
  });
}
