import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { LineRange } from '../core/lines.js';
import type { PullRequest, PullRequestAddress } from '../core/pull-request.js';
import type { Conclusion } from '../core/verdict.js';
import { hasProblem, toGitHubError } from './errors.js';
import { pullRequestFrom } from './payload.js';
import { type Connection, createOctokit, DEFAULT_BACKOFF_MS } from './transport.js';

const PAGE_SIZE = 100;
const MOST_PAGES = 50;

const accountSchema = z.object({ login: z.string(), type: z.string().optional() });
const commentSchema = z.object({
  id: z.number(),
  body: z.string().catch(''),
  /** Null once the account is deleted. */
  user: accountSchema.nullish(),
});
const checkRunSchema = z.object({ id: z.number(), external_id: z.string().nullish() });

export type Comment = z.output<typeof commentSchema>;

export interface InlineComment extends LineRange {
  readonly path: string;
  readonly body: string;
}

export interface Check {
  readonly name: string;
  /** Tells our check from a job of the same name. */
  readonly externalId: string;
  readonly commit: string;
  readonly conclusion: Conclusion;
  readonly title: string;
  readonly summary: string;
  readonly detailsUrl?: string;
}

/** Every method fails with a `CodeCraftError`. */
export interface GitHub {
  getPullRequest(address: PullRequestAddress): Promise<PullRequest>;
  /** The token's user. Nothing for an App's token, such as the job's, which has none. */
  getLogin(): Promise<string | undefined>;
  listInlineComments(address: PullRequestAddress): Promise<Comment[]>;
  /** On the pull request's `headSha`. It only comments: there is no way to approve. */
  createReview(pull: PullRequest, body: string, comments: readonly InlineComment[]): Promise<void>;
  listComments(address: PullRequestAddress): Promise<Comment[]>;
  createComment(address: PullRequestAddress, body: string): Promise<void>;
  updateComment(address: PullRequestAddress, id: number, body: string): Promise<void>;
  /** The id of an earlier run of this check on its commit. */
  findCheck(address: PullRequestAddress, check: Check): Promise<number | undefined>;
  createCheck(address: PullRequestAddress, check: Check): Promise<void>;
  updateCheck(address: PullRequestAddress, id: number, check: Check): Promise<void>;
}

export function connectGitHub(connection: Connection): GitHub {
  const { rest, paginate } = createOctokit(connection);
  let login: Promise<string | undefined> | undefined;

  async function call<Result>(action: string, request: () => Promise<Result>): Promise<Result> {
    try {
      return await request();
    } catch (cause) {
      const error = toGitHubError(cause, action);
      // If the write is still under way, let it land before the caller looks for it.
      if (error.problem === 'unconfirmed') await sleep(connection.backoffMs ?? DEFAULT_BACKOFF_MS);
      throw error;
    }
  }

  /** What GitHub cannot find, such as a commit pushed a moment ago, has nothing of ours on it. */
  async function list<Item>(
    what: string,
    pages: AsyncIterable<{ data: unknown }>,
    schema: z.ZodType<Item>,
  ): Promise<Item[]> {
    try {
      return await call(`list ${what}`, () => readPages(pages, schema));
    } catch (error) {
      if (hasProblem(error, 'not-found')) return [];
      throw error;
    }
  }

  async function fetchLogin(): Promise<string | undefined> {
    try {
      return await call("identify the token's user", async () => {
        const { data } = await rest.users.getAuthenticated();
        return accountSchema.parse(data).login;
      });
    } catch (error) {
      if (hasProblem(error, 'forbidden', 'not-found')) return undefined;
      login = undefined;
      throw error;
    }
  }

  return {
    async getPullRequest({ serverUrl, owner, repo, number }) {
      const { data } = await call(`read ${owner}/${repo}#${number} on ${serverUrl}`, () =>
        rest.pulls.get({ owner, repo, pull_number: number }),
      );
      return pullRequestFrom(data, serverUrl, `${owner}/${repo}`);
    },

    getLogin() {
      login ??= fetchLogin();
      return login;
    },

    listInlineComments({ owner, repo, number }) {
      const query = { owner, repo, pull_number: number, per_page: PAGE_SIZE };
      return list(
        'the inline comments',
        paginate.iterator(rest.pulls.listReviewComments, query),
        commentSchema,
      );
    },

    async createReview({ owner, repo, number, headSha }, body, comments) {
      const target = { owner, repo, pull_number: number, commit_id: headSha };
      await call('post the review', () =>
        rest.pulls.createReview({
          ...target,
          event: 'COMMENT',
          body,
          comments: comments.map(placed),
        }),
      );
    },

    listComments({ owner, repo, number }) {
      const query = { owner, repo, issue_number: number, per_page: PAGE_SIZE };
      return list(
        'the comments',
        paginate.iterator(rest.issues.listComments, query),
        commentSchema,
      );
    },

    async createComment({ owner, repo, number }, body) {
      await call('post the comment', () =>
        rest.issues.createComment({ owner, repo, issue_number: number, body }),
      );
    },

    async updateComment({ owner, repo }, id, body) {
      await call('edit the comment', () =>
        rest.issues.updateComment({ owner, repo, comment_id: id, body }),
      );
    },

    async findCheck({ owner, repo }, { commit, name, externalId }) {
      const query = { owner, repo, ref: commit, check_name: name, per_page: PAGE_SIZE };
      const pages = paginate.iterator(rest.checks.listForRef, { ...query, filter: 'all' });
      const runs = await list('the checks', pages, checkRunSchema);
      return runs.find((run) => run.external_id === externalId)?.id;
    },

    async createCheck({ owner, repo }, check) {
      await call('create the check', () =>
        rest.checks.create({ owner, repo, head_sha: check.commit, ...completed(check) }),
      );
    },

    async updateCheck({ owner, repo }, id, check) {
      await call('update the check', () =>
        rest.checks.update({ owner, repo, check_run_id: id, ...completed(check) }),
      );
    },
  };
}

async function readPages<Item>(
  pages: AsyncIterable<{ data: unknown }>,
  schema: z.ZodType<Item>,
): Promise<Item[]> {
  const read: Item[][] = [];
  for await (const { data } of pages) {
    read.push(z.array(schema).parse(data));
    if (read.length > MOST_PAGES) throw new Error(`the list has more than ${MOST_PAGES} pages`);
  }
  return read.flat();
}

function placed({ path, body, line, endLine }: InlineComment) {
  const start = line < endLine ? { start_line: line, start_side: 'RIGHT' } : {};
  return { path, body, ...start, line: endLine, side: 'RIGHT' };
}

function completed({ name, externalId, conclusion, title, summary, detailsUrl }: Check) {
  return {
    name,
    external_id: externalId,
    details_url: detailsUrl,
    status: 'completed' as const,
    conclusion,
    output: { title, summary },
  };
}
