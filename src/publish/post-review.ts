import { groupBy } from '../core/group-by.js';
import { type Finding, isAtLeast, worstFirst } from '../core/records/finding.js';
import type { Report } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import { count } from '../core/text/format.js';
import { retryUntilConfirmed } from '../github/api.js';
import { hasProblem } from '../github/errors.js';
import { bestFixFor } from '../report/markdown/fixes.js';
import { renderInlineComment } from '../report/markdown/inline-comment.js';
import { withMarker } from '../store/comment-marker.js';
import { type CommentAnchor, findAnchor, toSingleLine } from './comment-anchor.js';
import { findOwnComments, type OwnComment, type PostTarget } from './own-comments.js';

const FIRST_PER_RULE = 3;

interface ReviewTarget extends PostTarget {
  readonly redactor: Redactor;
}

interface AnchoredFinding {
  readonly finding: Finding;
  readonly anchor: CommentAnchor;
}

/** Our comment on a finding. A new one has no `id`, which GitHub's reply to a review omits. */
export type FindingComment = Omit<OwnComment<'finding'>, 'id'> & { readonly id?: number };

/** Posts the missing inline comments, and returns those together with the earlier ones. */
export async function postReview(report: Report, target: ReviewTarget): Promise<FindingComment[]> {
  const post = (some: readonly AnchoredFinding[]): Promise<FindingComment[]> =>
    retryUntilConfirmed(() => postMissing(report, some, target));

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

  const anchored = selectComments(report);
  try {
    return await post(anchored);
  } catch (error) {
    if (!hasProblem(error, 'rejected')) throw error;
    // GitHub's diff may differ from git's, and it does not say which comment it refused.
    return postByHalves(anchored.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) })));
  }
}

/** `maxComments` counts earlier runs' comments too, so a re-run does not post another batch. */
function selectComments(report: Report): AnchoredFinding[] {
  const { commentSeverity, maxComments } = report.policy;
  const anchored = report.findings
    .filter((finding) => isAtLeast(finding.severity, commentSeverity))
    .toSorted(worstFirst)
    .flatMap((finding) => {
      const anchor = findAnchor(finding, report);
      return anchor ? [{ finding, anchor }] : [];
    });
  // One rule's many matches must not crowd out the other findings.
  const byRule = groupBy(anchored, ({ finding }) =>
    finding.evidence.kind === 'scanned' ? finding.rule : finding.id,
  );
  const repeats = new Set([...byRule.values()].flatMap((same) => same.slice(FIRST_PER_RULE)));
  const firsts = anchored.filter((each) => !repeats.has(each));
  return [...firsts, ...repeats].slice(0, maxComments);
}

async function postMissing(
  report: Report,
  anchored: readonly AnchoredFinding[],
  target: ReviewTarget,
): Promise<FindingComment[]> {
  const { github, pull, redactor } = target;
  const earlier = await findOwnComments(github, 'finding', await github.listInlineComments(pull));
  const threads: FindingComment[] = [];
  for (const comment of earlier) threads.push(await updateIfFixed(comment, report, target));
  const posted = threads.map(({ marker }) => marker.id);
  const missing = anchored.filter(({ finding }) => !posted.includes(finding.id));
  const comments = missing.map((each) => inlineComment(report, each, redactor));
  if (comments.length > 0) {
    const body = `CodeCraft has ${count(comments.length, 'comment')} on ${pull.headSha.slice(0, 7)}.`;
    await github.createReview(pull, body, comments);
  }
  return [...threads, ...comments];
}

/** Rewrites an earlier comment once its fix is pushed, so that it says the finding is fixed. */
async function updateIfFixed(
  comment: OwnComment<'finding'>,
  report: Report,
  { github, pull, redactor }: ReviewTarget,
): Promise<FindingComment> {
  const { id, marker } = comment;
  const finding = report.findings.find((each) => each.id === marker.id);
  const commit = finding && bestFixFor(report, finding)?.delivery?.commit;
  if (!finding || !commit || comment.body.includes(commit)) return comment;
  const body = withMarker(marker, renderComment(finding, report, redactor));
  await github.updateInlineComment(pull, id, body);
  return { ...comment, body };
}

function inlineComment(report: Report, { finding, anchor }: AnchoredFinding, redactor: Redactor) {
  const { line, endLine, isOnSuggestion } = anchor;
  const marker = { kind: 'finding', id: finding.id, evidence: finding.evidence.kind } as const;
  const body = withMarker(marker, renderComment(finding, report, redactor, isOnSuggestion));
  return { path: finding.path, line, endLine, body, marker };
}

/**
 * The GitHub client redacts what it posts, and may hide more than the report did. Such a comment
 * gets no suggestion to commit, because that could write the redaction marker into the code.
 */
function renderComment(
  finding: Finding,
  report: Report,
  redactor: Redactor,
  isOnSuggestion = true,
): string {
  const text = renderInlineComment(finding, report, { isOnSuggestion });
  if (redactor.redact(text) === text) return text;
  return renderInlineComment(finding, report, { isOnSuggestion: false });
}
