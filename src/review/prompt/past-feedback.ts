import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import type { Finding } from '../../core/records/finding.js';
import { entriesOfKind, type Memory } from '../../core/records/memory.js';
import { leadingLines } from './shared-sections.js';

const MAX_ENTRIES = { rules: 20, dismissals: 10, fixes: 5, diffs: 2 };
const MAX_DIFF_CHARACTERS = 1500;

/** The maintainers' rules. Those that name these files or folders come first, then the newest. */
export function rulesFor(memory: Memory, paths: readonly string[]): string[] {
  const names = new Set(paths.flatMap(wordsOf));
  const isAboutThese = (text: string): number => Number(wordsOf(text).some((it) => names.has(it)));
  return entriesOfKind(memory, 'rule')
    .map(({ text }) => text)
    .toReversed()
    .sort((a, b) => isAboutThese(b) - isAboutThese(a))
    .slice(0, MAX_ENTRIES.rules)
    .map((text) => `The maintainers say: ${text}`);
}

/** Lists the earlier findings in these files that the maintainers dismissed or fixed. */
export function describePastFindings(memory: Memory, paths: readonly string[]): string {
  const isHere = ({ path }: { path: string }): boolean => paths.includes(path);
  const dismissed = entriesOfKind(memory, 'dismissal')
    .filter(isHere)
    .slice(-MAX_ENTRIES.dismissals)
    .map(({ path, title, reason }) => `${path}: ${title}${reason ? ` (${reason})` : ''}`);
  const fixed = entriesOfKind(memory, 'fix')
    .filter(isHere)
    .slice(-MAX_ENTRIES.fixes)
    .map(({ path, title }) => `${path}: ${title}`);
  const dismissedLead = 'The maintainers dismissed these. Do not report similar findings.';
  return joinSections(
    formatList(dismissedLead, 'dismissed', dismissed),
    formatList('These were real, and were fixed.', 'fixed-before', fixed),
  );
}

/** The maintainers' rules, and fixes that they merged for the same rule or in the same file. */
export function describeAcceptedFixes(memory: Memory, { path, rule }: Finding): string {
  const similarity = (fix: { path: string; rule: string }): number =>
    2 * Number(fix.rule === rule) + Number(fix.path === path);
  const fixes = entriesOfKind(memory, 'fix')
    .filter((fix) => fix.diff !== '' && similarity(fix) > 0)
    .sort((a, b) => similarity(a) - similarity(b))
    .slice(-MAX_ENTRIES.diffs)
    .map(({ title, diff }) => `${title}\n${leadingLines(diff, MAX_DIFF_CHARACTERS)}`);
  const lead = 'The maintainers accepted these fixes for similar bugs.';
  return joinSections(...rulesFor(memory, [path]), formatList(lead, 'accepted-fixes', fixes));
}

function formatList(lead: string, tag: string, items: readonly string[]): string {
  return items.length > 0 ? `${lead}\n${quoteUntrusted(tag, items.join('\n'))}` : '';
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu) ?? [];
}
