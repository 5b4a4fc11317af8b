import { explain } from '../core/errors.js';
import type { IssueAddress } from '../core/records/issue.js';
import type { Report } from '../core/records/report.js';
import { retryUntilConfirmed } from '../github/api.js';
import type { GitHub } from '../github/client.js';
import { hasProblem } from '../github/errors.js';
import { renderBuild } from '../report/markdown/build.js';
import { renderCrashComment, renderIssueComment } from '../report/markdown/repair.js';
import { withMarker } from '../store/comment-marker.js';
import { issueBranch, publishDraft } from './draft-pull-request.js';
import { findOwnComments } from './own-comments.js';
import type { PublishContext } from './publish-context.js';
import { withPublishFailure } from './record-outcome.js';

/** Opens a draft pull request if the patch was verified, and posts the result on the issue. */
export async function publishRepairOrBuild(
  report: Report,
  options: PublishContext,
): Promise<Report> {
  const issue = report.subject.issue?.address;
  const delivered = await publishDraft(report, options);
  if (!issue) return delivered;
  const { repair, build } = delivered;
  try {
    const isDrafted = (repair ?? build)?.pullRequest?.number !== undefined;
    const earlierDraft = isDrafted ? undefined : await findOpenDraft(issue, options.github);
    const context = { ...options, earlierDraft };
    const text = build
      ? renderBuild(delivered, build, context)
      : renderIssueComment(delivered, context);
    await postIssueComment(text, issue, options.github);
    return { ...delivered, published: { ...delivered.published, review: true } };
  } catch (error) {
    options.remote.signal?.throwIfAborted();
    const why = hasProblem(error, 'forbidden')
      ? 'It needs `issues: write`.'
      : options.redactor.redact(explain(error));
    const failed = withPublishFailure(delivered, `The comment on the issue was not posted. ${why}`);
    return { ...failed, published: { ...delivered.published, review: false } };
  }
}

/** Tells the issue that the run crashed. It never throws, which would hide the crash's error. */
export async function postCrashComment(
  reason: string,
  issue: IssueAddress,
  { github, runUrl, log }: Pick<PublishContext, 'github' | 'runUrl' | 'log'>,
): Promise<void> {
  const earlierDraft = await findOpenDraft(issue, github);
  const text = renderCrashComment(reason, { runUrl, earlierDraft });
  await postIssueComment(text, issue, github).catch((error) => log.warn(explain(error)));
}

/** The issue's comment is replaced on each run, so it must link again to a draft still open. */
async function findOpenDraft(issue: IssueAddress, github: GitHub): Promise<number | undefined> {
  return (await github.findPullRequest(issue, issueBranch(issue)).catch(() => undefined))?.number;
}

/** An issue has one comment of ours, which each run overwrites with its result. */
function postIssueComment(text: string, issue: IssueAddress, github: GitHub): Promise<void> {
  const body = withMarker({ kind: 'repair' }, text);
  return retryUntilConfirmed(async () => {
    const [earlier] = await findOwnComments(github, 'repair', await github.listComments(issue));
    if (!earlier) await github.createComment(issue, body);
    else if (earlier.body !== body) await github.updateComment(issue, earlier.id, body);
  });
}
