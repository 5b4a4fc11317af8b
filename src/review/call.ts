import { z } from 'zod';
import { quoted, sections } from '../agent/quoting.js';
import type { AgentTask } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import type { Tool } from '../core/ports/model.js';
import type { Change } from '../core/records/change.js';
import {
  CATEGORIES,
  type Category,
  type FindingDraft,
  SEVERITIES,
} from '../core/records/finding.js';
import { type Statement, statementSchema } from './claims.js';
import type { Guidance } from './guidance.js';
import { LISTING_LEGEND } from './listing.js';
import { LOOKUP_DESCRIPTIONS } from './lookups.js';
import { type Pack, type Part, pathsOf, tighten } from './packs.js';
import { describeIntent, UNTRUSTED_NOTICE } from './prompt.js';
import { REVIEWERS } from './reviewers.js';

/** The prompt asks for five. Where the server enforces it, this stops a model that never ends. */
const MAX_CLAIMS_A_CALL = 20;
const MAX_KNOWN_FINDINGS = 30;
const MAX_REPLY_TOKENS = 1200;

export const SYSTEM = sections(
  `You review a code change for a busy maintainer. Report only faults that the change causes and that you can show: quote the code, and name the input or event that makes it fail. A breach of a rule that the maintainers or their guide state is a fault too. No praise, no summary, no advice to consider or verify something, and nothing that is already reported. Most changes have no such fault, and an empty list is then the right answer. Report at most five, worst first.`,
  `Severity: critical, data loss or a breach that an outsider can cause; high, a wrong result or a crash in ordinary use; medium, the same in a rare case; low, a minor cost; info, a remark.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const categorized = statementSchema.extend({ category: z.enum(CATEGORIES) });

function replyOf<Item extends Statement>(item: z.ZodType<Item>) {
  return z.object({ findings: z.array(item).overwrite(worstClaims).max(MAX_CLAIMS_A_CALL) });
}

/** Cuts a reply that has too many claims by dropping the least severe. */
function worstClaims<Item extends Statement>(claims: Item[]): Item[] {
  if (claims.length <= MAX_CLAIMS_A_CALL) return claims;
  const rankOf = ({ severity }: Item): number => SEVERITIES.indexOf(severity);
  return claims.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_CLAIMS_A_CALL);
}

/** A task with nothing to review, which tests a model with the most complex schema that we send. */
export function trialTask(name: string): AgentTask<Reply> {
  return {
    name,
    system: SYSTEM,
    prompt: 'This is a test of the connection. There is no change, so report no findings.',
    reply: replyOf(categorized),
    tools: LOOKUP_DESCRIPTIONS.map((tool) => ({ ...tool, run: async () => '' })),
    lookupRounds: 0,
    maxOutputTokens: MAX_REPLY_TOKENS,
  };
}

/** The inputs that all the model calls of a review share. */
export interface Briefing {
  readonly change: Change;
  /** What the scanners found. */
  readonly known: readonly FindingDraft[];
  readonly guidance: Guidance;
  readonly tools: readonly Tool[];
  readonly session: AgentSession;
}

/** One model call: one reviewer, or several combined, on one batch of excerpts. */
export interface Call {
  readonly categories: readonly [Category, ...Category[]];
  readonly pack: Pack;
}

export interface Reply {
  readonly findings: readonly (Statement & { readonly category?: Category })[];
}

function agentOf({ categories }: Call): string {
  return categories.length > 1 ? 'quick' : categories[0];
}

export async function taskOf(call: Call, briefing: Briefing): Promise<AgentTask<Reply>> {
  const isCombined = call.categories.length > 1;
  const guidance = await briefing.guidance(pathsOf(call.pack));
  return {
    name: agentOf(call),
    schemaName: 'review',
    system: SYSTEM,
    prompt: promptOf(call, guidance, briefing),
    shorterPrompt: () => promptOf({ ...call, pack: tighten(call.pack) }, guidance, briefing),
    reply: replyOf(isCombined ? categorized : statementSchema),
    // A combined call has no tools: it is meant to be small, and a look-up resends the whole prompt.
    tools: isCombined ? [] : briefing.tools,
    maxOutputTokens: MAX_REPLY_TOKENS,
  };
}

export function knownIn(paths: readonly string[], { known }: Briefing): string[] {
  return known
    .filter(({ path }) => paths.includes(path))
    .slice(0, MAX_KNOWN_FINDINGS)
    .map(({ path, line, title }) => `${path}:${line} ${title}`);
}

/** The shared text comes first and the reviewer's brief last, so that providers can cache it. */
function promptOf(call: Call, guidance: string, briefing: Briefing): string {
  const known = knownIn(pathsOf(call.pack), briefing);
  const parts = call.pack.toSorted((a, b) => readersOf(b) - readersOf(a));
  return sections(
    describeIntent(briefing.change),
    guidance,
    ...parts.map(({ listing }) => listing),
    known.length > 0 ? quoted('already-reported', known.join('\n')) : '',
    `<reviewer name="${agentOf(call)}">\n${briefOf(call.categories)}\n</reviewer>`,
  );
}

function readersOf({ file }: Part): number {
  return CATEGORIES.filter((category) => REVIEWERS[category].reads(file.path)).length;
}

function briefOf(categories: Call['categories']): string {
  if (categories.length === 1) return REVIEWERS[categories[0]].brief;
  const lines = categories.map((category) => `- ${category}: ${REVIEWERS[category].summary}`);
  return `Look for these, and give each finding its category:\n${lines.join('\n')}`;
}
