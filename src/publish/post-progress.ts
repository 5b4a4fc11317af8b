import type { Report } from '../core/records/report.js';
import { MAX_SUMMARY_BYTES } from '../report/markdown/summary-comment.js';
import { collapsible, joinBlocks } from '../report/markdown/syntax.js';
import {
  renderUnfinishedSummary,
  type UnfinishedReview,
} from '../report/markdown/unfinished-summary.js';
import { readMarker, withMarker, withoutMarker } from '../store/comment-marker.js';
import type { PostTarget } from './own-comments.js';
import { postEarlyReview, type ReviewTarget } from './post-review.js';
import { findSummary, type PreviousSummary } from './post-summary.js';

const UNFINISHED_PREFIX = '<!-- codecraft:unfinished';
const EARLIER_MARKER = '<!-- codecraft:earlier -->';

/** Posts what a running review has found. It resolves no thread, and posts no check. */
export async function postProgress(
  report: Report,
  startedAt: Date,
  target: ReviewTarget,
): Promise<void> {
  const summary = await findSummary(target);
  await writeSummary(report, { state: 'running', startedAt }, summary, target);
  await postEarlyReview(report, summary.state?.settled ?? [], target);
}

/** Says that the review stopped, unless a result or another run has replaced its summary. */
export async function postStopped(
  report: Report,
  startedAt: Date,
  target: PostTarget,
): Promise<void> {
  const summary = await findSummary(target);
  if (!withoutMarker(summary.comment?.body ?? '').startsWith(runMarker(startedAt))) return;
  await writeSummary(report, { state: 'stopped', startedAt }, summary, target);
}

function runMarker(startedAt: Date): string {
  return `${UNFINISHED_PREFIX} ${startedAt.getTime()} -->`;
}

async function writeSummary(
  report: Report,
  review: UnfinishedReview,
  { comment }: PreviousSummary,
  { github, pull, runUrl }: PostTarget,
): Promise<void> {
  // The stored state is copied without being parsed, so even a later version's state survives.
  const marker = readMarker(comment?.body ?? '') ?? { kind: 'summary' };
  const text = renderUnfinishedSummary(report, { ...review, runUrl });
  const short = withMarker(marker, joinBlocks([runMarker(review.startedAt), text]));
  const long = joinBlocks([short, foldFinishedReview(withoutMarker(comment?.body ?? ''))]);
  const body = Buffer.byteLength(long) <= MAX_SUMMARY_BYTES ? long : short;

  if (!comment) await github.createComment(pull, body);
  else if (comment.body !== body) await github.updateComment(pull, comment.id, body);
}

/** The last result stays readable, because this run may never replace it with one of its own. */
function foldFinishedReview(text: string): string {
  if (!text.startsWith(UNFINISHED_PREFIX)) {
    return text && joinBlocks([EARLIER_MARKER, collapsible('The previous review', [text])]);
  }
  const at = text.indexOf(`\n${EARLIER_MARKER}`);
  return at === -1 ? '' : text.slice(at + 1);
}
