import { z } from 'zod';
import type { PullRequestAddress } from '../core/records/pull-request.js';
import { type GitHubApi, MAX_PAGES, PAGE_SIZE, retryUntilConfirmed } from './api.js';

const THREADS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: ${PAGE_SIZE}, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id
          isResolved
          resolvedBy { login }
          comments(first: 1) { nodes { fullDatabaseId body } }
        }
      }
    }
  }
}`;

const threadSchema = z.object({
  id: z.string(),
  isResolved: z.boolean(),
  resolvedBy: z.object({ login: z.string() }).nullish(),
  comments: z.object({
    nodes: z.array(
      z.object({ fullDatabaseId: z.coerce.number().nullish(), body: z.string().catch('') }),
    ),
  }),
});

const pageSchema = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullish() }).optional(),
  nodes: z.array(threadSchema),
});

const replySchema = z.object({
  repository: z.object({ pullRequest: z.object({ reviewThreads: pageSchema }) }),
});

export type ReviewThread = ReturnType<typeof toReviewThread>;
export type ThreadChange = Pick<ReviewThread, 'id' | 'isResolved'>;

/** These use GraphQL, because the REST API has no review threads. */
export function threadCalls({ octokit, call }: GitHubApi) {
  async function readPage({ owner, repo, number }: PullRequestAddress, after?: string | null) {
    const data: unknown = await octokit.graphql(THREADS_QUERY, { owner, repo, number, after });
    return replySchema.parse(data).repository.pullRequest.reviewThreads;
  }

  return {
    async listThreads(address: PullRequestAddress): Promise<ReviewThread[]> {
      const threads: ReviewThread[] = [];
      let after: string | null | undefined;
      for (let page = 0; page < MAX_PAGES; page += 1) {
        const { nodes, pageInfo } = await retryUntilConfirmed(() =>
          call('list the threads', () => readPage(address, after)),
        );
        threads.push(...nodes.map(toReviewThread));
        if (!pageInfo?.hasNextPage) break;
        after = pageInfo.endCursor;
      }
      return threads;
    },

    /** Resolves and reopens the threads, all in one request. */
    async changeThreads(changes: readonly ThreadChange[]): Promise<void> {
      if (changes.length === 0) return;
      const ids = Object.fromEntries(changes.map(({ id }, at) => [variableAt(at), id]));
      await retryUntilConfirmed(() =>
        call('resolve the threads', () => octokit.graphql(mutationFor(changes), ids)),
      );
    },
  };
}

function toReviewThread({ id, isResolved, resolvedBy, comments }: z.output<typeof threadSchema>) {
  const { fullDatabaseId, body = '' } = comments.nodes[0] ?? {};
  const firstComment = { id: fullDatabaseId ?? undefined, body };
  return { id, isResolved, firstComment, resolvedBy: resolvedBy ?? undefined };
}

function variableAt(index: number): string {
  return `threadId${index || ''}`;
}

function mutationFor(changes: readonly ThreadChange[]): string {
  const variables = changes.map((_, at) => `$${variableAt(at)}: ID!`);
  const steps = changes.map(({ isResolved }, at) => {
    const step = isResolved ? 'resolveReviewThread' : 'unresolveReviewThread';
    return `step${at}: ${step}(input: { threadId: $${variableAt(at)} }) { thread { id } }`;
  });
  return `mutation (${variables.join(', ')}) {\n${steps.join('\n')}\n}`;
}
