import { z } from 'zod';
import { CodeCraftError } from '../core/errors.js';
import type { PullRequest, RepositoryAddress } from '../core/records/pull-request.js';

// Commit ids are validated because they are passed to git as arguments.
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
  draft: z.boolean().catch(false),
  state: z.string().catch('open'),
  labels: z.array(z.object({ name: z.string() })).catch([]),
  base: z.object({ ref: z.string().min(1), sha: commit.optional(), repo: repository.optional() }),
  // `repo` is null when the fork has been deleted.
  head: z.object({ ref: z.string().min(1), sha: commit, repo: repository.nullish() }),
});

/**
 * Parses the REST API's pull request, or the `pull_request` of an event. `defaultRepository` is the
 * `owner/name` that it came from, and is used where the payload names no repository.
 */
export function parsePullRequest(
  payload: unknown,
  serverUrl: string,
  defaultRepository?: string,
): PullRequest {
  const parsed = pullRequestSchema.safeParse(payload);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw unreadablePullRequest(`${issue?.path.join('.') || 'the payload'}: ${issue?.message}`);
  }

  const { number, title, body, draft, state, labels, base, head } = parsed.data;
  const baseName = base.repo?.full_name ?? defaultRepository;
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
    ...(draft && { isDraft: true }),
    ...(state === 'closed' && { isClosed: true }),
    ...(labels.length > 0 && { labels: labels.map(({ name }) => name) }),
  };
}

const mergeGroupSchema = z.object({
  head_sha: commit,
  head_ref: z.string().min(1),
  base_sha: commit,
  base_ref: z.string().min(1),
});

/** The number comes from the queue branch's name, which has its last pull request. Else it is 0. */
export function parseMergeGroup(payload: unknown, address: RepositoryAddress): PullRequest {
  const group = mergeGroupSchema.safeParse(payload).data;
  if (!group) throw unreadablePullRequest('the merge group lacks a commit or a branch');
  const branchOf = (ref: string): string => ref.replace(/^refs\/heads\//, '');
  return {
    ...address,
    number: Number(/\/pr-(\d{1,10})-[^/]*$/.exec(group.head_ref)?.[1] ?? 0),
    title: '',
    body: '',
    baseRef: branchOf(group.base_ref),
    baseSha: group.base_sha,
    headRef: branchOf(group.head_ref),
    headSha: group.head_sha,
    isFork: false,
    isQueued: true,
  };
}

function unreadablePullRequest(fault: string): CodeCraftError {
  return new CodeCraftError({
    code: 'pull-request-unreadable',
    message: `GitHub's description of the pull request cannot be read (${fault}).`,
    remedy: "Check that the event is a pull request's, and that the server is GitHub.",
  });
}
