import type { AgentSession } from '../agent/session.js';
import { kindOf } from '../core/file-kinds.js';
import type { FindingDraft } from '../core/finding.js';
import { matchesGlobs } from '../core/globs.js';
import { askReviewers } from '../review/ask.js';
import type { Briefing } from '../review/call.js';
import { readGuidance } from '../review/guidance.js';
import { type Judgement, judgeClaims } from '../review/judge.js';
import { createLookups } from '../review/lookups.js';
import type { Job } from './job.js';
import { trustedSide } from './policy.js';

/** The reviewers, and then the judge. `known` is what the scanners found. */
export async function reviewChange(
  job: Job,
  session: AgentSession,
  known: readonly FindingDraft[],
): Promise<Judgement> {
  const { change, config, redactor, stopwatch } = job;
  const isIgnored = matchesGlobs(config.ignore);
  const briefing: Briefing = {
    change,
    known,
    session,
    guidance: await readGuidance({
      requestLimit: session.candidates[0]?.limit,
      trusted: trustedSide(change),
      customPrompt: config['custom-prompt'],
      instructions: config.instructions,
      redactor,
    }),
    tools: createLookups({
      change,
      redactor,
      mayRead: (file) => !isIgnored(file.path) && !(file.kind ?? kindOf(file)),
    }),
  };

  const answers = await stopwatch.time('review', () => askReviewers(config, briefing));
  const judgement = await stopwatch.time('judge', () => judgeClaims(answers.claims, briefing));
  return {
    upheld: judgement.upheld,
    dropped: [...answers.dropped, ...judgement.dropped],
    skipped: [...answers.skipped, ...judgement.skipped],
  };
}
