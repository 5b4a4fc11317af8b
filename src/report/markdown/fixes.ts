import type { Finding } from '../../core/records/finding.js';
import type { Fix, Report } from '../../core/records/report.js';
import { isDelivered } from '../../core/records/verdict.js';
import { commitLink, languageOf, place } from './places.js';
import { fixOf, offeredSuggestion, suggestedLines } from './suggestion.js';
import { type Block, codeBlock, prose } from './syntax.js';

function whyNotPushed({ policy, subject }: Report, { delivery }: Fix): string | undefined {
  if (delivery) return delivery.reason;
  if (subject.pullRequest?.isFork) return 'The branch is in a fork.';
  return policy.fix === 'suggest' ? 'The `fix` setting is `suggest`.' : undefined;
}

function sentences(label: string, ...texts: (string | undefined)[]): string {
  const written = texts.map((text) => prose(text ?? '')).filter(Boolean);
  return [label, ...written.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`))].join(' ');
}

/** What became of a fix, and why. Only one that was delivered is called fixed. */
export function fixOutcome(report: Report, fix: Fix): string {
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

/** Whether the reader is left with a diff to apply. */
export function isOnOffer(fix: Fix | undefined): fix is Fix {
  if (!fix || fix.status === 'rejected') return false;
  return !isDelivered(fix.delivery) && fix.diff !== '';
}

/** The suggestion as plain code, for where there is no button to apply it and no diff says it. */
export function replacementBlocks(report: Report, finding: Finding, most: number): Block[] {
  const suggestion = offeredSuggestion(report, finding);
  if (!suggestion || isOnOffer(fixOf(report, finding))) return [];
  const where = place(report, { ...suggestion, path: finding.path });
  const lines = suggestedLines(suggestion);
  if (lines.length === 0) return [`Suggested, not verified: remove ${where}.`];
  return [
    `Suggested, not verified: replace ${where} with`,
    codeBlock(lines.join('\n'), languageOf(finding.path), most),
  ];
}
