import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { AgentTask } from '../../agent/run-agent.js';
import { runInHalves } from '../../agent/run-in-halves.js';
import {
  type FindingDraft,
  lowerSeverity,
  SEVERITIES,
  type Severity,
} from '../../core/records/finding.js';
import type { DroppedFinding, Skipped } from '../../core/records/report.js';
import { withBackground } from '../prompt/background.js';
import { LISTING_LEGEND, promptsAroundFiles } from '../prompt/code-listing.js';
import { describeFinding, describeIntent, UNTRUSTED_NOTICE } from '../prompt/shared-sections.js';
import type { ReviewContext } from '../reviewer-task.js';
import type { Claim } from './locate-claim.js';

const CLAIMS_PER_CALL = 8;
const NEARBY_LINES = 5;
const MAX_VERDICTS = 2 * CLAIMS_PER_CALL;

const SYSTEM = joinSections(
  `You judge claims that reviewers made about a code change. Most claims are wrong or not worth a maintainer's time, so try to refute each one. Trace the stated failure through the code. A claim stands only if all of these hold:
- the failure really happens, for input that the code can receive;
- nothing in the code prevents it, and it rests on no guess about code that neither you nor the reviewer has read;
- the change caused it and the author did not intend it, or it breaks a promise of the description or a linked issue;
- it is a fault or a breach of a rule that the maintainers state, not praise, taste, or advice to check something.
Give a verdict on every claim. Lower a severity that is too high.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const verdictsSchema = z.object({
  verdicts: z
    .array(
      z.object({
        claim: z.int().describe("The claim's number."),
        reason: z.string().describe('One sentence.'),
        stands: z.boolean(),
        severity: z.enum(SEVERITIES),
        sameAs: z
          .int()
          .nullable()
          .describe('The number of another item about the same fault, or null if they all differ.'),
      }),
    )
    .overwrite((verdicts) => verdicts.slice(0, MAX_VERDICTS))
    .max(MAX_VERDICTS),
});

type Verdicts = z.output<typeof verdictsSchema>;

export interface UpheldClaim extends Claim {
  /** The severity that the judge left it. */
  readonly severity: Severity;
  /** The claims and known findings that the judge saw with it, itself included. */
  readonly seenWith: readonly FindingDraft[];
  /** The one among them about the same fault, in the judge's view. */
  readonly sameAs?: FindingDraft;
}

export interface Judgement {
  readonly upheld: UpheldClaim[];
  readonly dropped: DroppedFinding[];
  readonly skipped: Skipped[];
}

/** Has a model try to refute each claim. A claim with no verdict in its favour is dropped. */
export async function judgeClaims(
  claims: readonly Claim[],
  context: ReviewContext,
): Promise<Judgement> {
  // Nearby claims share a call, so that the judge sees duplicates together.
  const ordered = claims.toSorted(
    (a, b) => a.file.path.localeCompare(b.file.path) || a.finding.line - b.finding.line,
  );
  const taskFor = (some: readonly Claim[]) => buildTask(some, context);
  const calls = [];
  for (let start = 0; start < ordered.length; start += CLAIMS_PER_CALL) {
    // An oversized batch is split, not shortened, so that the judge still sees whole functions.
    calls.push(
      runInHalves(ordered.slice(start, start + CLAIMS_PER_CALL), taskFor, context.session),
    );
  }

  const judgements = (await Promise.all(calls))
    .flat()
    .map(({ items: batch, outcome }) =>
      outcome.kind === 'failed'
        ? dropUnjudged(batch, outcome.reason)
        : applyVerdicts(outcome.reply, batch, numberedItems(batch, context)),
    );
  return {
    upheld: judgements.flatMap(({ upheld }) => upheld),
    dropped: judgements.flatMap(({ dropped }) => dropped),
    skipped: judgements.flatMap(({ skipped }) => skipped),
  };
}

/** What the judge is shown: the claims, and then the known findings near them. */
function numberedItems(claims: readonly Claim[], context: ReviewContext): FindingDraft[] {
  const claimed = claims.map(({ finding }) => finding);
  const nearby = context.known.filter(({ path, line }) =>
    claimed.some((claim) => claim.path === path && Math.abs(claim.line - line) <= NEARBY_LINES),
  );
  return [...claimed, ...nearby.slice(0, CLAIMS_PER_CALL)];
}

function dropUnjudged(claims: readonly Claim[], reason: string): Judgement {
  return {
    upheld: [],
    dropped: claims.map(({ finding }) => ({ finding, reason: 'It could not be judged.' })),
    skipped: [{ stage: 'judge', reason, incomplete: true }],
  };
}

async function buildTask(
  claims: readonly Claim[],
  context: ReviewContext,
): Promise<AgentTask<Verdicts>> {
  const { change, guidance, tools } = context;
  const places = claims.map(({ file, finding }) => ({ file, range: finding }));
  const paths = [...new Set(claims.map(({ file }) => file.path))];

  const opening = joinSections(describeIntent(change), await guidance(paths));
  const tagOf = (at: number): string => (at < claims.length ? 'claim' : 'already-reported');
  const list = numberedItems(claims, context).map((item, at) =>
    quoteUntrusted(tagOf(at), `${at + 1}. ${describeFinding(item)}`),
  );
  const task: AgentTask<Verdicts> = {
    name: 'judge',
    system: SYSTEM,
    ...(await promptsAroundFiles(places, (code) => joinSections(opening, ...code, ...list))),
    reply: verdictsSchema,
    tools,
    maxSteps: 4,
    tokenShare: 0.25,
    maxOutputTokens: 300 + 150 * claims.length,
    preferredOutputTokens: 1000 + 300 * claims.length,
    priority: 'reserved',
  };
  const toolResults = claims.flatMap((claim) => claim.toolResults ?? []);
  return withBackground(task, { change, places, toolResults }, context.session);
}

function applyVerdicts(
  reply: Verdicts,
  claims: readonly Claim[],
  items: readonly FindingDraft[],
): Judgement {
  const judgement: Judgement = { upheld: [], dropped: [], skipped: [] };
  for (const [at, claim] of claims.entries()) {
    const verdicts = reply.verdicts.filter((verdict) => verdict.claim === at + 1);
    const verdict = verdicts.find(({ stands }) => !stands) ?? verdicts[0];
    if (verdict?.stands) {
      const severity = lowerSeverity(claim.finding.severity, verdict.severity);
      const sameAs = verdict.sameAs === null ? undefined : items[verdict.sameAs - 1];
      judgement.upheld.push({ ...claim, severity, seenWith: items, sameAs });
    } else {
      const reason = verdict
        ? `The judge refuted it: ${verdict.reason}`
        : 'The judge gave no verdict on it.';
      judgement.dropped.push({ finding: claim.finding, reason });
    }
  }
  return judgement;
}
