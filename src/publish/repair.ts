import { explain, usageError } from '../core/errors.js';
import type { IssueAddress } from '../core/issue.js';
import type { Logger } from '../core/log.js';
import type { Report } from '../core/report.js';
import { untilConfirmed } from '../github/calls.js';
import type { GitHub } from '../github/client.js';
import { hasProblem } from '../github/errors.js';
import { renderBreakdown, renderIssueComment } from '../report/markdown/repair.js';
import { withMarker } from '../store/marker.js';
import { branchFor, type DraftOptions, deliverDraft } from './draft.js';
import { withFailure } from './omissions.js';
import { ownComments } from './posting.js';

/** Delivers a repair: its draft pull request if it has earned one, and the one comment on the issue. */
export async function publishRepair(report: Report, options: DraftOptions): Promise<Report> {
  const issue = issueOf(report);
  const delivered = await deliverDraft(report, issue, options);
  try {
    const isDrafted = delivered.repair?.pullRequest?.number !== undefined;
    const earlierDraft = isDrafted ? undefined : await draftOf(issue, options.github);
    const text = renderIssueComment(delivered, { ...options, earlierDraft });
    await postOutcome(text, issue, options.github);
    return { ...delivered, published: { ...delivered.published, review: true } };
  } catch (error) {
    options.remote.signal?.throwIfAborted();
    const why = hasProblem(error, 'forbidden')
      ? 'It needs `issues: write`.'
      : options.redactor.redact(explain(error));
    const failed = withFailure(delivered, `The comment on the issue was not posted. ${why}`);
    return { ...failed, published: { ...delivered.published, review: false } };
  }
}

/** For a repair that ended with no report. It does not throw: the breakdown is the error to show. */
export async function postBreakdown(
  reason: string,
  issue: IssueAddress,
  {
    github,
    runUrl,
    log,
  }: { readonly github: GitHub; readonly runUrl?: string; readonly log: Logger },
): Promise<void> {
  const text = renderBreakdown(reason, { runUrl, earlierDraft: await draftOf(issue, github) });
  await postOutcome(text, issue, github).catch((error) => log.warn(explain(error)));
}

/** The comment is replaced, and must not lose the way to a draft that is still open. */
function draftOf(issue: IssueAddress, github: GitHub): Promise<number | undefined> {
  return github.findPullRequest(issue, branchFor(issue)).catch(() => undefined);
}

/** An issue has one comment of ours, which says how the last repair went. */
function postOutcome(text: string, issue: IssueAddress, github: GitHub): Promise<void> {
  const body = withMarker({ kind: 'repair' }, text);
  return untilConfirmed(async () => {
    const [earlier] = await ownComments(github, 'repair', await github.listComments(issue));
    if (!earlier) await github.createComment(issue, body);
    else if (earlier.body !== body) await github.updateComment(issue, earlier.id, body);
  });
}

export function issueOf({ subject }: Report): IssueAddress {
  if (subject.issue?.address && subject.branch) return subject.issue.address;
  throw usageError({
    code: 'nowhere-to-publish',
    message: 'A repair of a local work tree cannot be published.',
    remedy: "Name the issue by its URL, and give no repository's path.",
  });
}
