import { z } from 'zod';
import { cacheEntryFor } from '../agent/cache-entry.js';
import { runLookups } from '../agent/lookups.js';
import { digestOf } from '../core/digest.js';
import type { ReviewerReplies, ReviewerReply } from './call-reviewers.js';
import { rawClaimSchema, resolvePath } from './claims/locate-claim.js';
import type { ReviewAssignment } from './plan-calls.js';
import { pathsOf } from './prompt/excerpt-batches.js';
import { knownFindingsIn, REVIEWER_SYSTEM_PROMPT, type ReviewContext } from './reviewer-task.js';
import { REVIEWERS } from './reviewers.js';

const entrySchema = z.object({
  statements: z.array(rawClaimSchema),
  lookups: z.array(z.object({ tool: z.string(), argument: z.string(), digest: z.string() })),
  isCombined: z.boolean(),
});

/**
 * Returns the cached reply for exactly this input, if all its look-ups still give the same result.
 * Replies are cached by file, since a request holds many files and one edit would invalidate all.
 */
export async function readCachedReply(
  assignment: ReviewAssignment,
  context: ReviewContext,
): Promise<ReviewerReply | undefined> {
  const entry = entrySchema.safeParse(await (await cacheSlotOf(assignment, context)).read());
  if (!entry.success) return undefined;
  for (const lookup of entry.data.lookups) {
    const [answer] = await runLookups([lookup], context.tools);
    if (digestOf(answer?.result ?? '') !== lookup.digest) return undefined;
  }
  const { category, excerpt } = assignment;
  return { ...entry.data, category, paths: [excerpt.file.path], lookups: [] };
}

/** Caches the replies of finished assignments. A file may have been read in several calls. */
export async function cacheReplies(
  assignments: readonly ReviewAssignment[],
  results: ReviewerReplies,
  context: ReviewContext,
): Promise<void> {
  if (!context.session.cache) return;
  const unfinished = new Set(
    results.failed.flatMap(({ batch, categories }) =>
      pathsOf(batch).flatMap((path) => categories.map((category) => `${category} ${path}`)),
    ),
  );

  for (const assignment of assignments) {
    const { path } = assignment.excerpt.file;
    if (unfinished.has(`${assignment.category} ${path}`)) continue;
    const replies = results.replies.filter(
      ({ category, paths }) => category === assignment.category && paths.includes(path),
    );
    const entry: z.input<typeof entrySchema> = {
      statements: replies.flatMap(({ statements }) =>
        statements.filter((item) => resolvePath(item, [path]) === path),
      ),
      lookups: replies
        .flatMap(({ lookups }) => lookups)
        .map(({ tool, argument, result }) => ({ tool, argument, digest: digestOf(result) })),
      isCombined: replies.some(({ isCombined }) => isCombined),
    };
    await (await cacheSlotOf(assignment, context)).write(entry);
  }
}

/** The key omits the description, which every commit adds to. The judge sees the new one. */
async function cacheSlotOf({ excerpt, category }: ReviewAssignment, context: ReviewContext) {
  const paths = [excerpt.file.path];
  const guidance = await context.guidance(paths);
  const instructions = [REVIEWER_SYSTEM_PROMPT, REVIEWERS[category].brief, guidance];
  const key = [instructions, excerpt.listing, knownFindingsIn(paths, context)];
  return cacheEntryFor(key, context.session.candidates[0], context.session);
}
