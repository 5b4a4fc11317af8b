import { isPython } from '../../core/paths/file-roles.js';
import type { ChangedFile, Hunk } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import { type Definition, outline } from '../../syntax/outline.js';

/** Statements in a function that define something which outlives the call. */
const DEFINES_NAME = /\b(self|cls|this)\.[\w$]+\s*(:.*)?=(?!=)|\b(exports|global|arguments)\b/;

/**
 * Whether the edits stay inside the bodies of functions, and so touch no name and no signature.
 * It needs only the head's outline, which the scanners read too.
 */
export async function editsOnlyBodies({ path, head, base, hunks }: ChangedFile): Promise<boolean> {
  if (!base) return false;
  const { definitions, parses } = await outline(head);
  const [before, after] = [splitLines(base.text), splitLines(head.text)];

  function isInside(hunk: Hunk, { kind, line, body }: Definition): boolean {
    // A Python body starts at its first statement, and any other at its brace.
    const first = isPython(path) && body.line > line ? body.line : body.line + 1;
    if (kind !== 'function' || hunk.head.line < first || hunk.head.endLine > body.endLine)
      return false;
    const indent = (after[line - 1] ?? '').search(/\S/);
    return [...sliceLines(before, hunk.base), ...sliceLines(after, hunk.head)].every(
      (text) => text.trim() === '' || (text.search(/\S/) > indent && !DEFINES_NAME.test(text)),
    );
  }

  return parses && hunks.every((hunk) => definitions.some((each) => isInside(hunk, each)));
}
