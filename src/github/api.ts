import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from '@octokit/rest';
import { z } from 'zod';
import { hasProblem, toGitHubError } from './errors.js';
import { createOctokit, DEFAULT_BACKOFF_MS, type GitHubConnection } from './octokit.js';

export const PAGE_SIZE = 100;
export const MAX_PAGES = 50;
const MAX_ATTEMPTS = 3;

type Pages = AsyncIterable<{ data: unknown }>;

/** Octokit, and wrappers for its requests that turn any failure into a `GitHubError`. */
export interface GitHubApi {
  readonly octokit: Octokit;
  /** `action` is for the error message, which starts "Could not <action>". */
  call<Result>(action: string, request: () => Promise<Result>): Promise<Result>;
  /** Reads every page. A 404, as for a commit pushed a moment ago, counts as an empty list. */
  list<Item>(what: string, pages: Pages, schema: z.ZodType<Item>): Promise<Item[]>;
}

export function createApi(connection: GitHubConnection): GitHubApi {
  async function call<Result>(action: string, request: () => Promise<Result>): Promise<Result> {
    const { signal } = connection;
    try {
      signal?.throwIfAborted();
      return await unlessAborted(request(), signal);
    } catch (cause) {
      signal?.throwIfAborted();
      const error = toGitHubError(cause, action);
      // The write may still be in progress, so let it finish before the caller looks for it.
      if (error.problem === 'unconfirmed') await sleep(connection.backoffMs ?? DEFAULT_BACKOFF_MS);
      throw error;
    }
  }

  async function list<Item>(what: string, pages: Pages, schema: z.ZodType<Item>): Promise<Item[]> {
    try {
      return await call(`list ${what}`, () => readPages(pages, schema));
    } catch (error) {
      if (hasProblem(error, 'not-found')) return [];
      throw error;
    }
  }

  return { octokit: createOctokit(connection), call, list };
}

/** Rejects as soon as the signal aborts, because Octokit's plugins ignore it between retries. */
function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', reject);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', reject));
  });
}

/** Retries `post` if the reply is lost, so `post` must be idempotent or check before it writes. */
export async function retryUntilConfirmed<Result>(
  post: (isRepeat: boolean) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; attempt < MAX_ATTEMPTS; attempt += 1) {
    try {
      return await post(attempt > 1);
    } catch (error) {
      if (!hasProblem(error, 'unconfirmed')) throw error;
    }
  }
  return post(true);
}

async function readPages<Item>(pages: Pages, schema: z.ZodType<Item>): Promise<Item[]> {
  const read: Item[][] = [];
  for await (const { data } of pages) {
    read.push(z.array(schema).parse(data));
    if (read.length > MAX_PAGES) throw new Error(`the list has more than ${MAX_PAGES} pages`);
  }
  return read.flat();
}
