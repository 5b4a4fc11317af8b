import type { Report } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import { count } from '../core/text/format.js';
import { retryUntilConfirmed } from '../github/api.js';
import { hasProblem } from '../github/errors.js';
import { toSingleLine } from './comment-anchor.js';
import { buildComment, type FindingComment, reviseComment } from './finding-comment.js';
import { findOwnComments, type PostTarget } from './own-comments.js';
import { type AnchoredFinding, selectComments, selectEarlyComments } from './select-comments.js';

export interface ReviewTarget extends PostTarget {
  readonly redactor: Redactor;
}

/** Posts the missing inline comments, and returns those together with the earlier ones. */
export async function postReview(report: Report, target: ReviewTarget): Promise<FindingComment[]> {
  let selected: readonly AnchoredFinding[] = [];

  function post(only?: readonly AnchoredFinding[]): Promise<FindingComment[]> {
    return retryUntilConfirmed(async () => {
      const earlier = await updateComments(report, target);
      selected = only ?? selectComments(report, earlier);
      const posted = earlier.map(({ marker }) => marker.id);
      const missing = selected.filter(({ finding }) => !posted.includes(finding.id));
      return [...earlier, ...(await createReview(report, missing, target, { isEarly: false }))];
    });
  }

  /** Posts all but the rejected comments. It still throws, so the summary details every one. */
  async function postByHalves(some: readonly AnchoredFinding[]): Promise<FindingComment[]> {
    try {
      return await post(some);
    } catch (error) {
      if (!hasProblem(error, 'rejected') || some.length < 2) throw error;
      const middle = Math.ceil(some.length / 2);
      for (const half of [some.slice(0, middle), some.slice(middle)]) {
        await postByHalves(half).catch(() => {});
      }
      throw error;
    }
  }

  try {
    return await post();
  } catch (error) {
    if (!hasProblem(error, 'rejected')) throw error;
    // GitHub's diff may differ from git's, and it does not say which comment it refused.
    return postByHalves(selected.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) })));
  }
}

/** Comments on the findings of an unfinished review. It tries once, and edits nothing. */
export async function postEarlyReview(
  report: Report,
  settled: readonly string[],
  target: ReviewTarget,
): Promise<void> {
  // If nothing is selected even with no earlier comments, they need not be fetched.
  if (selectEarlyComments(report, [], settled).length === 0) return;
  const selected = selectEarlyComments(report, await listFindingComments(target), settled);
  await createReview(report, selected, target, { isEarly: true });
}

async function listFindingComments({ github, pull }: PostTarget): Promise<FindingComment[]> {
  return findOwnComments(github, 'finding', await github.listInlineComments(pull));
}

/** Edits the earlier comments that are out of date, and returns all of them as they now are. */
async function updateComments(report: Report, target: ReviewTarget): Promise<FindingComment[]> {
  const { github, pull, redactor } = target;
  const comments = await listFindingComments(target);
  for (const [at, comment] of comments.entries()) {
    const revised = reviseComment(comment, report, comments, redactor);
    if (comment.id === undefined || revised.body === comment.body) continue;
    await github.updateInlineComment(pull, comment.id, revised.body);
    comments[at] = revised;
  }
  return comments;
}

async function createReview(
  report: Report,
  selected: readonly AnchoredFinding[],
  { github, pull, redactor }: ReviewTarget,
  { isEarly }: { readonly isEarly: boolean },
): Promise<FindingComment[]> {
  if (selected.length === 0) return [];
  const comments = selected.map(({ finding, anchor }) =>
    buildComment(report, finding, anchor, { redactor, isEarly }),
  );
  const amount = count(comments.length, isEarly ? 'early comment' : 'comment');
  const body = `CodeCraft has ${amount} on ${pull.headSha.slice(0, 7)}.`;
  await github.createReview(pull, body, comments);
  return comments;
}
