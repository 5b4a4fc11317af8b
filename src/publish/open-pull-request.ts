import { explain } from '../core/errors.js';
import type { RepositoryAddress } from '../core/records/pull-request.js';
import { retryUntilConfirmed } from '../github/api.js';
import type { GitHub } from '../github/client.js';
import { hasProblem } from '../github/errors.js';
import type { PullRequestFields } from '../github/issues.js';

export const NO_DRAFTS =
  'This repository cannot have draft pull requests, so an ordinary one was opened. Review it as you would a draft.';

export interface PullRequestToOpen {
  readonly repository: RepositoryAddress;
  readonly branch: string;
  readonly fields: PullRequestFields;
}

interface OpenedPullRequest {
  readonly status: 'opened' | 'updated';
  readonly number: number;
  readonly isDraft: boolean;
  /** GitHub refused to open a draft in this run. */
  readonly lacksDrafts: boolean;
}

/** Updates the branch's pull request, or opens one: a draft, if the repository can have drafts. */
export async function openOrUpdatePullRequest(
  request: PullRequestToOpen,
  github: GitHub,
): Promise<OpenedPullRequest> {
  try {
    return { ...(await openOrUpdate(request, true, github)), lacksDrafts: false };
  } catch (error) {
    // No call tells whether a repository's plan has drafts, and the refusal has no code of its own.
    if (!hasProblem(error, 'rejected') || !/draft pull/i.test(explain(error))) throw error;
    const fields = { ...request.fields, body: `${NO_DRAFTS}\n\n${request.fields.body}` };
    return { ...(await openOrUpdate({ ...request, fields }, false, github)), lacksDrafts: true };
  }
}

function openOrUpdate(
  { repository, branch: head, fields }: PullRequestToOpen,
  draft: boolean,
  github: GitHub,
) {
  let status: OpenedPullRequest['status'] = 'updated';
  return retryUntilConfirmed(async () => {
    let pull = await github.findPullRequest(repository, head);
    if (!pull) {
      status = 'opened';
      pull = await github.createPullRequest(repository, { ...fields, head, draft });
    } else if (status === 'updated') {
      await github.updatePullRequest({ ...repository, number: pull.number }, fields);
    }
    return { status, number: pull.number, isDraft: pull.draft ?? draft };
  });
}
