import { CodeCraftError, explain } from '../../core/errors.js';
import type { Memory } from '../../core/records/memory.js';
import type { Past, PullState } from '../../core/records/past.js';
import type { PullRequest } from '../../core/records/pull-request.js';
import type { Skipped } from '../../core/records/report.js';
import { connectToGitHub, gitRemoteOf } from '../../entry/github.js';
import type { RunContext } from '../../entry/surroundings.js';
import { newerCommitOf } from '../../git/pull-request.js';
import { openMemory } from '../../store/memory.js';
import type { JobOptions } from '../run-review.js';
import type { OpenSubject } from '../setup/open-subject.js';

/** What earlier runs and the maintainers left. What cannot be read is named, and done without. */
export async function readPreviousRuns(
  { subject: { pullRequest: pull }, lineage }: OpenSubject,
  options: JobOptions,
  context: RunContext,
): Promise<{ past?: Past; skipped: Skipped[] }> {
  if (!pull || !lineage) return { skipped: [] };
  const { env, githubToken, signal } = context;
  const remote = gitRemoteOf(pull, githubToken(), signal);
  const skipped: Skipped[] = [];
  let isKnown = true;

  function onStateError(error: unknown): undefined {
    // A token that may not read the comments has stored nothing in one either.
    if (error instanceof CodeCraftError && error.kind === 'usage') return;
    isKnown = false;
    const reason = `What earlier runs found could not be read. ${explain(error)}`;
    skipped.push({ stage: 'checkout', reason, incomplete: options.isUnattended === true });
  }

  function onMemoryError(error: unknown): Memory {
    isKnown = false;
    const reason = `Dismissals and remembered rules were not applied. ${explain(error)}`;
    skipped.push({ stage: 'checkout', reason, incomplete: options.isUnattended === true });
    return [];
  }

  const [state, memory, ownCommits, newer] = await Promise.all([
    readPullRequestState(pull, options, context).catch(onStateError),
    openMemory(remote, env).read().catch(onMemoryError),
    lineage.ownCommits(),
    newerCommitOf(pull, remote, env),
  ]);
  const past: Past = {
    state,
    isKnown,
    changedSince: state && (await lineage.changedSince(state.commit)),
    ownCommits,
    isOnLatestCommit: newer === undefined,
    memory,
    dismissed: options.commentRun?.dismissed ?? [],
    isRequested: options.commentRun?.isRequested ?? options.write === true,
    isCommanded: options.commentRun !== undefined,
  };
  return { past, skipped };
}

async function readPullRequestState(
  pull: PullRequest,
  options: JobOptions,
  context: RunContext,
): Promise<PullState | undefined> {
  if (pull.number === 0) return undefined;
  const github = options.github ?? (await connectToGitHub(pull, context));
  const { findSummary } = await import('../../publish/summary.js');
  return (await findSummary({ github, pull })).state;
}
