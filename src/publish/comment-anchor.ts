import { type Finding, isOnHeadLines } from '../core/records/finding.js';
import type { Report } from '../core/records/report.js';
import { contains, type LineRange, overlaps } from '../core/text/lines.js';
import { usableSuggestion } from '../report/markdown/fixes.js';

export interface CommentAnchor extends LineRange {
  readonly isOnSuggestion: boolean;
}

/**
 * GitHub accepts an inline comment only within one hunk of its diff. A finding that touches no
 * hunk, or several, gets no anchor and appears only in the summary.
 */
export function findAnchor(finding: Finding, report: Report): CommentAnchor | undefined {
  if (!isOnHeadLines(finding)) return undefined;
  const hunks = report.files.find((file) => file.path === finding.path)?.diffRanges ?? [];
  const [hunk, ...others] = hunks.filter((range) => overlaps(range, finding));
  if (!hunk || others.length > 0) return undefined;

  const suggestion = usableSuggestion(report, finding);
  if (suggestion && contains(hunk, suggestion)) {
    return { line: suggestion.line, endLine: suggestion.endLine, isOnSuggestion: true };
  }
  return {
    line: Math.max(finding.line, hunk.line),
    endLine: Math.min(finding.endLine, hunk.endLine),
    isOnSuggestion: false,
  };
}

/** The anchor that GitHub is least likely to reject. A multi-line suggestion loses its button. */
export function toSingleLine({ line, endLine, isOnSuggestion }: CommentAnchor): CommentAnchor {
  return { line, endLine: line, isOnSuggestion: isOnSuggestion && line === endLine };
}
