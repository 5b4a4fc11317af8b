import type { Config } from '../config/schema.js';
import type { ToolResult } from '../core/ports/model.js';
import type { DroppedFinding, Skipped } from '../core/records/report.js';
import { callReviewers, type ReviewerReply, unreadFiles } from './call-reviewers.js';
import { type Claim, locateClaim, type RawClaim } from './claims/locate-claim.js';
import { screenClaim } from './claims/screen-claim.js';
import { freeTierReason, planCalls, type ReviewAssignment, reasonToCombine } from './plan-calls.js';
import { excerptOf } from './prompt/excerpt-batches.js';
import { riskiestFirst } from './rank-by-risk.js';
import { cacheReplies, readCachedReply } from './reply-cache.js';
import type { ReviewContext } from './reviewer-task.js';
import { REVIEWERS } from './reviewers.js';
import type { CodeAccess } from './tools/code-access.js';

export interface ReviewerClaims {
  readonly claims: Claim[];
  readonly dropped: DroppedFinding[];
  readonly skipped: Skipped[];
}

/** Sends each file to the reviewers that apply to it, unless their reply is in the cache. */
export async function askReviewers(
  config: Pick<Config, 'agents' | 'depth'>,
  context: ReviewContext,
): Promise<ReviewerClaims> {
  const assignments = await assignFiles(config.agents, context);
  const cached = new Map<ReviewAssignment, ReviewerReply | undefined>();
  for (const each of assignments) cached.set(each, await readCachedReply(each, context));

  const notReadInFull = assignments.filter((each) => cached.get(each)?.isCombined !== false);
  const combineReason =
    config.depth === 'full' ? await reasonToCombine(notReadInFull, context) : undefined;
  const depth = combineReason ? 'quick' : config.depth;
  const unread = new Set(notReadInFull.filter((each) => depth === 'full' || !cached.get(each)));
  const reused = [...cached].flatMap(([each, reply]) => (reply && !unread.has(each) ? reply : []));
  for (const { isCombined, category } of reused) {
    context.session.budget.recordReuse(isCombined ? 'quick' : category);
  }

  const calls = await planCalls(depth, [...unread], context);
  const canBeCombined = depth === 'full' && !context.session.isDepthChosen;
  const results = await callReviewers(calls, context, { canBeCombined });
  await cacheReplies([...unread], results, context);

  const reason =
    depth === 'full' && results.usedFallback
      ? ((await freeTierReason(context)) ?? "of the provider's limits")
      : combineReason;
  const note = `One combined reviewer was used instead of the separate ones, because ${reason}.`;
  const notes: Skipped[] = reason ? [{ stage: 'review', reason: note, incomplete: false }] : [];
  return {
    ...(await checkClaims([...reused, ...results.replies], context)),
    skipped: [...notes, ...unreadFiles(results)],
  };
}

async function assignFiles(
  agents: Config['agents'],
  { change, known }: ReviewContext,
): Promise<ReviewAssignment[]> {
  const handWritten = change.files.filter(({ kind }) => kind === undefined);
  const excerpts = await Promise.all(riskiestFirst(handWritten, known).map(excerptOf));
  return excerpts.flatMap((excerpt) =>
    [...new Set(agents)]
      .filter((category) => REVIEWERS[category].reads(excerpt.file.path))
      .map((category) => ({ excerpt, category })),
  );
}

/** Keeps the claims that quote the change, and that nothing in the code refutes. */
async function checkClaims(
  replies: readonly ReviewerReply[],
  { change, access, session }: ReviewContext,
): Promise<Omit<ReviewerClaims, 'skipped'>> {
  const claims: Claim[] = [];
  const dropped: DroppedFinding[] = [];
  for (const { statements, category, paths, toolResults } of replies) {
    if (statements.length === 0) continue;
    const shown = change.files.filter(({ path }) => paths.includes(path));
    const files = [...shown, ...(await openFilesRead(statements, toolResults, access))];
    for (const rawClaim of statements) {
      const claim = await locateClaim(rawClaim, category, files, session.redactor);
      const reason = 'reason' in claim ? claim.reason : await screenClaim(claim);
      if (reason) dropped.push({ finding: claim.finding, reason });
      else if ('file' in claim) claims.push({ ...claim, toolResults });
    }
  }
  // Cached and new claims get one order, so that the judge's requests are the same on a rerun.
  claims.sort((a, b) => a.finding.category.localeCompare(b.finding.category));
  return { claims, dropped };
}

/** The files that claims name, and that the reviewer has come across through its tools. */
async function openFilesRead(
  claims: readonly RawClaim[],
  toolResults: readonly ToolResult[],
  access: CodeAccess,
) {
  const paths = claims
    .map(({ path }) => path)
    .filter((path) => toolResults.some(({ content }) => content.includes(path)));
  return (await Promise.all(paths.map((path) => access.open(path)))).flatMap((file) => file ?? []);
}
