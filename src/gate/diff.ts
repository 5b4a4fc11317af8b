import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Hunk } from '../core/records/change.js';
import type { FilePatch, Patch } from '../core/records/patch.js';
import { hunksBetween, mapLineNumber, sliceLines, withLines } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import type { FileEdit } from './fix-target.js';

/** The least context that `git apply` accepts. */
export const MIN_CONTEXT_LINES = 1;
const DEFAULT_CONTEXT_LINES = 3;

/** Formats a patch as `git apply` accepts it. */
export function unifiedDiff(patch: Patch, context = DEFAULT_CONTEXT_LINES): string {
  const diffs = patch.map(({ before, after }) =>
    createTwoFilesPatch(
      before ? `a/${before.path}` : '/dev/null',
      `b/${after.path}`,
      before ? textWithBom(before) : '',
      textWithBom(after),
      undefined,
      undefined,
      {
        // A report is UTF-8, so context lines in another encoding would no longer match the file.
        context: after.encoding === 'utf8' ? context : MIN_CONTEXT_LINES,
        headerOptions: FILE_HEADERS_ONLY,
      },
    ),
  );
  return diffs.join('');
}

export function textWithBom({ text, hasBom }: SourceFile): string {
  return hasBom ? `\uFEFF${text}` : text;
}

export function hunksOf({ before, after }: FilePatch): Hunk[] {
  return hunksBetween(splitLines(before?.text ?? ''), splitLines(after.text));
}

export function diffLines(
  before: readonly string[],
  after: readonly string[],
): { removed: string[]; added: string[] } {
  const hunks = hunksBetween(before, after);
  return {
    removed: hunks.flatMap(({ base }) => sliceLines(before, base)),
    added: hunks.flatMap(({ head }) => sliceLines(after, head)),
  };
}

/** A line that is rewritten counts once. */
export function changedLineCount({ before, after }: FileEdit): number {
  const { added, removed } = diffLines(splitLines(before.text), splitLines(after.text));
  return Math.max(added.length, removed.length);
}

/** The edit as it applies to the head. It includes any earlier fix whose lines it rewrites. */
export function rebaseEdit(edit: FileEdit, head: SourceFile): FileEdit {
  if (edit.before.text === head.text) return edit;
  const toHead = hunksOf({ before: edit.before, after: head });
  const [before, after] = [splitLines(edit.before.text), splitLines(edit.after.text)];
  const lines = splitLines(head.text);

  for (const hunk of hunksOf(edit).toReversed()) {
    const old = sliceLines(before, hunk.base);
    const start = mapLineNumber(toHead, hunk.base.line) - 1;
    if (old.some((line, at) => line !== lines[start + at])) return { ...edit, before: head };
    lines.splice(start, old.length, ...sliceLines(after, hunk.head));
  }
  return { before: head, after: withLines(head, lines) };
}
