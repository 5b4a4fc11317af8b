import { CodeCraftError, explain } from '../core/errors.js';
import type { Memory } from '../core/records/memory.js';
import type { Past, PullState } from '../core/records/past.js';
import type { PullRequest } from '../core/records/pull-request.js';
import type { Skipped } from '../core/records/report.js';
import { newerCommitOf } from '../git/pull-request.js';
import { openMemory } from '../store/memory.js';
import { connectTo, remoteOf } from './github.js';
import type { EntryOptions } from './run.js';
import type { OpenSubject } from './subject.js';
import type { Surroundings } from './surroundings.js';

/** What earlier runs and the maintainers left. What cannot be read is named, and done without. */
export async function readPast(
  { subject: { pullRequest: pull }, lineage }: OpenSubject,
  options: EntryOptions,
  surroundings: Surroundings,
): Promise<{ past?: Past; skipped: Skipped[] }> {
  if (!pull || !lineage) return { skipped: [] };
  const { env, githubToken, signal } = surroundings;
  const remote = remoteOf(pull, githubToken(), signal);
  const skipped: Skipped[] = [];
  let isKnown = true;

  function withoutState(error: unknown): undefined {
    // A token that may not read the comments has stored nothing in one either.
    if (error instanceof CodeCraftError && error.kind === 'usage') return;
    isKnown = false;
    const reason = `What earlier runs found could not be read. ${explain(error)}`;
    skipped.push({ stage: 'checkout', reason, incomplete: options.isUnattended === true });
  }

  function withoutMemory(error: unknown): Memory {
    isKnown = false;
    const reason = `Dismissals and remembered rules were not applied. ${explain(error)}`;
    skipped.push({ stage: 'checkout', reason, incomplete: options.isUnattended === true });
    return [];
  }

  const [state, memory, ownCommits, newer] = await Promise.all([
    readState(pull, options, surroundings).catch(withoutState),
    openMemory(remote, env).read().catch(withoutMemory),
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
    dismissed: options.occasion?.dismissed ?? [],
    isRequested: options.occasion?.isRequested ?? options.write === true,
    isCommanded: options.occasion !== undefined,
  };
  return { past, skipped };
}

async function readState(
  pull: PullRequest,
  options: EntryOptions,
  surroundings: Surroundings,
): Promise<PullState | undefined> {
  if (pull.number === 0) return undefined;
  const github = options.github ?? (await connectTo(pull, surroundings));
  const { findSummary } = await import('../publish/summary.js');
  return (await findSummary({ github, pull })).state;
}
