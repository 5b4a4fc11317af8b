import { parsePatch, type StructuredPatch } from 'diff';
import type { Finding, Suggestion } from '../../core/records/finding.js';
import type { Fix, Report } from '../../core/records/report.js';
import { isDelivered } from '../../core/records/verdict.js';
import { REDACTED } from '../../core/secrets/redact.js';

const MOST_CHARACTERS = 6000;
const BEST_FIRST = ['verified', 'suggested', 'rejected'] as const;

/** The best that came of the attempts to fix a finding. */
export function fixOf(report: Report, finding: Finding): Fix | undefined {
  const fixes = report.fixes.filter((fix) => fix.findingId === finding.id);
  return BEST_FIRST.flatMap((status) => fixes.filter((fix) => fix.status === status))[0];
}

export function suggestedLines({ replacement }: Suggestion): string[] {
  return replacement === null ? [] : replacement.split('\n');
}

/** The finding's suggestion, unless applying it would be pointless or harmful. */
export function offeredSuggestion(report: Report, finding: Finding): Suggestion | undefined {
  const { suggestion } = finding;
  if (!suggestion) return undefined;
  const text = suggestion.replacement ?? '';
  if (text.length > MOST_CHARACTERS || text.includes(REDACTED) || /[\r\0]/.test(text)) {
    return undefined;
  }

  const fix = fixOf(report, finding);
  if (!fix || fix.status === 'suggested') return suggestion;
  if (isDelivered(fix.delivery)) return undefined;
  // A reviewer's guess must neither borrow a verified fix's credit nor repeat a rejected one.
  const isThatFix = makesSameEdit(suggestion, fix.diff);
  return isThatFix === (fix.status === 'verified') ? suggestion : undefined;
}

function editedFiles(diff: string): StructuredPatch[] {
  try {
    const files = parsePatch(diff);
    return files.filter((file) => file.hunks.length > 0 && file.oldFileName !== '/dev/null');
  } catch {
    return [];
  }
}

/** By content, since an earlier fix may have moved the lines. A new test file does not count. */
function makesSameEdit(suggestion: Suggestion, diff: string): boolean {
  const [file, ...others] = editedFiles(diff);
  if (!file || others.length > 0) return false;
  const lines = file.hunks.flatMap((hunk) => hunk.lines);
  const marked = (signs: string) =>
    lines.filter((line) => signs.includes(line.charAt(0))).map((line) => line.slice(1).trimEnd());

  const suggested = suggestedLines(suggestion).map((line) => line.trimEnd());
  const growth = suggested.length - (suggestion.endLine - suggestion.line + 1);
  return (
    growth === marked('+').length - marked('-').length &&
    marked('+').every((line) => suggested.includes(line)) &&
    `\n${marked('+ ').join('\n')}\n`.includes(['', ...suggested, ''].join('\n'))
  );
}
