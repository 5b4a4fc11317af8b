import { z } from 'zod';
import { CodeCraftError } from '../core/errors.js';
import type { PullRequest } from '../core/pull-request.js';

// It becomes an argument of git.
const commit = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a commit id');
const repository = z.object({
  full_name: z
    .string()
    .regex(/^[\w.-]+\/[\w.-]+$/)
    .optional(),
});

const pullRequestSchema = z.object({
  number: z.int().positive(),
  title: z.string().nullish(),
  body: z.string().nullish(),
  base: z.object({ ref: z.string().min(1), sha: commit.optional(), repo: repository.optional() }),
  // A deleted fork leaves no repository.
  head: z.object({ ref: z.string().min(1), sha: commit, repo: repository.nullish() }),
});

/**
 * Reads the REST API's pull request, or the `pull_request` of an event. `home` is the repository
 * that it came from, as `owner/name`, and stands for any that it does not name.
 */
export function pullRequestFrom(payload: unknown, serverUrl: string, home?: string): PullRequest {
  const parsed = pullRequestSchema.safeParse(payload);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw unreadablePullRequest(`${issue?.path.join('.') || 'the payload'}: ${issue?.message}`);
  }

  const { number, title, body, base, head } = parsed.data;
  const baseName = base.repo?.full_name ?? home;
  if (!baseName) throw unreadablePullRequest('it names no repository');
  const headName = head.repo === null ? undefined : (head.repo?.full_name ?? baseName);
  const [owner = '', repo = ''] = baseName.split('/');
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
    isFork: headName?.toLowerCase() !== baseName.toLowerCase(),
  };
}

function unreadablePullRequest(fault: string): CodeCraftError {
  return new CodeCraftError({
    code: 'pull-request-unreadable',
    message: `GitHub's description of the pull request cannot be read (${fault}).`,
    remedy: "Check that the event is a pull request's, and that the server is GitHub.",
  });
}
