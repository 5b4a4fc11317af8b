import type { PullRequestAddress } from '../core/records/pull-request.js';
import { accountCalls } from './accounts.js';
import { openCalls } from './calls.js';
import { checkCalls } from './checks.js';
import { commentCalls } from './comments.js';
import { commitCalls } from './commits.js';
import { issueCalls } from './issues.js';
import { pullRequestFrom } from './payload.js';
import { signatureRuleCalls } from './signature-rules.js';
import { threadCalls } from './threads.js';
import type { Connection } from './transport.js';

/** Every method fails with a `CodeCraftError`. */
export type GitHub = ReturnType<typeof connectGitHub>;

export function connectGitHub(connection: Connection) {
  const calls = openCalls(connection);
  return {
    ...accountCalls(calls),
    ...commentCalls(calls),
    ...threadCalls(calls),
    ...checkCalls(calls),
    ...issueCalls(calls),
    ...commitCalls(calls),
    ...signatureRuleCalls(calls),
    async getPullRequest({ serverUrl, owner, repo, number }: PullRequestAddress) {
      const { data } = await calls.call(`read ${owner}/${repo}#${number} on ${serverUrl}`, () =>
        calls.octokit.rest.pulls.get({ owner, repo, pull_number: number }),
      );
      return pullRequestFrom(data, serverUrl, `${owner}/${repo}`);
    },
  };
}
