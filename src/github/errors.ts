import { z } from 'zod';
import { CodeCraftError, explain } from '../core/errors.js';
import { truncate } from '../core/text/format.js';

const PROBLEMS = {
  'bad-token': {
    kind: 'usage',
    message: 'GitHub does not accept the token',
    remedy: 'Check that it is complete, has not expired and is for this server.',
  },
  forbidden: {
    kind: 'usage',
    message: 'GitHub denied the token access',
    remedy: "Check the token's permissions, and that its organization has authorized it.",
  },
  'not-found': {
    kind: 'usage',
    message: 'GitHub did not find it',
    remedy: 'Check the address, and that the token may read the repository.',
  },
  rejected: {
    kind: 'failure',
    message: 'GitHub rejected the request',
    remedy: 'If it happens again, report it with a debug log.',
  },
  'rate-limited': {
    kind: 'failure',
    message: "GitHub's rate limit was reached",
    remedy: 'Run again later.',
  },
  unavailable: {
    kind: 'failure',
    message: 'GitHub gave no usable answer',
    remedy: "Check the network and the server's address, then run again.",
  },
  /** A write that may or may not have been applied. */
  unconfirmed: {
    kind: 'failure',
    message: 'GitHub did not confirm the request',
    remedy: 'Run again: nothing is posted twice.',
  },
} as const;

export type GitHubProblem = keyof typeof PROBLEMS;

export class GitHubError extends CodeCraftError {
  override readonly name = 'GitHubError';
  readonly problem: GitHubProblem;

  /** `action` follows "Could not". No `cause` is kept, since it would hold the whole request. */
  constructor(problem: GitHubProblem, action: string, detail: string) {
    const { kind, message, remedy } = PROBLEMS[problem];
    super({
      code: `github-${problem}`,
      kind,
      message: `Could not ${action}: ${message} (${detail}).`,
      remedy,
    });
    this.problem = problem;
  }
}

export function hasProblem(error: unknown, ...problems: GitHubProblem[]): boolean {
  return error instanceof GitHubError && problems.includes(error.problem);
}

const NOT_IMPLEMENTED = 501;

const failedRequest = z.object({
  message: z.string(),
  request: z.object({ method: z.string() }),
  response: z.object({ status: z.number(), headers: z.record(z.string(), z.unknown()) }).optional(),
});

type FailedRequest = z.output<typeof failedRequest>;

/** GraphQL answers 200, and says what went wrong in the body. */
const failedQuery = z.object({
  errors: z.array(z.object({ type: z.string().optional(), message: z.string() })).min(1),
});

const QUERY_PROBLEMS: Readonly<Record<string, GitHubProblem>> = {
  FORBIDDEN: 'forbidden',
  INSUFFICIENT_SCOPES: 'forbidden',
  NOT_FOUND: 'not-found',
  RATE_LIMITED: 'rate-limited',
};

/** Thrown in place of a request that GitHub has told us not to make yet. */
export class StillRateLimitedError extends Error {}

/** GitHub answers 403 both to a missing permission and to too many requests. */
export function rateLimitOf(error: unknown): 'primary' | 'secondary' | undefined {
  const { response, message = '' } = failedRequest.safeParse(error).data ?? {};
  if (response?.status !== 403 && response?.status !== 429) return undefined;
  if (response.headers['retry-after'] !== undefined) return 'secondary';
  if (response.headers['x-ratelimit-remaining'] === '0') return 'primary';
  return response.status === 429 || /\brate limit|\babuse detection/i.test(message)
    ? 'secondary'
    : undefined;
}

function problemOf({ request, response }: FailedRequest): GitHubProblem {
  if (!response || (response.status >= 500 && response.status !== NOT_IMPLEMENTED)) {
    return request.method === 'POST' ? 'unconfirmed' : 'unavailable';
  }
  if (response.status === 401) return 'bad-token';
  if (response.status === 403) return 'forbidden';
  return response.status === 404 ? 'not-found' : 'rejected';
}

export function toGitHubError(error: unknown, action: string): GitHubError {
  if (error instanceof StillRateLimitedError)
    return new GitHubError('rate-limited', action, error.message);
  const [queryError] = failedQuery.safeParse(error).data?.errors ?? [];
  if (queryError) {
    const problem = QUERY_PROBLEMS[queryError.type ?? ''] ?? 'rejected';
    return new GitHubError(problem, action, truncate(queryError.message, 200));
  }
  const failed = failedRequest.safeParse(error).data;
  if (!failed) {
    const detail = error instanceof z.ZodError ? 'unexpected reply format' : explain(error);
    return new GitHubError('unavailable', action, truncate(detail, 200));
  }
  const status = failed.response && `HTTP ${failed.response.status}`;
  if (rateLimitOf(error)) return new GitHubError('rate-limited', action, status ?? '');
  // Octokit appends a link to the API's reference, and a proxy may answer with a whole page.
  const message = failed.message.replace(/ - https?:\S+$/, '').replace(/\s+/g, ' ');
  const detail = [status, truncate(message, 200)].filter(Boolean).join(', ');
  return new GitHubError(problemOf(failed), action, detail);
}
