import { z } from 'zod';
import { runAgent } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import type { Change } from '../core/change.js';
import type { Category, FindingDraft } from '../core/finding.js';
import type { Redactor } from '../core/redact.js';
import type { Dropped, Skipped } from '../core/report.js';
import { listSome } from '../core/words.js';
import { type Claim, ground, statementSchema } from './claims.js';
import { LISTING_LEGEND } from './listing.js';
import { listPack, type Pack, packFiles, reasonToWithhold, tighten } from './packs.js';
import { describeIntent, quoted, sections, UNTRUSTED_NOTICE } from './prompt.js';
import { REVIEWERS } from './reviewers.js';

/** We ask for five. The schema's own limit stops a small model that would go on for ever. */
const MAX_CLAIMS_A_CALL = 20;
const MAX_KNOWN_FINDINGS = 30;

/** The same for every reviewer, whose own brief comes last, so that providers can cache the rest. */
const SYSTEM = sections(
  `You review a code change for a busy maintainer. Report only faults that the change causes and that you can show: quote the code, and name the input or event that makes it fail. No praise, no summary, no advice to consider or verify something, and nothing that is already reported. Most changes have no such fault, and an empty list is then the right answer. Report at most five, worst first.`,
  `Severity: critical, data loss or a breach that an outsider can cause; high, a wrong result or a crash in ordinary use; medium, the same in a rare case; low, a minor cost; info, a remark.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const replySchema = z.object({ findings: z.array(statementSchema).max(MAX_CLAIMS_A_CALL) });

export interface ReviewRequest {
  readonly change: Change;
  readonly agents: readonly Category[];
  readonly customPrompt?: string;
  /** What the scanners found. */
  readonly known: readonly FindingDraft[];
  readonly session: AgentSession;
  readonly redactor: Redactor;
}

export interface Answers {
  readonly claims: Claim[];
  readonly dropped: Dropped[];
  readonly skipped: Skipped[];
}

interface Call {
  readonly category: Category;
  readonly pack: Pack;
}

/** Asks every reviewer at once. One that fails is reported, and the others go on. */
export async function askReviewers(request: ReviewRequest): Promise<Answers> {
  const answers: Answers = { claims: [], dropped: [], skipped: [] };
  const readable = request.change.files.filter((file) => {
    const reason = reasonToWithhold(file);
    if (reason)
      answers.skipped.push({ path: file.path, stage: 'review', reason, incomplete: false });
    return !reason;
  });

  // Pack by pack, so that a short budget leaves whole files out and not whole reviewers.
  const calls = (await packFiles(readable))
    .flatMap((pack) =>
      [...new Set(request.agents)].map((category) => ({
        category,
        pack: pack.filter(({ file }) => REVIEWERS[category].reads(file.path)),
      })),
    )
    .filter(({ pack }) => pack.length > 0);

  const failures = new Map<string, Call[]>();
  const replies = await Promise.all(calls.map((call) => ask(call, request)));
  for (const { call, reply } of replies) {
    if (typeof reply === 'string') {
      failures.set(reply, [...(failures.get(reply) ?? []), call]);
      continue;
    }
    for (const result of reply) {
      if ('reason' in result) answers.dropped.push(result);
      else answers.claims.push(result);
    }
  }
  for (const [reason, failed] of failures) answers.skipped.push(describeFailure(reason, failed));
  return answers;
}

/** The grounded statements, or why there are none. */
async function ask(
  call: Call,
  request: ReviewRequest,
): Promise<{ call: Call; reply: (Claim | Dropped)[] | string }> {
  const { category, pack } = call;
  const outcome = await runAgent(
    {
      name: category,
      system: SYSTEM,
      prompt: promptFor(call, request),
      shorterPrompt: () => promptFor({ category, pack: tighten(pack) }, request),
      reply: replySchema,
      maxOutputTokens: 1500,
    },
    request.session,
  );
  if (outcome.kind === 'failed') return { call, reply: outcome.reason };

  const files = pack.map(({ file }) => file);
  const grounded = outcome.reply.findings.map((statement) =>
    ground(statement, category, files, request.redactor),
  );
  return { call, reply: await Promise.all(grounded) };
}

function promptFor({ category, pack }: Call, request: ReviewRequest): string {
  const known = request.known
    .filter((finding) => pack.some(({ file }) => file.path === finding.path))
    .slice(0, MAX_KNOWN_FINDINGS)
    .map(({ path, line, title }) => `${path}:${line} ${title}`);
  return sections(
    describeIntent(request.change),
    listPack(pack),
    known.length > 0 ? quoted('already-reported', known.join('\n')) : '',
    request.customPrompt && `The maintainers add: ${request.customPrompt}`,
    REVIEWERS[category].brief,
  );
}

function describeFailure(reason: string, calls: readonly Call[]): Skipped {
  const categories = [...new Set(calls.map(({ category }) => category))];
  const paths = [...new Set(calls.flatMap(({ pack }) => pack.map(({ file }) => file.path)))];
  return {
    stage: 'review',
    reason: `${reason} Not reviewed for ${categories.join(', ')}: ${listSome(paths, 20)}.`,
    incomplete: true,
  };
}
