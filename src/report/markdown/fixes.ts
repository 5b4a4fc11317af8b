import { parsePatch, type StructuredPatch } from 'diff';
import type { Finding, Suggestion } from '../../core/records/finding.js';
import type { Fix, Report } from '../../core/records/report.js';
import { isDelivered } from '../../core/records/verdict.js';
import { REDACTED } from '../../core/secrets/redact.js';
import { commitLink, languageOf, locationLink } from './links.js';
import { type Block, codeBlock, safeText } from './syntax.js';

const MAX_SUGGESTION_LENGTH = 6000;
const BEST_FIRST = ['verified', 'suggested', 'rejected'] as const;

function whyNotPushed({ policy, subject }: Report, { delivery }: Fix): string | undefined {
  if (delivery) return delivery.reason;
  if (subject.pullRequest?.isFork) return 'The branch is in a fork.';
  return policy.fix === 'suggest' ? 'The `fix` setting is `suggest`.' : undefined;
}

function sentences(label: string, ...texts: (string | undefined)[]): string {
  const written = texts.map((text) => safeText(text ?? '')).filter(Boolean);
  return [label, ...written.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`))].join(' ');
}

/** What became of a fix, and why. It says "Fixed" only if the fix was pushed or written. */
export function describeFixOutcome(report: Report, fix: Fix): string {
  const { status, delivery, reason, verification } = fix;
  if (status === 'rejected') return sentences('**A fix was tried and rejected.**', reason);
  if (status === 'suggested') return sentences('**Suggested fix, not verified.**', reason);
  if (isDelivered(delivery)) {
    const where = delivery?.commit ? commitLink(report, delivery.commit) : 'the work tree';
    return sentences(`**Fixed in ${where}.**`, verification);
  }
  const label = report.subject.pullRequest ? 'not pushed' : 'not applied';
  return sentences(`**Verified fix, ${label}.**`, whyNotPushed(report, fix), reason, verification);
}

export function hasUnappliedDiff(fix: Fix | undefined): fix is Fix {
  if (!fix || fix.status === 'rejected') return false;
  return !isDelivered(fix.delivery) && fix.diff !== '';
}

/** Shows a suggestion as a code block, for where there is neither an apply button nor a diff. */
export function replacementBlocks(report: Report, finding: Finding, maxLength: number): Block[] {
  const suggestion = usableSuggestion(report, finding);
  if (!suggestion || hasUnappliedDiff(bestFixFor(report, finding))) return [];
  const where = locationLink(report, { ...suggestion, path: finding.path });
  const lines = suggestedLines(suggestion);
  if (lines.length === 0) return [`Suggested, not verified: remove ${where}.`];
  return [
    `Suggested, not verified: replace ${where} with`,
    codeBlock(lines.join('\n'), languageOf(finding.path), maxLength),
  ];
}

export function bestFixFor(report: Report, finding: Finding): Fix | undefined {
  const fixes = report.fixes.filter((fix) => fix.findingId === finding.id);
  return BEST_FIRST.flatMap((status) => fixes.filter((fix) => fix.status === status))[0];
}

export function suggestedLines({ replacement }: Suggestion): string[] {
  return replacement === null ? [] : replacement.split('\n');
}

/** The finding's suggestion, unless applying it would be pointless or harmful. */
export function usableSuggestion(report: Report, finding: Finding): Suggestion | undefined {
  const { suggestion } = finding;
  if (!suggestion) return undefined;
  const text = suggestion.replacement ?? '';
  if (text.length > MAX_SUGGESTION_LENGTH || text.includes(REDACTED) || /[\r\0]/.test(text)) {
    return undefined;
  }

  const fix = bestFixFor(report, finding);
  if (!fix || fix.status === 'suggested') return suggestion;
  if (isDelivered(fix.delivery)) return undefined;
  // Offer the suggestion only if it is the verified edit, or if it differs from the rejected one.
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

/** Compares content, since an earlier fix may have moved the lines. New test files are ignored. */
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
