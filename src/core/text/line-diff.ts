import { diffArrays } from 'diff';
import type { Hunk } from '../records/change.js';
import { type LineRange, splitLines } from './lines.js';
import type { SourceFile } from './source.js';

/** Past this many changed lines, two texts are treated as entirely different. */
const MAX_EDIT_LENGTH = 2000;

/** The ranges of lines that differ between two texts. Line endings are not compared. */
export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  // The common end is cut off, so that a change among identical lines stays where it was made.
  const end = countCommonEnd(before, after);
  const [older, newer] = [before.slice(0, before.length - end), after.slice(0, after.length - end)];
  const parts = diffArrays(older, newer, { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) {
    return [{ base: { line: 1, endLine: older.length }, head: { line: 1, endLine: newer.length } }];
  }

  const hunks: Hunk[] = [];
  let baseLine = 1;
  let headLine = 1;
  let start: { base: number; head: number } | undefined;
  for (const part of parts) {
    const isChange = part.added || part.removed;
    if (isChange && start) hunks.pop();
    start = isChange ? (start ?? { base: baseLine, head: headLine }) : undefined;
    if (!part.added) baseLine += part.count;
    if (!part.removed) headLine += part.count;
    if (!start) continue;
    hunks.push({
      base: { line: start.base, endLine: baseLine - 1 },
      head: { line: start.head, endLine: headLine - 1 },
    });
  }
  return hunks;
}

/** The number of trailing lines that two texts share, not counting their shared leading lines. */
function countCommonEnd(before: readonly string[], after: readonly string[]): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start += 1;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return end;
}

/** Maps a line number of the old text to the new text. A changed line maps into its hunk. */
export function mapLineNumber(hunks: readonly Hunk[], line: number): number {
  const hunk = hunks.findLast(({ base }) => base.line <= line);
  if (!hunk) return line;
  if (line > hunk.base.endLine) return line + hunk.head.endLine - hunk.base.endLine;
  const sameOffset = hunk.head.line + line - hunk.base.line;
  return Math.max(hunk.head.line, Math.min(sameOffset, hunk.head.endLine));
}

export function sliceLines(lines: readonly string[], { line, endLine }: LineRange): string[] {
  return lines.slice(line - 1, endLine);
}

/**
 * The file with these lines as its content. Unchanged lines keep their line endings, new ones take
 * their neighbour's, and the file ends with a newline only if it did before.
 */
export function withLines(file: SourceFile, lines: readonly string[]): SourceFile {
  const endings: string[] = file.text.match(/\r?\n/g) ?? [];
  const endingAt = (line: number): string => endings[line - 1] ?? endings.at(-1) ?? '\n';
  const hunks = hunksBetween(splitLines(file.text), lines);
  const backwards = hunks.map(({ base, head }) => ({ base: head, head: base }));

  const text = lines.map((line, at) => line + endingAt(mapLineNumber(backwards, at + 1))).join('');
  const hasFinalNewline = file.text === '' || file.text.endsWith('\n');
  return { ...file, text: hasFinalNewline ? text : text.replace(/\r?\n$/, '') };
}
