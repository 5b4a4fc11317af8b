import { loadCachedLimits } from '../agent/cached-limits.js';
import { BYTES_PER_TOKEN } from '../agent/estimate-tokens.js';
import { remainingPromptBytes } from '../agent/fit-request.js';
import type { Config } from '../config/schema.js';
import { groupBy } from '../core/group-by.js';
import { CATEGORIES, type Category } from '../core/records/finding.js';
import {
  batchExcerpts,
  type ExcerptBatch,
  type FileExcerpt,
  MAX_BATCH_BYTES,
  pathsOf,
  sizeOf,
} from './prompt/excerpt-batches.js';
import { buildTask, type ReviewContext, type ReviewerCall } from './reviewer-task.js';

/** The tokens for the instructions, the schema and a typical reply. */
const TOKENS_PER_CALL = 1500;
/** Room left for the scanners' findings that are sent with a batch's files. */
const SPARE_BYTES = 1500;
const MIN_BATCH_BYTES = 1500;

/** One file for one reviewer to read. */
export interface ReviewAssignment {
  readonly excerpt: FileExcerpt;
  readonly category: Category;
}

/** Returns a reason if the model's limits or the budget rule out a call for each reviewer. */
export async function reasonToCombine(
  assignments: readonly ReviewAssignment[],
  context: ReviewContext,
): Promise<string | undefined> {
  const separate = await planCalls('full', assignments, context);
  const combined = await planCalls('quick', assignments, context);
  if (separate.length <= combined.length) return undefined;

  const onFreeTier = await freeTierReason(context);
  if (onFreeTier) return onFreeTier;

  // A small request limit comes with a tokens-a-minute limit, so separate calls would take hours.
  const isLimited = (await roomForBatch(CATEGORIES, assignments, context)) < MAX_BATCH_BYTES / 2;
  if (isLimited && combined.length > 1) return 'the model takes only small requests';
  const tokens = separate.reduce(
    (sum, { batch }) => sum + TOKENS_PER_CALL + sizeOf(batch) / BYTES_PER_TOKEN,
    0,
  );
  const isAffordable = tokens <= context.session.budget.remainingTokens();
  return isAffordable ? undefined : '`max-tokens` would not cover them';
}

/** A free-tier key is a reason to combine the reviewers, unless the user has set `depth`. */
export async function freeTierReason({ session }: ReviewContext): Promise<string | undefined> {
  const [first] = session.candidates;
  if (!first || session.isDepthChosen) return undefined;
  await loadCachedLimits(first, session);
  return first.freeTier ? 'the key is on a free tier (`depth: full` asks them all)' : undefined;
}

/** Keeps the order of the assignments, so that the budget goes to the riskiest files first. */
export async function planCalls(
  depth: Config['depth'],
  assignments: readonly ReviewAssignment[],
  context: ReviewContext,
  maxBytes = MAX_BATCH_BYTES,
): Promise<ReviewerCall[]> {
  const byFile = groupBy(assignments, ({ excerpt }) => excerpt.file);
  const readBy = (batch: ExcerptBatch, category: Category): ExcerptBatch =>
    batch.filter(({ file }) => byFile.get(file)?.some((each) => each.category === category));

  const categories = depth === 'quick' ? CATEGORIES : (['security'] as const);
  const room = await roomForBatch(categories, assignments, context);
  const bytes = Math.max(Math.min(maxBytes, room), MIN_BATCH_BYTES);
  const batches = batchExcerpts([...new Set(assignments.map(({ excerpt }) => excerpt))], bytes);
  return batches.flatMap((batch): ReviewerCall[] => {
    const [first, ...others] = CATEGORIES.filter((category) => readBy(batch, category).length > 0);
    if (!first) return [];
    if (depth === 'quick') return [{ categories: [first, ...others], batch }];
    return [first, ...others].map((category) => ({
      categories: [category],
      batch: readBy(batch, category),
    }));
  });
}

async function roomForBatch(
  categories: ReviewerCall['categories'],
  assignments: readonly ReviewAssignment[],
  context: ReviewContext,
): Promise<number> {
  const emptyTask = await buildTask({ categories, batch: [] }, context);
  const guidance = await context.guidance(pathsOf(assignments.map(({ excerpt }) => excerpt)));
  const guidanceBytes = Buffer.byteLength(guidance) - Buffer.byteLength(await context.guidance([]));
  return remainingPromptBytes(emptyTask, context.session) - guidanceBytes - SPARE_BYTES;
}
