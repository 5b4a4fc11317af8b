import type { Finding } from '../../core/records/finding.js';
import type { Report } from '../../core/records/report.js';
import { evidenceBlocks, evidenceLabel, rating } from './evidence.js';
import {
  fixOf,
  fixOutcome,
  isOnOffer,
  offeredSuggestion,
  replacementBlocks,
  suggestedLines,
} from './fixes.js';
import { type Block, codeBlock, fence, fold, joinBlocks, prose } from './syntax.js';

/** Small enough that a comment fits GitHub's limit however much escaping its text needs. */
const MOST_CODE = 5000;

export interface CommentOptions {
  /** Whether the comment sits on exactly the suggestion's lines, which its button replaces. */
  readonly isOnSuggestion?: boolean;
}

export function renderComment(
  finding: Finding,
  report: Report,
  { isOnSuggestion = true }: CommentOptions = {},
): string {
  return joinBlocks([
    `**${rating(finding)}** · ${finding.category} · ${prose(finding.title, 200)}`,
    prose(finding.message, 1000),
    fold(evidenceLabel(finding.evidence), evidenceBlocks(finding, MOST_CODE)),
    ...remedyBlocks(finding, report, isOnSuggestion),
  ]);
}

function remedyBlocks(finding: Finding, report: Report, isOnSuggestion: boolean): Block[] {
  const fix = fixOf(report, finding);
  const outcome = fix && fixOutcome(report, fix);
  const suggestion = offeredSuggestion(report, finding);
  if (suggestion && isOnSuggestion) {
    return [
      outcome,
      (!fix || fix.status === 'rejected') && '**Suggested fix, not verified.**',
      fence(suggestedLines(suggestion), 'suggestion'),
    ];
  }
  if (isOnOffer(fix)) return [outcome, fold('Patch', [codeBlock(fix.diff, 'diff', MOST_CODE)])];
  return [outcome, ...replacementBlocks(report, finding, MOST_CODE)];
}
