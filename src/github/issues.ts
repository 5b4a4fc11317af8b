import { z } from 'zod';
import { usageError } from '../core/errors.js';
import type { Issue, IssueAddress } from '../core/records/issue.js';
import type { PullRequestAddress, RepositoryAddress } from '../core/records/pull-request.js';
import type { GitHubApi } from './api.js';

const issueSchema = z.object({
  title: z.string(),
  body: z.string().nullish(),
  pull_request: z.unknown().optional(),
});

const pullSchema = z.object({ number: z.int().positive(), draft: z.boolean().optional() });

export interface PullRequestFields {
  readonly title: string;
  readonly body: string;
  readonly base: string;
}

export function issueCalls({ octokit: { rest }, call }: GitHubApi) {
  return {
    async getIssue(address: IssueAddress): Promise<Issue> {
      const { serverUrl, owner, repo, number } = address;
      const name = `${owner}/${repo}#${number}`;
      const { title, body, pull_request } = await call(`read ${name} on ${serverUrl}`, async () =>
        issueSchema.parse((await rest.issues.get({ owner, repo, issue_number: number })).data),
      );
      if (!pull_request) return { title, body: body ?? '', address };
      throw usageError({
        code: 'bad-issue',
        message: `${name} is a pull request, and not an issue.`,
        remedy: 'For a pull request, use `codecraft fix`.',
      });
    },

    /** The open pull request from this branch of the repository, not of a fork. */
    findPullRequest({ owner, repo }: RepositoryAddress, branch: string) {
      const query = { owner, repo, state: 'open', head: `${owner}:${branch}` } as const;
      return call('look for an earlier pull request', async () => {
        const { data } = await rest.pulls.list(query);
        return z.array(pullSchema).parse(data)[0];
      });
    },

    createPullRequest(
      { owner, repo }: RepositoryAddress,
      fields: PullRequestFields & { readonly head: string; readonly draft: boolean },
    ) {
      return call('open the pull request', async () => {
        const { data } = await rest.pulls.create({ owner, repo, ...fields });
        return pullSchema.parse(data);
      });
    },

    async updatePullRequest(
      { owner, repo, number }: PullRequestAddress,
      fields: PullRequestFields,
    ) {
      await call('update the pull request', () =>
        rest.pulls.update({ owner, repo, pull_number: number, ...fields }),
      );
    },
  };
}
