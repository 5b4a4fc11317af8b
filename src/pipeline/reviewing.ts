import type { AgentSession } from '../agent/session.js';
import { kindOf } from '../core/paths/file-kinds.js';
import { matchesGlobs } from '../core/paths/globs.js';
import type { FindingDraft } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import { askReviewers } from '../review/ask.js';
import type { Briefing } from '../review/call.js';
import { readGuidance } from '../review/guidance.js';
import { type Judgement, judgeClaims } from '../review/judge.js';
import { createLookups, type LookupOptions } from '../review/lookups.js';
import type { Job } from './job.js';
import { pathsToRead } from './past/rereading.js';
import { trustedSide } from './policy.js';

/** The reviewers, and then the judge. `known` is what the scanners found. */
export async function reviewChange(
  job: Job,
  session: AgentSession,
  known: readonly FindingDraft[],
): Promise<Judgement> {
  const { change, config, stopwatch } = job;
  const due = pathsToRead(job);
  const files = change.files.filter(({ path }) => due?.has(path) ?? true);
  const briefing = { ...(await briefingFor(job, session, known)), change: { ...change, files } };

  const answers = await stopwatch.time('review', () => askReviewers(config, briefing));
  const judgement = await stopwatch.time('judge', () => judgeClaims(answers.claims, briefing));
  return {
    upheld: judgement.upheld,
    dropped: [...answers.dropped, ...judgement.dropped],
    skipped: [...answers.skipped, ...judgement.skipped, ...notReadAgain(job, files.length)],
  };
}

export async function briefingFor(
  job: Job,
  session: AgentSession,
  known: readonly FindingDraft[],
): Promise<Briefing> {
  const { change, config, redactor, past } = job;
  return {
    change,
    known,
    session,
    guidance: await readGuidance({
      requestLimit: session.candidates[0]?.limit,
      trusted: trustedSide(change),
      customPrompt: config['custom-prompt'],
      instructions: config.instructions,
      memory: past?.memory ?? [],
      redactor,
    }),
    tools: createLookups(libraryOf(job)),
  };
}

/** The code that a model may look things up in. */
export function libraryOf({ change, config, redactor }: Job): LookupOptions {
  const isIgnored = matchesGlobs(config.ignore);
  return {
    change,
    redactor,
    mayRead: (file) => !isIgnored(file.path) && !(file.kind ?? kindOf(file)),
  };
}

function notReadAgain({ change, past }: Job, read: number): Skipped[] {
  if (read === change.files.length) return [];
  const since = past?.state?.commit.slice(0, 7);
  const reason = `The models read only the files that changed since ${since}. Earlier findings in the others still count.`;
  return [{ stage: 'review', reason, incomplete: false }];
}
