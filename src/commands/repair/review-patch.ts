import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { type AgentOutcome, runAgent } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import { UNTRUSTED_NOTICE } from './issue-prompt.js';

const CRITIC_PROMPT = `No test could be run on this patch for an issue, so you judge it by reading. Trace the reported input through the patched code, and then the inputs that worked before. Score 1 if it surely fixes the issue and breaks nothing, 0.5 if you cannot tell, and 0 if it is wrong.`;

const ROOT_CAUSE_PROMPT = `You judge whether a patch treats the root cause of an issue, or only its symptom. It treats only the symptom if it singles out the reported input, hides an error, corrects a wrong value after the fact, or leaves the same fault open to inputs of the same kind. A small patch is not the worse for being small.`;

const criticSchema = z.object({
  reason: z.string().describe('One or two sentences.'),
  score: z.number().min(0).max(1),
});

const rootCauseSchema = z.object({
  reason: z.string().describe('One or two sentences.'),
  treatsRootCause: z.boolean(),
});

/** What a reviewing model sees. The coder's own summary is left out on purpose. */
export interface PatchUnderReview {
  /** The issue, the code and the failing test, at full length and in short. */
  readonly background: { readonly full: string; readonly short: string };
  readonly diff: string;
  readonly session: AgentSession;
}

export function askCritic(review: PatchUnderReview) {
  return askOpinion({ name: 'critic', brief: CRITIC_PROMPT, reply: criticSchema }, review);
}

export function askRootCause(review: PatchUnderReview) {
  return askOpinion(
    { name: 'root-cause', brief: ROOT_CAUSE_PROMPT, reply: rootCauseSchema },
    review,
  );
}

function askOpinion<Reply>(
  { name, brief, reply }: { name: string; brief: string; reply: z.ZodType<Reply> },
  { background, diff, session }: PatchUnderReview,
): Promise<AgentOutcome<Reply>> {
  return runAgent(
    {
      name,
      system: joinSections(brief, UNTRUSTED_NOTICE),
      prompt: joinSections(background.full, quoteUntrusted('patch', diff)),
      shorterPrompt: () => joinSections(background.short, quoteUntrusted('patch', diff)),
      reply,
      maxOutputTokens: 300,
      priority: 'reserved',
    },
    session,
  );
}
