import { CodeCraftError, explain } from '../../core/errors.js';
import type { PreviousRuns } from '../../core/records/previous-runs.js';
import type { PullRequest } from '../../core/records/pull-request.js';
import type { Skipped } from '../../core/records/report.js';
import { findNewerCommit } from '../../git/open/pull-request.js';
import { openMemory } from '../../store/memory.js';
import type { JobOptions } from '../setup/job-options.js';
import type { OpenSubject } from '../setup/open-subject.js';
import type { RunContext } from '../setup/run-context.js';

/** Reads the stored state and the memory. If one is unreadable, the run says so and continues. */
export async function readPreviousRuns(
  { subject: { pullRequest: pull }, pullRequestCommits: commits }: OpenSubject,
  { isUnattended = false, commentRun, write }: JobOptions,
  context: RunContext,
): Promise<{ previous?: PreviousRuns; skipped: Skipped[] }> {
  if (!pull || !commits) return { skipped: [] };
  const remote = context.gitRemote(pull);
  const skipped: Skipped[] = [];

  function noteFailure(problem: string, error: unknown): void {
    const reason = `${problem} ${explain(error)}`;
    skipped.push({ stage: 'checkout', reason, incomplete: isUnattended });
  }

  const [state, memory, ownCommits, newerCommit] = await Promise.all([
    readPullRequestState(pull, context).catch((error: unknown): undefined => {
      // A token that cannot read comments has not stored any state in one, so nothing is missing.
      if (error instanceof CodeCraftError && error.kind === 'usage') return;
      noteFailure('What earlier runs found could not be read.', error);
    }),
    openMemory(remote, context.env, context.redactor)
      .read()
      .catch((error) => noteFailure('Dismissals and remembered rules were not applied.', error)),
    commits.ownCommits(),
    findNewerCommit(pull, remote, context.env),
  ]);
  const previous: PreviousRuns = {
    state,
    isKnown: skipped.length === 0,
    changedSince: state && (await commits.changedSince(state.commit)),
    ownCommits,
    isOnLatestCommit: newerCommit === undefined,
    memory: memory ?? [],
    dismissed: commentRun?.dismissed ?? [],
    isRequested: commentRun?.isRequested ?? write === true,
    isCommanded: commentRun !== undefined,
  };
  return { previous, skipped };
}

async function readPullRequestState(pull: PullRequest, context: RunContext) {
  if (pull.number === 0) return undefined;
  const github = await context.connectToGitHub(pull);
  const { findSummary } = await import('../../publish/post-summary.js');
  return (await findSummary({ github, pull })).state;
}
