import { z } from 'zod';
import { CodeCraftError } from '../core/errors.js';
import type { PullRequest } from '../core/pull-request.js';

// It becomes an argument of git.
const commit = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a commit id');
const repository = z.object({ full_name: z.string().regex(/^[\w.-]+\/[\w.-]+$/) });

const pullRequestSchema = z.object({
  number: z.int().positive(),
  title: z.string().nullish(),
  body: z.string().nullish(),
  base: z.object({ ref: z.string().min(1), sha: commit.optional(), repo: repository }),
  // A deleted fork leaves no repository.
  head: z.object({ ref: z.string().min(1), sha: commit, repo: repository.nullable() }),
});

/** Reads the REST API's pull request, or the `pull_request` of an event. */
export function pullRequestFrom(payload: unknown, serverUrl: string): PullRequest {
  const parsed = pullRequestSchema.safeParse(payload);
  if (!parsed.success) throw unreadablePullRequest(parsed.error);

  const { number, title, body, base, head } = parsed.data;
  const [owner = '', repo = ''] = base.repo.full_name.split('/');
  return {
    serverUrl: serverUrl.replace(/\/+$/, ''),
    owner,
    repo,
    number,
    title: title ?? '',
    body: body ?? '',
    baseRef: base.ref,
    baseSha: base.sha,
    headRef: head.ref,
    headSha: head.sha,
    isFork: head.repo?.full_name.toLowerCase() !== base.repo.full_name.toLowerCase(),
  };
}

function unreadablePullRequest(cause: z.ZodError): CodeCraftError {
  const [issue] = cause.issues;
  const field = issue?.path.join('.') || 'the payload';
  return new CodeCraftError({
    code: 'pull-request-unreadable',
    message: `GitHub's description of the pull request cannot be read (${field}: ${issue?.message}).`,
    remedy: "Check that the event is a pull request's, and that the server is GitHub.",
    cause,
  });
}
