import { hunksBetween, sliceLines } from '../../core/text/line-diff.js';
import { contains, type LineRange, overlaps, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Extract } from './linter.js';

/**
 * Returns the file's text with the edits that `fixed` makes to `range` of the extract, and no
 * others. Returns undefined if there are none, or if they cannot be separated from the others.
 */
export function takeFix(
  file: SourceFile,
  { text, lineOffset = 0 }: Extract,
  fixed: string,
  range: LineRange,
): string | undefined {
  const [before, after, lines] = [splitLines(text), splitLines(fixed), splitLines(file.text)];
  const edits = hunksBetween(before, after)
    .flatMap(({ base, head }) => {
      const written = sliceLines(after, head);
      if (written.length !== base.endLine - base.line + 1) return [{ base, written }];
      // Fixes on neighbouring lines form one hunk.
      return written.map((line, at) => ({
        base: { line: base.line + at, endLine: base.line + at },
        written: [line],
      }));
    })
    .filter(({ base }) => overlaps(base, range));
  if (edits.length === 0 || !edits.every(({ base }) => contains(range, base))) return undefined;

  for (const { base, written } of edits.toReversed()) {
    const old = sliceLines(before, base);
    const start = base.line - 1 + lineOffset;
    // An extract lacks a workflow's indentation, and has blanks in place of a component's markup.
    const current = lines.slice(start, start + old.length);
    const prefix =
      current[0]?.slice(0, Math.max(0, current[0].length - (old[0]?.length ?? 0))) ?? '';
    if (!old.every((line, at) => prefix + line === current[at])) return undefined;
    lines.splice(start, old.length, ...written.map((line) => prefix + line));
  }
  return `${lines.join('\n')}\n`;
}
