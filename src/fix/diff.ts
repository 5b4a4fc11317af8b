import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Hunk } from '../core/change.js';
import { splitLines } from '../core/lines.js';
import type { FilePatch, Patch } from '../core/patch.js';
import { hunksBetween, sliceLines } from '../core/rewrite.js';
import type { SourceFile } from '../core/source.js';

/** In the form that `git apply` takes. */
export function unifiedDiff(patch: Patch): string {
  const diffs = patch.map(({ before, after }) =>
    createTwoFilesPatch(
      before ? `a/${before.path}` : '/dev/null',
      `b/${after.path}`,
      before ? storedText(before) : '',
      storedText(after),
      undefined,
      undefined,
      { context: 3, headerOptions: FILE_HEADERS_ONLY },
    ),
  );
  return diffs.join('');
}

function storedText({ text, hasBom }: SourceFile): string {
  return hasBom ? `\uFEFF${text}` : text;
}

export function hunksOf({ before, after }: FilePatch): Hunk[] {
  return hunksBetween(splitLines(before?.text ?? ''), splitLines(after.text));
}

export function linesChangedBy(edit: FilePatch): { removed: string[]; added: string[] } {
  const hunks = hunksOf(edit);
  const [before, after] = [splitLines(edit.before?.text ?? ''), splitLines(edit.after.text)];
  return {
    removed: hunks.flatMap(({ base }) => sliceLines(before, base)),
    added: hunks.flatMap(({ head }) => sliceLines(after, head)),
  };
}
