import { quoted, sections } from '../agent/quoting.js';
import type { Finding } from '../core/records/finding.js';
import { entriesOf, type Memory } from '../core/records/memory.js';
import { leadingLines } from './prompt.js';

const MOST = { rules: 20, dismissals: 10, fixes: 5, diffs: 2 };
const MOST_DIFF_CHARACTERS = 1500;

/** The maintainers' rules. Those that name these files or folders come first, then the newest. */
export function rulesFor(memory: Memory, paths: readonly string[]): string[] {
  const names = new Set(paths.flatMap(wordsOf));
  const isAboutThese = (text: string): number => Number(wordsOf(text).some((it) => names.has(it)));
  return entriesOf(memory, 'rule')
    .map(({ text }) => text)
    .toReversed()
    .sort((a, b) => isAboutThese(b) - isAboutThese(a))
    .slice(0, MOST.rules)
    .map((text) => `The maintainers say: ${text}`);
}

/** Lists the earlier findings in these files that the maintainers dismissed or fixed. */
export function verdictsIn(memory: Memory, paths: readonly string[]): string {
  const isHere = ({ path }: { path: string }): boolean => paths.includes(path);
  const dismissed = entriesOf(memory, 'dismissal')
    .filter(isHere)
    .slice(-MOST.dismissals)
    .map(({ path, title, reason }) => `${path}: ${title}${reason ? ` (${reason})` : ''}`);
  const fixed = entriesOf(memory, 'fix')
    .filter(isHere)
    .slice(-MOST.fixes)
    .map(({ path, title }) => `${path}: ${title}`);
  return sections(
    listed(
      'The maintainers dismissed these. Do not report similar findings.',
      'dismissed',
      dismissed,
    ),
    listed('These were real, and were fixed.', 'fixed-before', fixed),
  );
}

/** The maintainers' rules, and fixes that they merged for the same rule or in the same file. */
export function precedentsFor(memory: Memory, { path, rule }: Finding): string {
  const likeness = (fix: { path: string; rule: string }): number =>
    2 * Number(fix.rule === rule) + Number(fix.path === path);
  const fixes = entriesOf(memory, 'fix')
    .filter((fix) => fix.diff !== '' && likeness(fix) > 0)
    .sort((a, b) => likeness(a) - likeness(b))
    .slice(-MOST.diffs)
    .map(({ title, diff }) => `${title}\n${leadingLines(diff, MOST_DIFF_CHARACTERS)}`);
  const lead = 'The maintainers accepted these fixes for similar bugs.';
  return sections(...rulesFor(memory, [path]), listed(lead, 'accepted-fixes', fixes));
}

function listed(lead: string, tag: string, items: readonly string[]): string {
  return items.length > 0 ? `${lead}\n${quoted(tag, items.join('\n'))}` : '';
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu) ?? [];
}
