import type { PullRequest, PullRequestAddress } from '../core/records/pull-request.js';
import { type AccountCalls, accountCalls } from './accounts.js';
import { openCalls } from './calls.js';
import { type CheckCalls, checkCalls } from './checks.js';
import { type CommentCalls, commentCalls } from './comments.js';
import { type CommitCalls, commitCalls } from './commits.js';
import { type IssueCalls, issueCalls } from './issues.js';
import { pullRequestFrom } from './payload.js';
import { type SignatureRuleCalls, signatureRuleCalls } from './signature-rules.js';
import { type ThreadCalls, threadCalls } from './threads.js';
import type { Connection } from './transport.js';

/** Every method fails with a `CodeCraftError`. */
export interface GitHub
  extends AccountCalls,
    CommentCalls,
    ThreadCalls,
    CheckCalls,
    IssueCalls,
    CommitCalls,
    SignatureRuleCalls {
  getPullRequest(address: PullRequestAddress): Promise<PullRequest>;
}

export function connectGitHub(connection: Connection): GitHub {
  const calls = openCalls(connection);
  return {
    ...accountCalls(calls),
    ...commentCalls(calls),
    ...threadCalls(calls),
    ...checkCalls(calls),
    ...issueCalls(calls),
    ...commitCalls(calls),
    ...signatureRuleCalls(calls),
    async getPullRequest({ serverUrl, owner, repo, number }) {
      const { data } = await calls.call(`read ${owner}/${repo}#${number} on ${serverUrl}`, () =>
        calls.octokit.rest.pulls.get({ owner, repo, pull_number: number }),
      );
      return pullRequestFrom(data, serverUrl, `${owner}/${repo}`);
    },
  };
}
