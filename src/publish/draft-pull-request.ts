import { digestOf } from '../core/digest.js';
import { explain, usageError } from '../core/errors.js';
import { type IssueAddress, textOfIssue } from '../core/records/issue.js';
import { type RepositoryAddress, repositoryUrl } from '../core/records/pull-request.js';
import type { DraftPullRequest } from '../core/records/repair.js';
import { type Report, VERIFIED_COMMITS } from '../core/records/report.js';
import { replaceBranch } from '../git/remote/replace-branch.js';
import { hasProblem } from '../github/errors.js';
import { renderFeatureDraft } from '../report/markdown/build.js';
import { renderRepairDraft } from '../report/markdown/repair.js';
import { NO_DRAFTS, openOrUpdatePullRequest, type PullRequestToOpen } from './open-pull-request.js';
import type { PublishContext } from './publish-context.js';
import { pushedDelivery, withPushRefusal } from './push-fixes.js';
import { withDeliveries, withPublishFailure, withPublishNote } from './record-outcome.js';
import { pushSignedIfRequired } from './signed-push.js';

const PULL_REQUEST_FORBIDDEN =
  'GitHub did not let the token open the pull request. It needs `pull-requests: write` and, for a ' +
  'job, "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';

export function issueBranch({ number }: IssueAddress): string {
  return `codecraft/issue-${number}`;
}

export function repositoryOf({ subject }: Report): RepositoryAddress {
  const repository = subject.issue?.address ?? subject.repository;
  if (repository && subject.branch) return repository;
  throw usageError({
    code: 'nowhere-to-publish',
    message: 'A repair or a build of a local folder cannot be published.',
    remedy:
      "Name the issue or the repository on GitHub, and leave out the local repository's path.",
  });
}

/** The same issue or prompt always leads to the same branch, so a second run updates the first. */
function draftBranch({ subject: { issue } }: Report): string {
  if (issue?.address) return issueBranch(issue.address);
  return `codecraft/build-${digestOf(issue ? textOfIssue(issue) : '', 8)}`;
}

/** Pushes a verified patch to its own branch, and opens or updates a draft pull request. */
export async function publishDraft(report: Report, options: PublishContext): Promise<Report> {
  const [commit] = report[VERIFIED_COMMITS] ?? [];
  const { base: baseCommit, branch: baseBranch } = report.subject;
  if (!commit || !baseCommit || !baseBranch) return report;
  if (report.policy.fix !== 'push') {
    return withPublishNote(report, 'Nothing was pushed. The `fix` setting is `suggest`.');
  }

  const { remote, env } = options;
  const branch = draftBranch(report);
  const base = { commit: baseCommit, branch: baseBranch };
  const repository = repositoryOf(report);
  const branches = { base: baseBranch, head: branch };
  const outcome = await pushSignedIfRequired(repository, branches, options, (signer) =>
    replaceBranch({ remote, env, branch, base, commit, signer }),
  );
  remote.signal?.throwIfAborted();
  if (outcome.kind === 'superseded') {
    const reason = `Someone else has pushed to \`${branch}\`, so it and its pull request were left alone. Delete the branch to start afresh.`;
    return withDeliveries(report, () => ({ status: 'superseded', reason }));
  }
  if (outcome.kind !== 'pushed') return withPushRefusal(report, outcome, options);

  const [sha] = outcome.shas;
  const delivery = pushedDelivery(sha, options);
  const pushed = { ...withDeliveries(report, () => delivery), [VERIFIED_COMMITS]: [] };
  const body = pushed.build
    ? renderFeatureDraft(pushed, pushed.build, options)
    : renderRepairDraft(pushed, options);
  const fields = { title: commit.message.split('\n', 1).join(), body, base: baseBranch };
  const proposed = await openDraft(pushed, { repository, branch, fields }, options);
  return { ...proposed, published: { review: false, commit: sha } };
}

async function openDraft(
  report: Report,
  request: PullRequestToOpen,
  options: PublishContext,
): Promise<Report> {
  const { repository, branch, fields } = request;
  const withDraft = (pullRequest: DraftPullRequest): Report => ({
    ...report,
    repair: report.repair && { ...report.repair, pullRequest },
    build: report.build && { ...report.build, pullRequest },
  });

  try {
    // With `push-token`, CI starts on the new pull request.
    const github = options.pushClient ?? options.github;
    const { lacksDrafts, ...pull } = await openOrUpdatePullRequest(request, github);
    const url = `${repositoryUrl(repository)}/pull/${pull.number}`;
    const linked = withDraft({ ...pull, branch, url });
    return lacksDrafts ? withPublishNote(linked, NO_DRAFTS) : linked;
  } catch (error) {
    options.remote.signal?.throwIfAborted();
    const range = `${encodeURIComponent(fields.base).replaceAll('%2F', '/')}...${branch}`;
    const url = `${repositoryUrl(repository)}/compare/${range}?expand=1`;
    const linked = withDraft({ status: 'branch-only', branch, url });
    const reason = options.redactor.redact(explain(error));
    const isForbidden = hasProblem(error, 'forbidden') || /not permitted/i.test(reason);
    return isForbidden
      ? withPublishNote(linked, PULL_REQUEST_FORBIDDEN)
      : withPublishFailure(linked, reason);
  }
}
