import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import { REDACTED } from '../core/secrets/redact.js';
import { splitLines } from '../core/text/lines.js';
import { withLines } from '../core/text/rewrite.js';
import { canEncode, type SourceFile } from '../core/text/source.js';
import { rebase, storedText } from '../gate/diff.js';
import type { OpenTarget } from './admission.js';

/**
 * The target's file with a report's diff in it, if that applies. Whatever else the diff holds is
 * ignored: a finding's test comes with its evidence, and the gate checks it there.
 */
export function withStoredDiff(
  { file: { head }, current }: Pick<OpenTarget, 'file' | 'current'>,
  diff: string,
): SourceFile | undefined {
  const patch = parseDiff(diff).find(({ newFileName }) => newFileName === `b/${head.path}`);
  const text = patch && applyPatch(storedText(head), patch, { compareLine: isSameLine });
  if (!text || !canEncode(head, text)) return undefined;
  // It would write our marker into the code.
  if (text.split(REDACTED).length > head.text.split(REDACTED).length) return undefined;

  const after = withLines(head, splitLines(head.hasBom ? text.replace(/^\uFEFF/, '') : text));
  return rebase({ before: head, after }, current).after;
}

function parseDiff(diff: string): StructuredPatch[] {
  try {
    return parsePatch(diff);
  } catch {
    return [];
  }
}

/** A line of context is kept as the file has it, so a secret in it does no harm. */
function isSameLine(_: number, line: string, operation: string, expected: string): boolean {
  return line === expected || (operation === ' ' && expected.includes(REDACTED));
}
