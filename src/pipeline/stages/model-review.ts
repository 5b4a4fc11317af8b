import type { AgentSession } from '../../agent/session.js';
import { classifyFile } from '../../core/paths/file-kinds.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import type { FindingDraft } from '../../core/records/finding.js';
import type { Skipped } from '../../core/records/report.js';
import { askReviewers } from '../../review/ask-reviewers.js';
import { type Judgement, judgeClaims } from '../../review/claims/judge-claims.js';
import { createLookups, type LookupOptions } from '../../review/lookup-tools.js';
import { readGuidance } from '../../review/prompt/maintainer-guidance.js';
import type { ReviewContext } from '../../review/reviewer-task.js';
import type { Job } from '../job.js';
import { pathsToReview } from '../previous-runs/incremental-review.js';
import { trustedSnapshot } from '../setup/repository-policy.js';

/** Runs the model reviewers and then the judge. `known` is what the scanners found. */
export async function runModelReview(
  job: Job,
  session: AgentSession,
  known: readonly FindingDraft[],
): Promise<Judgement> {
  const { change, config, stopwatch } = job;
  const pathsDue = pathsToReview(job);
  const files = change.files.filter(({ path }) => pathsDue?.has(path) ?? true);
  const context = await createReviewContext(job, session, known);
  const input = { ...context, change: { ...change, files } };

  const answers = await stopwatch.time('review', () => askReviewers(config, input));
  const judgement = await stopwatch.time('judge', () => judgeClaims(answers.claims, input));
  return {
    upheld: judgement.upheld,
    dropped: [...answers.dropped, ...judgement.dropped],
    skipped: [...answers.skipped, ...judgement.skipped, ...noteUnreadFiles(job, files.length)],
  };
}

export async function createReviewContext(
  job: Job,
  session: AgentSession,
  known: readonly FindingDraft[],
): Promise<ReviewContext> {
  const { change, config, previous } = job;
  return {
    change,
    known,
    session,
    guidance: await readGuidance({
      requestLimit: session.candidates[0]?.requestLimit,
      trusted: trustedSnapshot(change),
      customPrompt: config['custom-prompt'],
      instructions: config.instructions,
      memory: previous?.memory ?? [],
    }),
    tools: createLookups(lookupOptionsFor(job)),
  };
}

/** Limits a model's look-ups to source files that are not ignored. */
export function lookupOptionsFor({ change, config }: Job): LookupOptions {
  const isIgnored = matchesGlobs(config.ignore);
  return {
    change,
    mayRead: (file) => !isIgnored(file.path) && !(file.kind ?? classifyFile(file)),
  };
}

function noteUnreadFiles({ change, previous }: Job, read: number): Skipped[] {
  if (read === change.files.length) return [];
  const since = previous?.state?.commit.slice(0, 7);
  const reason = `The models read only the files that changed since ${since}. Earlier findings in the others still count.`;
  return [{ stage: 'review', reason, incomplete: false }];
}
