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

const numberSchema = z.object({ number: z.int().positive() });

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

    /** The number of the open pull request from this branch of the repository, not of a fork. */
    findPullRequest({ owner, repo }: RepositoryAddress, branch: string) {
      const query = { owner, repo, state: 'open', head: `${owner}:${branch}` } as const;
      return call('look for an earlier pull request', async () => {
        const { data } = await rest.pulls.list(query);
        return z.array(numberSchema).parse(data)[0]?.number;
      });
    },

    createDraft({ owner, repo }: RepositoryAddress, head: string, fields: PullRequestFields) {
      return call('open the draft pull request', async () => {
        const { data } = await rest.pulls.create({ owner, repo, head, ...fields, draft: true });
        return numberSchema.parse(data).number;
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
