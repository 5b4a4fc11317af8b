import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { AgentTask } from '../../agent/run-agent.js';
import { runInHalves } from '../../agent/run-in-halves.js';
import type { AgentSession } from '../../agent/session.js';
import type { ModelTool } from '../../core/ports/model.js';
import type { Change } from '../../core/records/change.js';
import type { Finding } from '../../core/records/finding.js';
import { truncate } from '../../core/text/format.js';
import { withBackground } from '../../review/prompt/background.js';
import { LISTING_LEGEND, promptsAroundFiles } from '../../review/prompt/code-listing.js';
import {
  describeDifference,
  describeFinding,
  describeIntent,
  UNTRUSTED_NOTICE,
} from '../../review/prompt/shared-sections.js';
import type { CodeAccess } from '../../review/tools/code-access.js';
import type { ConfirmedDifference } from './confirm-differences.js';
import type { Regression } from './regression-reason.js';

const MAX_ROWS_PER_CALL = 20;
const MAX_CLAIMS = 8;
const MAX_COMMENT_LENGTH = 300;

const SYSTEM = joinSections(
  `The code before and after a change was run on the same inputs, and these calls differ. That is a fact. Most differences are what the author set out to make, or follow from it. Answer four questions about each:
- matters: would a caller be harmed by the new behaviour?
- isPublic: does the call use only what the project offers to its users?
- isLegal: do the names, annotations and docstrings allow this input?
- isMeant: do the description, the docstrings or the evident purpose of the edit account for it?
Each input was made as small as possible, so it may look odd. Judge the cause: if ordinary input goes wrong by the same cause, the difference matters and counts as legal. A reviewer's claim may name such input, and you may run it.
If in doubt, it was meant. Give a verdict on every difference.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const verdictsSchema = z.object({
  verdicts: z
    .array(
      z.object({
        difference: z.int().describe("The difference's number."),
        reason: z.string().describe('One sentence.'),
        matters: z.boolean(),
        isPublic: z.boolean(),
        isLegal: z.boolean(),
        isMeant: z.boolean(),
        sameAsClaim: z
          .int()
          .nullish()
          .describe('The number of a claim about the same fault, if any.'),
      }),
    )
    .max(2 * MAX_ROWS_PER_CALL),
});

type Verdicts = z.output<typeof verdictsSchema>;

export interface DifferenceContext {
  readonly change: Change;
  /** What the reviewers claim, and the judge of claims has upheld. */
  readonly claims: readonly Finding[];
  readonly access: CodeAccess;
  readonly tools: readonly ModelTool[];
  readonly session: AgentSession;
}

export interface JudgedDifferences {
  readonly regressions: readonly Regression[];
  /** Why some rows could not be judged. */
  readonly failures: readonly string[];
}

/** Asks a model which differences were not intended. One with no clear verdict stays a row. */
export async function judgeDifferences(
  rows: readonly ConfirmedDifference[],
  context: DifferenceContext,
): Promise<JudgedDifferences> {
  const open = rows.filter(({ difference: it }) => !it.isAsserted && it.pins === 'base');
  if (open.length === 0) return { regressions: [], failures: [] };
  const taskFor = (some: readonly ConfirmedDifference[]) => buildTask(some, context);
  const batches = await runInHalves(open, taskFor, context.session, MAX_ROWS_PER_CALL);
  return {
    regressions: batches.flatMap(({ items, outcome }) =>
      outcome.kind === 'failed'
        ? []
        : toRegressions(outcome.reply, items, claimsNear(items, context.claims)),
    ),
    failures: batches.flatMap(({ outcome }) => (outcome.kind === 'failed' ? outcome.reason : [])),
  };
}

async function buildTask(
  rows: readonly ConfirmedDifference[],
  { change, claims, access, tools, session }: DifferenceContext,
): Promise<AgentTask<Verdicts>> {
  const places = rows.map(({ file, difference: { line } }) => ({
    file,
    range: { line, endLine: line },
  }));
  const intent = describeIntent(change);
  const list = rows.map((row, at) =>
    quoteUntrusted(
      'difference',
      `${at + 1}. ${describeDifference(row.difference, session.redactor)}`,
    ),
  );
  const related = claimsNear(rows, claims).map((claim, at) =>
    quoteUntrusted('claim', `${at + 1}. ${describeFinding(claim)}`),
  );
  // The call alone leaves out the set-up, and the error's details.
  const sections = await Promise.all(
    rows.map(async ({ test, failure }, at) =>
      quoteUntrusted(
        'test-of-difference',
        `${at + 1}.\n${test.text}\n${await access.filterOutput(failure.output)}`,
      ),
    ),
  );

  const task: AgentTask<Verdicts> = {
    name: 'behaviour-judge',
    system: SYSTEM,
    ...(await promptsAroundFiles(places, (code) =>
      joinSections(intent, ...code, ...related, ...list),
    )),
    reply: verdictsSchema,
    tools,
    maxSteps: 4,
    tokenShare: 0.25,
    maxOutputTokens: 300 + 120 * rows.length,
    preferredOutputTokens: 1000 + 200 * rows.length,
    priority: 'reserved',
  };
  return withBackground(task, { change, places, sections }, session);
}

function claimsNear(rows: readonly ConfirmedDifference[], claims: readonly Finding[]): Finding[] {
  return claims
    .filter(({ path }) => rows.some(({ file }) => file.path === path))
    .slice(0, MAX_CLAIMS);
}

function toRegressions(
  { verdicts }: Verdicts,
  rows: readonly ConfirmedDifference[],
  claims: readonly Finding[],
): Regression[] {
  return rows.flatMap((row, at) => {
    const own = verdicts.filter(({ difference }) => difference === at + 1);
    const isWrong = own.every((it) => it.matters && it.isPublic && it.isLegal && !it.isMeant);
    if (!own[0] || !isWrong) return [];
    const judgeComment = truncate(own[0].reason, MAX_COMMENT_LENGTH);
    const claimId = claims[(own[0].sameAsClaim ?? 0) - 1]?.id;
    return {
      ...row,
      reason: 'unintended',
      judgeComment,
      claimId,
      seenClaims: claims.map(({ id }) => id),
    };
  });
}
