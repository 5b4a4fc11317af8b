import type { Finding } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { evidenceBlocks, evidenceLabel, severityLabel } from './evidence.js';
import {
  bestFixFor,
  describeFixOutcome,
  hasUnappliedDiff,
  replacementBlocks,
  suggestedLines,
  usableSuggestion,
} from './fixes.js';
import { type Block, codeBlock, collapsible, fence, joinBlocks, safeText } from './syntax.js';

/** Small enough that a comment fits GitHub's limit however much escaping its text needs. */
const MAX_CODE_LENGTH = 5000;

/** `isOnSuggestion` says that the comment is on exactly the lines that its suggestion replaces. */
export function renderInlineComment(
  finding: Finding,
  report: Report,
  { isOnSuggestion = true } = {},
): string {
  return joinBlocks([
    `**${severityLabel(finding)}** · ${finding.category} · ${safeText(finding.title, 200)}`,
    safeText(finding.message, 1000),
    collapsible(evidenceLabel(finding.evidence), evidenceBlocks(finding, MAX_CODE_LENGTH)),
    ...fixBlocks(finding, report, isOnSuggestion),
  ]);
}

function fixBlocks(finding: Finding, report: Report, isOnSuggestion: boolean): Block[] {
  const fix = bestFixFor(report, finding);
  const outcome = fix && describeFixOutcome(report, fix);
  const suggestion = usableSuggestion(report, finding);
  if (suggestion && isOnSuggestion) {
    return [
      outcome,
      (!fix || fix.status === 'rejected') && '**Suggested fix, not verified.**',
      fence(suggestedLines(suggestion), 'suggestion'),
    ];
  }
  if (hasUnappliedDiff(fix))
    return [outcome, collapsible('Patch', [codeBlock(fix.diff, 'diff', MAX_CODE_LENGTH)])];
  return [outcome, ...replacementBlocks(report, finding, MAX_CODE_LENGTH)];
}
