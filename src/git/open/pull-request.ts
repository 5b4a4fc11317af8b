import { CodeCraftError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { PullRequest, Remote } from '../../core/records/pull-request.js';
import { readCommitHistory } from '../diff/commit-history.js';
import { compareSnapshots } from '../diff/compare-snapshots.js';
import { openPullRequestCommits } from '../diff/pull-request-commits.js';
import {
  connectRemote,
  fetchCommit,
  gitErrorText,
  readRemoteRef,
  WHOLE_HISTORY,
  withRemote,
} from '../remote/connection.js';
import { openHistorySource } from '../remote/history-source.js';
import { createGit, type Git } from '../run.js';
import { type OpenChange, openInScratch } from '../scratch-folder.js';
import { openSnapshot } from '../snapshot/snapshot.js';
import { findWorkflowCheckout, findWorkTree, openReadOnlyGit } from '../work-tree.js';

export interface PullRequestOptions {
  readonly pullRequest: PullRequest;
  readonly remote: Remote;
  /** The user's own clone, which avoids the download if it has both base and head. */
  readonly localClone?: string;
  readonly env: Environment;
}

/** Fetch depths to try in turn. Most branches are only a few commits from their merge base. */
const DEPTHS = [20, 500, WHOLE_HISTORY];

/** Opens the pull request's change since its merge base with its base branch. */
export function openPullRequest(options: PullRequestOptions): Promise<OpenChange> {
  const { pullRequest, localClone, env } = options;
  const intent = `${pullRequest.title}\n\n${pullRequest.body}`.trim();

  return openInScratch(async (scratch) => {
    const workTree = localClone === undefined ? undefined : await findWorkTree(localClone, env);
    const local = workTree?.isRepository
      ? await openReadOnlyGit(workTree, scratch, env)
      : undefined;
    const fetched =
      (local && (await findLocally(local, pullRequest))) ?? (await download(scratch, options));
    const { tip } = fetched;
    const checkout = local?.options.checkout ?? (await findWorkflowCheckout(env));
    const git = createGit({ ...fetched.git.options, checkout });
    const base = (await queuedParent(git, pullRequest)) ?? fetched.base;

    const server =
      fetched.git === local
        ? undefined
        : openHistorySource(git, options.remote, pullRequest.headSha);
    const head = openSnapshot(git, pullRequest.headSha, { server });
    const change = await compareSnapshots(git, openSnapshot(git, base, { server }), head);
    const history = () => readCommitHistory(git, pullRequest.headSha, [base, tip]);
    const baseTip = openSnapshot(git, await git.text(['rev-parse', tip]));
    const titles = [pullRequest.title];
    return {
      change: { ...change, baseTip, history, intent, titles },
      pullRequestCommits: openPullRequestCommits(git, pullRequest.headSha, [base, tip]),
      workTree: local && workTree?.root,
    };
  });
}

/** The branch's current commit, if the server reports one that differs from `headSha`. */
export async function findNewerCommit(
  { isFork, number, headRef, headSha }: PullRequest,
  remote: Remote,
  env: Environment,
): Promise<string | undefined> {
  // The branch is preferred, because GitHub updates the pull request's own ref a moment later.
  const ref = isFork ? `refs/pull/${number}/head` : `refs/heads/${headRef}`;
  const tip = await withRemote(remote, env, (git) => readRemoteRef(git, remote, ref));
  return tip && tip !== headSha ? tip : undefined;
}

/** In a merge queue, the pull requests ahead of this one lie between it and the base branch. */
async function queuedParent(git: Git, pullRequest: PullRequest): Promise<string | undefined> {
  const { isQueued, baseSha, headSha } = pullRequest;
  return isQueued && baseSha ? git.tryText(['merge-base', baseSha, headSha]) : undefined;
}

interface FetchedCommits {
  readonly git: Git;
  /** The merge base. */
  readonly base: string;
  /** The tip of the base branch. */
  readonly tip: string;
}

async function findLocally(
  git: Git,
  pullRequest: PullRequest,
): Promise<FetchedCommits | undefined> {
  const { baseSha, headSha } = pullRequest;
  const base = baseSha && (await git.tryText(['merge-base', baseSha, headSha]));
  return base ? { git, base, tip: baseSha } : undefined;
}

async function download(
  scratch: string,
  { pullRequest, remote, env }: PullRequestOptions,
): Promise<FetchedCommits> {
  const git = await connectRemote(scratch, remote, env);
  // Fetched by commit, not by branch, because the author may have pushed again since the event.
  const request = {
    commit: pullRequest.headSha,
    fallbackRefs: [`refs/pull/${pullRequest.number}/head`, `refs/heads/${pullRequest.headRef}`],
    extraRefspecs: [`+refs/heads/${pullRequest.baseRef}:refs/heads/base`],
  };

  for (const depth of DEPTHS) {
    const fetch = await fetchCommit(git, remote, { ...request, depth });
    if (!fetch.ok) {
      throw new CodeCraftError({
        code: 'fetch-failed',
        message: `The pull request could not be fetched from ${remote.url}, so it was not scanned. git said: ${gitErrorText(fetch.stderr)}`,
        remedy: '\nCheck that the token has `contents: read`, and run again.',
      });
    }
    const base = await git.tryText(['merge-base', 'base', 'head']);
    if (base && !(await mayHideNewerBase(git, base))) return { git, base, tip: 'refs/heads/base' };
  }
  throw new CodeCraftError({
    code: 'no-merge-base',
    message: `The pull request shares no history with ${pullRequest.baseRef}, so it was not scanned.`,
    remedy: 'Rebase it onto that branch.',
  });
}

/** If the head's own commits reach the shallow boundary, a later merge base may lie beyond it. */
async function mayHideNewerBase(git: Git, base: string): Promise<boolean> {
  if ((await git.text(['rev-parse', '--is-shallow-repository'])) !== 'true') return false;
  return (await git.text(['rev-list', '--max-parents=0', 'head', `^${base}`, '^base'])) !== '';
}
