import type { Finding } from '../core/records/finding.js';
import type { Report } from '../core/records/report.js';
import type { Redactor } from '../core/secrets/redact.js';
import type { LineRange } from '../core/text/lines.js';
import { bestFixFor } from '../report/markdown/fixes.js';
import { renderInlineComment } from '../report/markdown/inline-comment.js';
import { withMarker } from '../store/comment-marker.js';
import { type CommentAnchor, findAnchor } from './comment-anchor.js';
import type { OwnComment } from './own-comments.js';

/** Our comment on a finding. A new one has no `id`, which GitHub's reply to a review omits. */
export type FindingComment = Omit<OwnComment<'finding'>, 'id'> & { readonly id?: number };

/** The last line of a comment that was posted before its review ended: its commit and its lines. */
const EARLY_MARKER = /\n<!-- codecraft:early ([\da-f]+) (\d+)-(\d+) -->\s*$/;

interface CommentOptions {
  readonly redactor: Redactor;
  readonly isEarly: boolean;
}

function shortCommitOf({ subject }: Report): string | undefined {
  return subject.pullRequest?.headSha.slice(0, 12);
}

/** The comment's lines, if it was posted early in a review of the report's commit. */
export function findEarlyLines({ body }: FindingComment, report: Report): LineRange | undefined {
  const [, commit, line, endLine] = EARLY_MARKER.exec(body) ?? [];
  if (!commit || commit !== shortCommitOf(report)) return undefined;
  return { line: Number(line), endLine: Number(endLine) };
}

export function buildComment(
  report: Report,
  finding: Finding,
  { line, endLine, isOnSuggestion }: CommentAnchor,
  { redactor, isEarly }: CommentOptions,
) {
  const marker = { kind: 'finding', id: finding.id, evidence: finding.evidence.kind } as const;
  const text = renderComment(finding, report, redactor, isOnSuggestion);
  const lastLine = `\n\n<!-- codecraft:early ${shortCommitOf(report)} ${line}-${endLine} -->`;
  const body = withMarker(marker, isEarly ? text + lastLine : text);
  return { path: finding.path, line, endLine, body, marker };
}

/**
 * Returns a posted comment as it should read now. One whose fix was pushed says so. An early one
 * gets what the later stages added, or becomes the comment of the proof that it was merged into.
 */
export function reviseComment(
  comment: FindingComment,
  report: Report,
  all: readonly FindingComment[],
  redactor: Redactor,
): FindingComment {
  const lines = findEarlyLines(comment, report);
  const finding =
    report.findings.find(({ id }) => id === comment.marker.id) ??
    (lines && findMergeTarget(comment, report, all));
  if (!finding) return comment;
  const commit = bestFixFor(report, finding)?.delivery?.commit;
  if (commit && comment.body.includes(commit)) return comment;
  if (!lines) {
    const text = commit && renderComment(finding, report, redactor, true);
    return text ? { ...comment, body: withMarker(comment.marker, text) } : comment;
  }

  // A comment cannot be moved, and a suggestion replaces exactly the comment's lines.
  const best = findAnchor(finding, report);
  const isOnSuggestion =
    best?.isOnSuggestion === true && best.line === lines.line && best.endLine === lines.endLine;
  const anchor = { ...lines, isOnSuggestion };
  const { marker, body } = buildComment(report, finding, anchor, { redactor, isEarly: true });
  return { ...comment, marker, body };
}

function findMergeTarget(
  { marker, path }: FindingComment,
  { dropped, findings }: Report,
  all: readonly FindingComment[],
): Finding | undefined {
  const mergedId = dropped.find(({ finding }) => finding.id === marker.id)?.mergedInto;
  if (all.some((other) => other.marker.id === mergedId)) return undefined;
  return findings.find((finding) => finding.id === mergedId && finding.path === path);
}

/**
 * The GitHub client redacts what it posts, and may hide more than the report did. Such a comment
 * gets no suggestion to commit, because that could write the redaction marker into the code.
 */
function renderComment(
  finding: Finding,
  report: Report,
  redactor: Redactor,
  isOnSuggestion: boolean,
): string {
  const text = renderInlineComment(finding, report, { isOnSuggestion });
  if (redactor.redact(text) === text) return text;
  return renderInlineComment(finding, report, { isOnSuggestion: false });
}
