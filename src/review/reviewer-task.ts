import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import type { AgentTask } from '../agent/run-agent.js';
import type { AgentSession } from '../agent/session.js';
import { defineTool } from '../agent/tools.js';
import type { ModelTool } from '../core/ports/model.js';
import type { Change } from '../core/records/change.js';
import {
  CATEGORIES,
  type Category,
  type FindingDraft,
  SEVERITIES,
} from '../core/records/finding.js';
import type { BehaviourChange } from '../core/records/report.js';
import { type RawClaim, rawClaimSchema } from './claims/locate-claim.js';
import { LISTING_LEGEND } from './prompt/code-listing.js';
import { type ExcerptBatch, pathsOf, shortenBatch } from './prompt/excerpt-batches.js';
import type { Guidance } from './prompt/maintainer-guidance.js';
import { describeDifference, describeIntent, UNTRUSTED_NOTICE } from './prompt/shared-sections.js';
import { REVIEWERS } from './reviewers.js';
import type { CodeAccess } from './tools/code-access.js';

/** The prompt asks for five. Where the server enforces it, this stops a model that never ends. */
const MAX_CLAIMS_PER_CALL = 20;
const MAX_KNOWN_FINDINGS = 30;
const MAX_DIFFERENCES = 8;
const REPLY_TOKENS = { maxOutputTokens: 1200, preferredOutputTokens: 4000 };

export const REVIEWER_SYSTEM_PROMPT = joinSections(
  `You review a code change for a busy maintainer. Report only faults that the change causes and that you can show: quote the code, and name the input or event that makes it fail. A breach of a rule that the maintainers or their guide state is a fault too, and so is a promise of the description or a linked issue that the code does not keep, even if the old code did not either. No praise, no summary, no advice to consider or verify something, and nothing that is already reported, unless only its symptom is and you can name its cause. Most changes have no such fault, and an empty list is then the right answer. Report at most five, worst first.`,
  `Quote the changed line that brings a fault about, even if the harm is done in another file. A listed difference was seen by running the old and the new code: report it if the author cannot have meant it, or if it points to a wider fault.`,
  `Severity: critical, data loss or a breach that an outsider can cause; high, a wrong result or a crash in ordinary use; medium, the same in a rare case; low, a minor cost; info, a remark.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const categorized = rawClaimSchema.extend({ category: z.enum(CATEGORIES) });

function replySchemaOf<Item extends RawClaim>(item: z.ZodType<Item>) {
  return z.object({ findings: z.array(item).overwrite(keepWorstClaims).max(MAX_CLAIMS_PER_CALL) });
}

/** Cuts a reply that has too many claims by dropping the least severe. */
function keepWorstClaims<Item extends RawClaim>(claims: Item[]): Item[] {
  if (claims.length <= MAX_CLAIMS_PER_CALL) return claims;
  const rankOf = ({ severity }: Item): number => SEVERITIES.indexOf(severity);
  return claims.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_CLAIMS_PER_CALL);
}

/** A task with nothing to review, which tests a model with the most complex schema that we send. */
export function buildConnectionTest(name: string): AgentTask<ReviewerOutput> {
  return {
    name,
    system: REVIEWER_SYSTEM_PROMPT,
    prompt: 'This is a test of the connection. There is no change, so report no findings.',
    reply: replySchemaOf(categorized),
    tools: [
      defineTool({
        name: 'read',
        description: 'Reads nothing.',
        input: z.object({ path: z.string() }),
        run: async () => 'It is empty.',
      }),
    ],
    maxSteps: 1,
    ...REPLY_TOKENS,
  };
}

/** The inputs that all the model calls of a review share. */
export interface ReviewContext {
  readonly change: Change;
  /** What the scanners and the tests found. */
  readonly known: readonly FindingDraft[];
  /** How the head behaves otherwise than the base, where that is no finding. */
  readonly differences: readonly BehaviourChange[];
  readonly access: CodeAccess;
  readonly guidance: Guidance;
  readonly tools: readonly ModelTool[];
  readonly session: AgentSession;
}

/** One model call: one reviewer, or several combined, on one batch of excerpts. */
export interface ReviewerCall {
  readonly categories: readonly [Category, ...Category[]];
  readonly batch: ExcerptBatch;
}

export interface ReviewerOutput {
  readonly findings: readonly (RawClaim & { readonly category?: Category })[];
}

function agentNameOf({ categories }: ReviewerCall): string {
  return categories.length > 1 ? 'quick' : categories[0];
}

export async function buildTask(
  call: ReviewerCall,
  context: ReviewContext,
): Promise<AgentTask<ReviewerOutput>> {
  const isCombined = call.categories.length > 1;
  const guidance = await context.guidance(pathsOf(call.batch));
  return {
    name: agentNameOf(call),
    schemaName: 'review',
    system: REVIEWER_SYSTEM_PROMPT,
    prompt: buildPrompt(call, guidance, context),
    shorterPrompt: () =>
      buildPrompt({ ...call, batch: shortenBatch(call.batch) }, guidance, context),
    reply: replySchemaOf(isCombined ? categorized : rawClaimSchema),
    // A combined call gets no tools: it must stay small, and every step resends the whole prompt.
    tools: isCombined ? [] : context.tools,
    maxSteps: maxStepsOf(call),
    ...REPLY_TOKENS,
  };
}

export function maxStepsOf({ categories }: ReviewerCall): number {
  return categories.length > 1 ? 0 : REVIEWERS[categories[0]].maxSteps;
}

/** What the scanners, the suite and the comparison have found in these files. */
export function describeKnown(paths: readonly string[], context: ReviewContext): string {
  const known = context.known
    .filter(({ path }) => paths.includes(path))
    .slice(0, MAX_KNOWN_FINDINGS)
    .map(
      ({ path, line, title, message, evidence }) =>
        `${path}:${line} ${title}${evidence.kind === 'proven' ? `\n${message}` : ''}`,
    );
  const differences = context.differences
    .filter(({ path }) => paths.includes(path))
    .slice(0, MAX_DIFFERENCES)
    .map((each) =>
      quoteUntrusted('difference', describeDifference(each, context.session.redactor)),
    );
  return joinSections(
    known.length > 0 ? quoteUntrusted('already-reported', known.join('\n')) : '',
    ...differences,
  );
}

/** The shared text comes first and the reviewer's brief last, so that providers can cache it. */
function buildPrompt(call: ReviewerCall, guidance: string, context: ReviewContext): string {
  const excerpts = call.batch.toSorted((a, b) => countReviewers(b) - countReviewers(a));
  return joinSections(
    describeIntent(context.change),
    guidance,
    ...excerpts.map(({ listing }) => listing),
    describeKnown(pathsOf(call.batch), context),
    `<reviewer name="${agentNameOf(call)}">\n${briefOf(call.categories)}\n</reviewer>`,
  );
}

function countReviewers({ file }: ExcerptBatch[number]): number {
  return CATEGORIES.filter((category) => REVIEWERS[category].reads(file.path)).length;
}

function briefOf(categories: ReviewerCall['categories']): string {
  if (categories.length === 1) return REVIEWERS[categories[0]].brief;
  const lines = categories.map((category) => `- ${category}: ${REVIEWERS[category].summary}`);
  return `Look for these, and give each finding its category:\n${lines.join('\n')}`;
}
