import { z } from 'zod';
import { cacheEntryFor } from '../agent/cache-entry.js';
import { runToolCalls } from '../agent/tools.js';
import { digestOf } from '../core/digest.js';
import type { ReviewerReplies, ReviewerReply } from './call-reviewers.js';
import { rawClaimSchema, resolvePath } from './claims/locate-claim.js';
import type { ReviewAssignment } from './plan-calls.js';
import { pathsOf } from './prompt/excerpt-batches.js';
import { describeIntent } from './prompt/shared-sections.js';
import { describeKnown, REVIEWER_SYSTEM_PROMPT, type ReviewContext } from './reviewer-task.js';
import { REVIEWERS } from './reviewers.js';

const entrySchema = z.object({
  statements: z.array(rawClaimSchema),
  calls: z.array(z.object({ name: z.string(), input: z.string(), digest: z.string() })),
  isCombined: z.boolean(),
});

/**
 * Returns the cached reply for exactly this input, if all its tool calls still give the same result.
 * Replies are cached by file, since a request holds many files and one edit would invalidate all.
 */
export async function readCachedReply(
  assignment: ReviewAssignment,
  context: ReviewContext,
): Promise<ReviewerReply | undefined> {
  const entry = entrySchema.safeParse(await (await cacheSlotOf(assignment, context)).read());
  if (!entry.success) return undefined;
  const { calls, ...reply } = entry.data;
  const toolResults = await runToolCalls(
    calls.map(({ name, input }) => ({ id: '', name, input })),
    context.tools,
  );
  if (toolResults.some(({ content }, at) => digestOf(content) !== calls[at]?.digest))
    return undefined;
  const { category, excerpt } = assignment;
  return { ...reply, category, paths: [excerpt.file.path], toolResults };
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
      statements: replies.flatMap(({ statements, paths }) =>
        statements.filter((item) => {
          const named = resolvePath(item, paths);
          // A claim about a file that the reviewer looked up is kept with its first file.
          return path === (paths.includes(named) ? named : paths[0]);
        }),
      ),
      calls: replies
        .flatMap(({ toolResults }) => toolResults)
        .map(({ call: { name, input }, content }) => ({ name, input, digest: digestOf(content) })),
      isCombined: replies.some(({ isCombined }) => isCombined),
    };
    await (await cacheSlotOf(assignment, context)).write(entry);
  }
}

/** A branch's description is left out, since every commit adds to it. The judge sees the new one. */
async function cacheSlotOf({ excerpt, category }: ReviewAssignment, context: ReviewContext) {
  const paths = [excerpt.file.path];
  const guidance = await context.guidance(paths);
  const instructions = [REVIEWER_SYSTEM_PROMPT, REVIEWERS[category].brief, guidance];
  const { change } = context;
  const key = [
    change.baseTip ? describeIntent(change) : '',
    instructions,
    excerpt.listing,
    describeKnown(paths, context),
    context.tools.map(({ name }) => name),
  ];
  return cacheEntryFor(key, context.session.candidates[0], context.session);
}
