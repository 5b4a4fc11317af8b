import { type Finding, isOnHeadLines } from '../core/records/finding.js';
import type { Report } from '../core/records/report.js';
import { contains, type LineRange, overlaps } from '../core/text/lines.js';
import { offeredSuggestion } from '../report/markdown/suggestion.js';

export interface Anchor extends LineRange {
  readonly isOnSuggestion: boolean;
}

/**
 * Where GitHub will accept the finding's comment: within one hunk of its diff. A finding that
 * touches none, or is spread over several, has no one place and stays in the summary.
 */
export function anchorOf(finding: Finding, report: Report): Anchor | undefined {
  if (!isOnHeadLines(finding)) return undefined;
  const hunks = report.files.find((file) => file.path === finding.path)?.diffRanges ?? [];
  const [hunk, ...others] = hunks.filter((range) => overlaps(range, finding));
  if (!hunk || others.length > 0) return undefined;

  const suggestion = offeredSuggestion(report, finding);
  if (suggestion && contains(hunk, suggestion)) {
    return { line: suggestion.line, endLine: suggestion.endLine, isOnSuggestion: true };
  }
  return {
    line: Math.max(finding.line, hunk.line),
    endLine: Math.min(finding.endLine, hunk.endLine),
    isOnSuggestion: false,
  };
}

/** The least that GitHub could object to. A suggestion of several lines loses its button. */
export function toSingleLine({ line, endLine, isOnSuggestion }: Anchor): Anchor {
  return { line, endLine: line, isOnSuggestion: isOnSuggestion && line === endLine };
}
