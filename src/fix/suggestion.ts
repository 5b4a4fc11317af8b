import type { Suggestion } from '../core/finding.js';
import { splitLines } from '../core/lines.js';
import { followLine, sliceLines } from '../core/rewrite.js';
import type { SourceFile } from '../core/source.js';
import { hunksOf } from './diff.js';
import type { FileEdit } from './target.js';

const MAX_LINES = 20;

/** The edit as one block of the head's lines, if it is short and stands without any other fix. */
export function suggestionOf(edit: FileEdit, head: SourceFile): Suggestion | undefined {
  const hunks = hunksOf(edit);
  const [first, last] = [hunks[0], hunks.at(-1)];
  // GitHub writes a suggestion as UTF-8.
  if (!first || !last || head.encoding !== 'utf8') return undefined;

  // A block replaces at least one line, so a bare insertion takes a neighbour along.
  const isInsertion = last.base.endLine < first.base.line;
  const above = isInsertion && first.base.line > 1 ? 1 : 0;
  const below = isInsertion && above === 0 ? 1 : 0;
  const old = { line: first.base.line - above, endLine: last.base.endLine + below };
  const oldLines = sliceLines(splitLines(edit.before.text), old);
  const newLines = sliceLines(splitLines(edit.after.text), {
    line: first.head.line - above,
    endLine: last.head.endLine + below,
  });
  if (oldLines.length === 0 || oldLines.length > MAX_LINES) return undefined;

  const line = followLine(hunksOf({ before: edit.before, after: head }), old.line);
  const range = { line, endLine: line + oldLines.length - 1 };
  if (sliceLines(splitLines(head.text), range).join('\n') !== oldLines.join('\n')) return undefined;
  return { ...range, replacement: newLines.length > 0 ? newLines.join('\n') : null };
}
