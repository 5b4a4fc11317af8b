import { explain, usageError } from '../core/errors.js';
import type { PullRequest } from '../core/records/pull-request.js';
import type { Report } from '../core/records/report.js';
import { isSkippedOnPurpose } from '../core/records/verdict.js';
import { findNewerCommit } from '../git/open/pull-request.js';
import { hasProblem } from '../github/errors.js';
import type { FindingComment } from './finding-comment.js';
import type { PostTarget } from './own-comments.js';
import { postChecks } from './post-checks.js';
import { postReview } from './post-review.js';
import { findSummary, postSummary } from './post-summary.js';
import type { PublishContext } from './publish-context.js';
import { pushFixes } from './push-fixes.js';
import { withPublishFailure, withPublishNote } from './record-outcome.js';
import { updateThreads } from './update-threads.js';

const STEPS = {
  review: { failure: 'The review was not posted.', needs: '`pull-requests: write`' },
  threads: { failure: 'Fixed threads were not resolved.', needs: '`pull-requests: write`' },
  summary: { failure: 'The summary was not posted.', needs: '`pull-requests: write`' },
  check: {
    failure: 'The check was not posted.',
    needs: "`checks: write`, which only a GitHub App's token, such as the job's, can have",
  },
};

const OUTDATED = 'A later commit has already been reviewed, so no comment was posted or changed.';

/**
 * Delivers a pull request's report, and returns it with what became of each fix. A step that
 * fails is recorded in the report, and the others still run.
 */
export async function publishReport(report: Report, options: PublishContext): Promise<Report> {
  const pull = pullRequestOf(report);
  const target = { ...options, pull };
  const check = (current: Report, commits: readonly string[]): Promise<Report> =>
    runStep(current, 'check', target, () => postChecks(current, commits, target));

  if (pull.isQueued || isSkippedOnPurpose(report)) {
    return { ...(await check(report, [pull.headSha])), published: { review: false } };
  }

  const { report: pushed, tip } = await pushFixes(report, pull, options);
  // An error is ignored here, because `postSummary` searches again and reports it.
  const earlier = await findSummary(target).catch(() => undefined);
  const newer = tip ?? (await findNewerCommit(pull, options.remote, options.env));
  if (newer && earlier?.state?.commit === newer) {
    const checked = await check(withPublishNote(pushed, OUTDATED), [pull.headSha]);
    return { ...checked, published: { review: true, commit: tip } };
  }

  // A finding that is gone from this commit may be back in a newer one, so its thread stays open.
  const mayUpdateThreads = newer === tip && report.progress?.knowsPast !== false;
  const settled = mayUpdateThreads ? earlier && (earlier.state?.settled ?? []) : undefined;
  const { report: commented, ...threads } = await postComments(pushed, settled, target);
  // The pushed commit gets its check first, because the pull request now shows that one.
  const commits = tip ? [tip, pull.headSha] : [pull.headSha];
  const checked = await check(commented, commits);
  // The summary goes last, so that it can name whatever else could not be posted.
  const final = await runStep(checked, 'summary', target, () =>
    postSummary(checked, threads, earlier, target),
  );

  const isCheckStale = checked === commented && final.status !== checked.status;
  const delivered = isCheckStale ? await check(final, commits) : final;
  return { ...delivered, published: { review: threads.isPosted, commit: tip } };
}

/** Posts the inline comments, then resolves and reopens threads unless `settled` is absent. */
async function postComments(
  report: Report,
  settled: readonly string[] | undefined,
  target: PostTarget & PublishContext,
) {
  let comments: FindingComment[] = [];
  const posted = await runStep(report, 'review', target, async () => {
    comments = await postReview(report, target);
  });
  let settledNow = settled;
  const resolved = await runStep(posted, 'threads', target, async () => {
    settledNow &&= await updateThreads(posted, comments, settledNow, target);
  });
  const commented = new Set(comments.map(({ marker }) => marker.id));
  return { report: resolved, commented, settled: settledNow, isPosted: posted === report };
}

/** Returns the same report object on success, and otherwise a copy that records the problem. */
async function runStep(
  report: Report,
  step: keyof typeof STEPS,
  { pull, redactor, log }: PostTarget & PublishContext,
  post: () => Promise<unknown>,
): Promise<Report> {
  try {
    await post();
    return report;
  } catch (error) {
    const reason = redactor.redact(explain(error));
    log.debug(reason);
    const { failure, needs } = STEPS[step];
    if (!hasProblem(error, 'forbidden')) return withPublishFailure(report, `${failure} ${reason}`);
    const fork = pull.isFork ? " On a fork's pull request the job's token is read-only." : '';
    return withPublishNote(report, `${failure} It needs ${needs}.${fork}`);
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
