import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import { REDACTED } from '../core/secrets/redact.js';
import { withLines } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import { canEncode, type SourceFile } from '../core/text/source.js';
import type { AdmittedTarget } from '../gate/admit-target.js';
import { rebaseEdit, textWithBom } from '../gate/diff.js';

/**
 * Applies a stored report's diff to the target's file. The diff's other files are ignored: a
 * finding's test comes with its evidence, and the gate checks it there.
 */
export function applyStoredDiff(
  { file: { head }, current }: Pick<AdmittedTarget, 'file' | 'current'>,
  diff: string,
): SourceFile | undefined {
  const patch = parseDiff(diff).find(({ newFileName }) => newFileName === `b/${head.path}`);
  const text = patch && applyPatch(textWithBom(head), patch, { compareLine: isSameLine });
  if (!text || !canEncode(head, text)) return undefined;
  // A diff that adds a redacted line would write the redaction marker into the code.
  if (text.split(REDACTED).length > head.text.split(REDACTED).length) return undefined;

  const after = withLines(head, splitLines(head.hasBom ? text.replace(/^\uFEFF/, '') : text));
  return rebaseEdit({ before: head, after }, current).after;
}

function parseDiff(diff: string): StructuredPatch[] {
  try {
    return parsePatch(diff);
  } catch {
    return [];
  }
}

/** A redacted context line matches any line, since the file's own text is kept for it. */
function isSameLine(_: number, line: string, operation: string, expected: string): boolean {
  return line === expected || (operation === ' ' && expected.includes(REDACTED));
}
