import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from '@octokit/rest';
import { z } from 'zod';
import { hasProblem, toGitHubError } from './errors.js';
import { type Connection, createOctokit, DEFAULT_BACKOFF_MS } from './transport.js';

export const PAGE_SIZE = 100;
export const MOST_PAGES = 50;
const MOST_ATTEMPTS = 3;

/** Octokit, and the ways to call it that turn a failure into a `GitHubError`. */
export interface Calls {
  readonly octokit: Octokit;
  /** `action` completes "Could not". */
  call<Result>(action: string, request: () => Promise<Result>): Promise<Result>;
  list<Item>(
    what: string,
    pages: AsyncIterable<{ data: unknown }>,
    schema: z.ZodType<Item>,
  ): Promise<Item[]>;
}

export function openCalls(connection: Connection): Calls {
  async function call<Result>(action: string, request: () => Promise<Result>): Promise<Result> {
    const { signal } = connection;
    try {
      signal?.throwIfAborted();
      return await unlessAborted(request(), signal);
    } catch (cause) {
      signal?.throwIfAborted();
      const error = toGitHubError(cause, action);
      // If the write is still under way, let it land before the caller looks for it.
      if (error.problem === 'unconfirmed') await sleep(connection.backoffMs ?? DEFAULT_BACKOFF_MS);
      throw error;
    }
  }

  return {
    octokit: createOctokit(connection),
    call,
    // What GitHub cannot find, such as a commit pushed a moment ago, has nothing of ours on it.
    async list(what, pages, schema) {
      try {
        return await call(`list ${what}`, () => readPages(pages, schema));
      } catch (error) {
        if (hasProblem(error, 'not-found')) return [];
        throw error;
      }
    },
  };
}

/** Octokit's plugins wait out their retries whatever happens. */
function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', reject);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', reject));
  });
}

/** Repeats `post` if its answer is lost, so a second go must do no harm, or look before it writes. */
export async function untilConfirmed<Result>(
  post: (isRepeat: boolean) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; attempt < MOST_ATTEMPTS; attempt += 1) {
    try {
      return await post(attempt > 1);
    } catch (error) {
      if (!hasProblem(error, 'unconfirmed')) throw error;
    }
  }
  return post(true);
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
