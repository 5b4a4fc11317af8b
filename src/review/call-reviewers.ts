import { type AgentFailure, runAgent } from '../agent/run-agent.js';
import { groupByJson } from '../core/group-by.js';
import type { ToolResult } from '../core/ports/model.js';
import { CATEGORIES, type Category } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import type { RawClaim } from './claims/locate-claim.js';
import { planCalls } from './plan-calls.js';
import { MAX_BATCH_BYTES, pathsOf, sizeOf } from './prompt/excerpt-batches.js';
import { buildTask, maxStepsOf, type ReviewContext, type ReviewerCall } from './reviewer-task.js';

/** How many times calls that hit a provider's limits are retried, combined and smaller. */
const MAX_FALLBACKS = 3;
/** The reviewers' share of the budget. The rest is for judging, proving and fixing their claims. */
const TOOL_SHARE = 0.7;

/** What one reviewer reported about the files that it was shown. */
export interface ReviewerReply {
  readonly category: Category;
  readonly paths: readonly string[];
  /** Its claims, none of which has been checked yet. */
  readonly statements: readonly RawClaim[];
  readonly toolResults: readonly ToolResult[];
  readonly isCombined: boolean;
}

interface FailedCall extends ReviewerCall {
  readonly failure: AgentFailure;
}

export interface ReviewerReplies {
  readonly replies: readonly ReviewerReply[];
  readonly failed: readonly FailedCall[];
  /** Whether a provider's limits forced a fallback to combined calls. */
  readonly usedFallback: boolean;
}

/** Makes all the calls at once. A failed call does not stop the others. */
export async function callReviewers(
  calls: readonly ReviewerCall[],
  context: ReviewContext,
  { fallbacks = MAX_FALLBACKS, canBeCombined = false } = {},
): Promise<ReviewerReplies> {
  // All tasks are built before any runs, so that the calls queue in their given order.
  const tasks = await Promise.all(
    calls.map(async (call) => ({ call, task: await buildTask(call, context) })),
  );
  // Batches come riskiest first, so earlier ones get more of the budget.
  const firstPaths = [...new Set(calls.map(({ batch }) => batch[0]?.file.path))];
  const weightOf = (call: ReviewerCall): number =>
    maxStepsOf(call) / (1 + firstPaths.indexOf(call.batch[0]?.file.path));
  const totalWeight = calls.reduce((sum, call) => sum + weightOf(call), 0);
  const shareOf = (call: ReviewerCall): number =>
    (TOOL_SHARE * weightOf(call)) / (totalWeight || 1);
  const outcomes = await Promise.all(
    tasks.map(async ({ call, task }) => ({
      call,
      outcome: await runAgent(
        { ...task, canBeCombined, tokenShare: shareOf(call) },
        context.session,
      ),
    })),
  );

  const replies: ReviewerReply[] = [];
  const failed: FailedCall[] = [];
  for (const { call, outcome } of outcomes) {
    if (outcome.kind === 'failed') {
      failed.push({ ...call, failure: outcome });
      continue;
    }
    const toolResults = outcome.kind === 'answered' ? outcome.toolResults : [];
    const { findings } = outcome.reply;
    const isCombined = call.categories.length > 1;
    for (const category of call.categories) {
      const statements = findings.filter((item) => (item.category ?? category) === category);
      replies.push({ category, paths: pathsOf(call.batch), statements, toolResults, isCombined });
    }
  }

  const refused = fallbacks > 0 ? failed.filter(canRetrySmaller) : [];
  if (refused.length === 0) return { replies, failed, usedFallback: false };
  const smaller = await planSmallerCalls(refused, context);
  const again = await callReviewers(smaller, context, { fallbacks: fallbacks - 1 });
  return {
    replies: [...replies, ...again.replies],
    failed: [...failed.filter((call) => !refused.includes(call)), ...again.failed],
    usedFallback: again.usedFallback || again.replies.some(({ isCombined }) => isCombined),
  };
}

function canRetrySmaller({ failure: { faults, mustBeCombined }, categories }: FailedCall): boolean {
  if (mustBeCombined || faults.includes('too-large')) return true;
  return categories.length === 1 && faults.includes('rate-limit');
}

function planSmallerCalls(refused: readonly FailedCall[], context: ReviewContext) {
  const tooLarge = refused.filter(({ failure }) => failure.faults.includes('too-large'));
  const sizes = tooLarge.map(({ batch }) => sizeOf(batch));
  const maxBytes = sizes.length > 0 ? Math.max(...sizes) / 2 : MAX_BATCH_BYTES;
  const assignments = refused.flatMap(({ categories, batch }) =>
    batch.flatMap((excerpt) => categories.map((category) => ({ excerpt, category }))),
  );
  return planCalls('quick', assignments, context, maxBytes);
}

/** Lists each file that a reviewer did not get to read, with the reason. */
export function unreadFiles({ failed }: ReviewerReplies): Skipped[] {
  const missed = failed.flatMap(({ batch, categories, failure: { reason } }) =>
    pathsOf(batch).map((path) => ({ path, reason, categories })),
  );
  const groups = groupByJson(missed, ({ path, reason }) => ({ path, reason }));
  return [...groups].map(([{ path, reason }, calls]) => {
    const names = CATEGORIES.filter((name) => calls.some((call) => call.categories.includes(name)));
    const scope = names.length === CATEGORIES.length ? 'by a model' : `for ${names.join(', ')}`;
    return { path, stage: 'review', reason: `Not reviewed ${scope}. ${reason}`, incomplete: true };
  });
}
