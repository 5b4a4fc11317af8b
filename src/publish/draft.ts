import { explain } from '../core/errors.js';
import type { IssueAddress } from '../core/issue.js';
import { repositoryUrl } from '../core/pull-request.js';
import type { DraftPullRequest } from '../core/repair.js';
import { type Report, VERIFIED_COMMITS } from '../core/report.js';
import { replaceBranch } from '../git/own-branch.js';
import type { PushOutcome } from '../git/push.js';
import { untilConfirmed } from '../github/calls.js';
import type { GitHub } from '../github/client.js';
import { hasProblem } from '../github/errors.js';
import type { PullRequestText } from '../github/issues.js';
import { renderDraft } from '../report/markdown/repair.js';
import { withDeliveries } from './deliveries.js';
import { withFailure, withOmission } from './omissions.js';
import type { PublishOptions } from './publish.js';
import { CI_WAITS, withRefusal } from './push.js';

const MAY_NOT_OPEN =
  'GitHub did not let the token open the pull request. It needs `pull-requests: write` and, for a ' +
  'job, "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';

export interface DraftOptions extends PublishOptions {
  /** Acts as `push-token`, so that CI starts on the new pull request. */
  readonly author: GitHub;
}

export function branchFor({ number }: IssueAddress): string {
  return `codecraft/issue-${number}`;
}

/** Pushes a verified patch to the issue's own branch, and opens or updates its draft. */
export async function deliverDraft(
  report: Report,
  issue: IssueAddress,
  options: DraftOptions,
): Promise<Report> {
  const [commit] = report[VERIFIED_COMMITS] ?? [];
  const { base: baseCommit, branch: baseBranch } = report.subject;
  if (!commit || !baseCommit || !baseBranch) return report;
  if (report.policy.fix !== 'push') {
    return withOmission(report, 'Nothing was pushed. The `fix` setting is `suggest`.');
  }

  const { remote, env, usesPushToken } = options;
  const branch = branchFor(issue);
  const base = { commit: baseCommit, branch: baseBranch };
  const outcome = await replaceBranch({ remote, env, branch, base, commit }).catch(
    (error): PushOutcome => ({ kind: 'refused', reason: explain(error), forbidden: false }),
  );
  remote.signal?.throwIfAborted();
  if (outcome.kind === 'refused') return withRefusal(report, outcome, options);
  if (outcome.kind === 'superseded') {
    const reason = `Someone else has pushed to \`${branch}\`, so it and its pull request were left alone. Delete the branch to start afresh.`;
    return withDeliveries(report, () => ({ status: 'superseded', reason }));
  }

  const [sha] = outcome.shas;
  const delivery = {
    status: 'pushed',
    commit: sha,
    ...(!usesPushToken && { reason: CI_WAITS }),
  } as const;
  const pushed = { ...withDeliveries(report, () => delivery), [VERIFIED_COMMITS]: [] };
  const text = { title: commit.message.split('\n', 1).join(), body: renderDraft(pushed, options) };
  const proposed = await propose(pushed, { issue, baseBranch, text }, options);
  return { ...proposed, published: { review: false, commit: sha } };
}

interface Proposal {
  readonly issue: IssueAddress;
  readonly baseBranch: string;
  readonly text: PullRequestText;
}

async function propose(report: Report, proposal: Proposal, options: DraftOptions): Promise<Report> {
  const { issue, baseBranch } = proposal;
  const branch = branchFor(issue);
  const withDraft = (pullRequest: DraftPullRequest): Report => ({
    ...report,
    repair: report.repair && { ...report.repair, pullRequest },
  });

  try {
    const { status, number } = await openOrUpdate(proposal, options.author);
    return withDraft({ status, branch, number, url: `${repositoryUrl(issue)}/pull/${number}` });
  } catch (error) {
    options.remote.signal?.throwIfAborted();
    const range = `${encodeURIComponent(baseBranch).replaceAll('%2F', '/')}...${branch}`;
    const url = `${repositoryUrl(issue)}/compare/${range}?expand=1`;
    const linked = withDraft({ status: 'branch-only', branch, url });
    const reason = options.redactor.redact(explain(error));
    const isForbidden = hasProblem(error, 'forbidden') || /not permitted/i.test(reason);
    return isForbidden ? withOmission(linked, MAY_NOT_OPEN) : withFailure(linked, reason);
  }
}

function openOrUpdate({ issue, baseBranch, text }: Proposal, github: GitHub) {
  const head = branchFor(issue);
  let wasAbsent = false;
  return untilConfirmed(async () => {
    const number = await github.findPullRequest(issue, head);
    if (number === undefined) {
      wasAbsent = true;
      const draft = { ...text, head, base: baseBranch };
      return { status: 'opened', number: await github.createDraft(issue, draft) } as const;
    }
    if (wasAbsent) return { status: 'opened', number } as const;
    await github.updatePullRequest({ ...issue, number }, { ...text, base: baseBranch });
    return { status: 'updated', number } as const;
  });
}
