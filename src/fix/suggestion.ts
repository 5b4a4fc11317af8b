import type { Suggestion } from '../core/records/finding.js';
import { splitLines } from '../core/text/lines.js';
import { sliceLines } from '../core/text/rewrite.js';
import { hunksOf } from '../gate/diff.js';
import type { FileEdit } from '../gate/fix-target.js';

const MAX_LINES = 20;

/** Turns an edit of the head into a GitHub suggestion, if it is short and GitHub can apply it. */
export function suggestionOf(edit: FileEdit): Suggestion | undefined {
  const { before, after } = edit;
  const hunks = hunksOf(edit);
  const [first, last] = [hunks[0], hunks.at(-1)];
  // GitHub writes a suggestion as UTF-8.
  if (!first || !last || before.encoding !== 'utf8' || before.text === '') return undefined;

  // A suggestion replaces at least one line, so a pure insertion includes a neighbouring line.
  const isInsertion = last.base.endLine < first.base.line;
  const above = isInsertion && first.base.line > 1 ? 1 : 0;
  const below = isInsertion && above === 0 ? 1 : 0;
  const line = first.base.line - above;
  const endLine = last.base.endLine + below;
  // The byte-order mark is part of the first line, and would be lost with it.
  if (endLine - line >= MAX_LINES || (before.hasBom && line === 1)) return undefined;

  const lines = sliceLines(splitLines(after.text), { line, endLine: last.head.endLine + below });
  return { line, endLine, replacement: lines.length > 0 ? lines.join('\n') : null };
}
