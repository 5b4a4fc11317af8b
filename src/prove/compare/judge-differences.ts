import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { AgentTask } from '../../agent/run-agent.js';
import { runInHalves } from '../../agent/run-in-halves.js';
import type { AgentSession } from '../../agent/session.js';
import type { Change } from '../../core/records/change.js';
import { redactAll } from '../../core/secrets/redact.js';
import { truncate } from '../../core/text/format.js';
import { shortenCall, shortenValues } from '../../report/wording/behaviour-changes.js';
import { LISTING_LEGEND, promptsAroundFiles } from '../../review/prompt/code-listing.js';
import { describeIntent, UNTRUSTED_NOTICE } from '../../review/prompt/shared-sections.js';
import type { ConfirmedDifference } from './confirm-differences.js';
import type { Regression } from './regression-reason.js';

const MAX_ROWS_PER_CALL = 20;
const MAX_VALUE_LENGTH = 400;
const MAX_COMMENT_LENGTH = 300;

const SYSTEM = joinSections(
  `The code before and after a change was run on the same inputs, and these calls differ. That is a fact. Most differences are what the author set out to make, or follow from it. Answer four questions about each:
- matters: would a caller be harmed by the new behaviour?
- isPublic: does the call use only what the project offers to its users?
- isLegal: do the names, annotations and docstrings allow this input?
- isMeant: do the description, the docstrings or the evident purpose of the edit account for it?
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
      }),
    )
    .max(2 * MAX_ROWS_PER_CALL),
});

type Verdicts = z.output<typeof verdictsSchema>;

export interface JudgedDifferences {
  readonly regressions: readonly Regression[];
  /** Why some rows could not be judged. */
  readonly failures: readonly string[];
}

/** Asks a model which differences were not intended. One with no clear verdict stays a row. */
export async function judgeDifferences(
  change: Change,
  rows: readonly ConfirmedDifference[],
  session: AgentSession,
): Promise<JudgedDifferences> {
  const open = rows.filter(({ difference: it }) => !it.isAsserted && it.pins === 'base');
  if (open.length === 0) return { regressions: [], failures: [] };
  const taskFor = (some: readonly ConfirmedDifference[]) => buildTask(change, some, session);
  const batches = await runInHalves(open, taskFor, session, MAX_ROWS_PER_CALL);
  return {
    regressions: batches.flatMap(({ items, outcome }) =>
      outcome.kind === 'failed' ? [] : toRegressions(outcome.reply, items),
    ),
    failures: batches.flatMap(({ outcome }) => (outcome.kind === 'failed' ? outcome.reason : [])),
  };
}

async function buildTask(
  change: Change,
  rows: readonly ConfirmedDifference[],
  session: AgentSession,
): Promise<AgentTask<Verdicts>> {
  const places = rows.map(({ file, difference: { line } }) => ({
    file,
    range: { line, endLine: line },
  }));
  const intent = describeIntent(change);
  const list = rows.map((row, at) =>
    quoteUntrusted('difference', `${at + 1}. ${describe(row, session)}`),
  );

  return {
    name: 'behaviour-judge',
    system: SYSTEM,
    ...(await promptsAroundFiles(places, (code) => joinSections(intent, ...code, ...list))),
    reply: verdictsSchema,
    maxOutputTokens: 300 + 120 * rows.length,
    priority: 'reserved',
  };
}

function describe(row: ConfirmedDifference, { redactor }: AgentSession): string {
  // Values are redacted before they are shortened, since half a secret is not recognised.
  const difference = redactAll(row.difference, redactor);
  const [before, after] = shortenValues(difference, MAX_VALUE_LENGTH);
  return [
    `${difference.path}:${difference.line} in ${difference.function}`,
    `Call: ${shortenCall(difference.call, MAX_VALUE_LENGTH)}`,
    `Before: ${before}`,
    `After: ${after}`,
  ].join('\n');
}

function toRegressions({ verdicts }: Verdicts, rows: readonly ConfirmedDifference[]): Regression[] {
  return rows.flatMap((row, at) => {
    const own = verdicts.filter(({ difference }) => difference === at + 1);
    const isWrong = own.every((it) => it.matters && it.isPublic && it.isLegal && !it.isMeant);
    if (!own[0] || !isWrong) return [];
    const judgeComment = truncate(own[0].reason, MAX_COMMENT_LENGTH);
    return { ...row, reason: 'unintended', judgeComment };
  });
}
