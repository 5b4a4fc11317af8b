import { z } from 'zod';
import type { PullRequest, PullRequestAddress } from '../core/records/pull-request.js';
import type { LineRange } from '../core/text/lines.js';
import { accountSchema } from './accounts.js';
import { type GitHubApi, PAGE_SIZE } from './api.js';

export const commentSchema = z.object({
  id: z.number(),
  body: z.string().catch(''),
  /** Null once the account is deleted. */
  user: accountSchema.nullish(),
  /** Only inline comments have the fields below. A reply names its thread's first comment. */
  path: z.string().optional(),
  line: z.number().nullish(),
  in_reply_to_id: z.number().nullish(),
});

export type GitHubComment = z.output<typeof commentSchema>;

export interface InlineComment extends LineRange {
  readonly path: string;
  readonly body: string;
}

export function commentCalls({ octokit: { rest, paginate }, call, list }: GitHubApi) {
  return {
    listComments({ owner, repo, number }: PullRequestAddress): Promise<GitHubComment[]> {
      const query = { owner, repo, issue_number: number, per_page: PAGE_SIZE };
      const pages = paginate.iterator(rest.issues.listComments, query);
      return list('the comments', pages, commentSchema);
    },

    async createComment({ owner, repo, number }: PullRequestAddress, body: string) {
      await call('post the comment', () =>
        rest.issues.createComment({ owner, repo, issue_number: number, body }),
      );
    },

    async updateComment({ owner, repo }: PullRequestAddress, id: number, body: string) {
      await call('edit the comment', () =>
        rest.issues.updateComment({ owner, repo, comment_id: id, body }),
      );
    },

    listInlineComments({ owner, repo, number }: PullRequestAddress): Promise<GitHubComment[]> {
      const query = { owner, repo, pull_number: number, per_page: PAGE_SIZE };
      const pages = paginate.iterator(rest.pulls.listReviewComments, query);
      return list('the inline comments', pages, commentSchema);
    },

    /** Comments on the pull request's `headSha`. It can never approve or request changes. */
    async createReview(pull: PullRequest, body: string, comments: readonly InlineComment[]) {
      const { owner, repo, number, headSha } = pull;
      const target = { owner, repo, pull_number: number, commit_id: headSha };
      const review = { event: 'COMMENT', body, comments: comments.map(toReviewComment) } as const;
      await call('post the review', () => rest.pulls.createReview({ ...target, ...review }));
    },

    async updateInlineComment({ owner, repo }: PullRequestAddress, id: number, body: string) {
      await call('edit the inline comment', () =>
        rest.pulls.updateReviewComment({ owner, repo, comment_id: id, body }),
      );
    },

    /** `id` is that of the thread's first comment. */
    async replyInThread({ owner, repo, number }: PullRequestAddress, id: number, body: string) {
      const reply = { owner, repo, pull_number: number, comment_id: id, body };
      await call('reply in the thread', () => rest.pulls.createReplyForReviewComment(reply));
    },

    /** Adds the reaction 👀, unless it is already there. */
    async acknowledge({ owner, repo }: PullRequestAddress, { id, path }: GitHubComment) {
      const reaction = { owner, repo, comment_id: id, content: 'eyes' } as const;
      await call('react to the comment', () =>
        path === undefined
          ? rest.reactions.createForIssueComment(reaction)
          : rest.reactions.createForPullRequestReviewComment(reaction),
      );
    },
  };
}

function toReviewComment({ path, body, line, endLine }: InlineComment) {
  const start = line < endLine ? { start_line: line, start_side: 'RIGHT' } : {};
  return { path, body, ...start, line: endLine, side: 'RIGHT' };
}
