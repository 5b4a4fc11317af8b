import { z } from 'zod';
import { runAgent } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import type { Change } from '../core/change.js';
import { type FindingDraft, milder, SEVERITIES } from '../core/finding.js';
import type { LineRange } from '../core/lines.js';
import type { Dropped, Skipped } from '../core/report.js';
import type { Claim } from './claims.js';
import { LISTING_LEGEND, listCode, surroundings } from './listing.js';
import { describeFinding, describeIntent, quoted, sections, UNTRUSTED_NOTICE } from './prompt.js';

const CLAIMS_A_CALL = 8;

const SYSTEM = sections(
  `You judge claims that reviewers made about a code change. Most claims are wrong or not worth a maintainer's time, so try to refute each one. Trace the stated failure through the code. A claim stands only if all of these hold:
- the failure really happens, for input that the code can receive;
- nothing in the code shown prevents it, and it does not rest on a guess about code that is not shown;
- the change caused it, and the author did not intend it;
- it is a fault, not praise, taste, or advice to check something.
Give a verdict on every claim. Lower a severity that is too high.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const verdictsSchema = z.object({
  verdicts: z.array(
    z.object({
      claim: z.int().describe("The claim's number."),
      reason: z.string().describe('One sentence.'),
      stands: z.boolean(),
      severity: z.enum(SEVERITIES),
      sameAs: z.int().nullable().describe('The number of another item about the same fault.'),
    }),
  ),
});

export interface UpheldClaim extends Claim {
  /** A claim or a scanner's finding about the same fault, in the judge's view. */
  readonly sameAs?: FindingDraft;
}

export interface Judgement {
  readonly upheld: UpheldClaim[];
  readonly dropped: Dropped[];
  readonly skipped: Skipped[];
}

interface Court {
  readonly change: Change;
  /** What the scanners found. */
  readonly known: readonly FindingDraft[];
  readonly session: AgentSession;
}

/** Fails closed: a claim with no verdict in its favour is dropped. */
export async function judgeClaims(claims: readonly Claim[], court: Court): Promise<Judgement> {
  // Neighbours share a call, so that the judge sees duplicates together.
  const ordered = claims.toSorted(
    (a, b) => a.file.path.localeCompare(b.file.path) || a.finding.line - b.finding.line,
  );
  const calls: Promise<Judgement>[] = [];
  for (let start = 0; start < ordered.length; start += CLAIMS_A_CALL) {
    calls.push(judgeBatch(ordered.slice(start, start + CLAIMS_A_CALL), court));
  }

  const judgements = await Promise.all(calls);
  return {
    upheld: judgements.flatMap(({ upheld }) => upheld),
    dropped: judgements.flatMap(({ dropped }) => dropped),
    skipped: judgements.flatMap(({ skipped }) => skipped),
  };
}

async function judgeBatch(claims: readonly Claim[], court: Court): Promise<Judgement> {
  const claimed = claims.map(({ finding }) => finding);
  const nearby = court.known.filter((known) => claimed.some((claim) => isNear(claim, known)));
  const items = [...claimed, ...nearby.slice(0, CLAIMS_A_CALL)];
  const list = items.map((item, at) => {
    const tag = at < claimed.length ? 'claim' : 'already-reported';
    return quoted(tag, `${at + 1}. ${describeFinding(item)}`);
  });

  const outcome = await runAgent(
    {
      name: 'judge',
      system: SYSTEM,
      prompt: sections(describeIntent(court.change), await listClaimedCode(claims), ...list),
      reply: verdictsSchema,
      maxOutputTokens: 300 + 150 * claims.length,
      priority: 'reserved',
    },
    court.session,
  );
  if (outcome.kind === 'failed') {
    return {
      upheld: [],
      dropped: claimed.map((finding) => ({ finding, reason: 'It could not be judged.' })),
      skipped: [{ stage: 'judge', reason: outcome.reason, incomplete: true }],
    };
  }

  const judgement: Judgement = { upheld: [], dropped: [], skipped: [] };
  for (const [at, claim] of claims.entries()) {
    const verdicts = outcome.reply.verdicts.filter((verdict) => verdict.claim === at + 1);
    const verdict = verdicts.find(({ stands }) => !stands) ?? verdicts[0];
    if (verdict?.stands) {
      const severity = milder(claim.finding.severity, verdict.severity);
      const sameAs = verdict.sameAs === null ? undefined : items[verdict.sameAs - 1];
      judgement.upheld.push({ ...claim, finding: { ...claim.finding, severity }, sameAs });
    } else {
      const reason = verdict
        ? `The judge refuted it: ${verdict.reason}`
        : 'The judge passed it over.';
      judgement.dropped.push({ finding: claim.finding, reason });
    }
  }
  return judgement;
}

function isNear(a: FindingDraft, b: FindingDraft): boolean {
  return a.path === b.path && Math.abs(a.line - b.line) <= 5;
}

async function listClaimedCode(claims: readonly Claim[]): Promise<string> {
  const listings = [...new Set(claims.map(({ file }) => file))].map(async (file) => {
    const places: LineRange[] = claims
      .filter((claim) => claim.file === file)
      .map(({ finding }) => finding);
    return listCode(file, await surroundings(file, places));
  });
  return sections(...(await Promise.all(listings)));
}
