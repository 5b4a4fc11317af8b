import type { PullRequestAddress } from '../core/records/pull-request.js';
import { accountCalls } from './accounts.js';
import { createApi } from './api.js';
import { checkCalls } from './checks.js';
import { commentCalls } from './comments.js';
import { commitCalls } from './commits.js';
import { issueCalls } from './issues.js';
import type { GitHubConnection } from './octokit.js';
import { parsePullRequest } from './parse-pull-request.js';
import { signatureRuleCalls } from './signature-rules.js';
import { threadCalls } from './threads.js';

/** Every method fails with a `CodeCraftError`. */
export type GitHub = ReturnType<typeof connectGitHub>;

export function connectGitHub(connection: GitHubConnection) {
  const api = createApi(connection);
  return {
    ...accountCalls(api),
    ...commentCalls(api),
    ...threadCalls(api),
    ...checkCalls(api),
    ...issueCalls(api),
    ...commitCalls(api),
    ...signatureRuleCalls(api),
    async getPullRequest({ serverUrl, owner, repo, number }: PullRequestAddress) {
      const { data } = await api.call(`read ${owner}/${repo}#${number} on ${serverUrl}`, () =>
        api.octokit.rest.pulls.get({ owner, repo, pull_number: number }),
      );
      return parsePullRequest(data, serverUrl, `${owner}/${repo}`);
    },
  };
}
