import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import { REDACTED } from '../core/secrets/redact.js';
import { withLines } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import { canEncode, type SourceFile } from '../core/text/source.js';
import { rebaseEdit, textWithBom } from '../gate/diff.js';
import { type PatchStack, patchedVersion } from '../gate/patch-stack.js';
import type { CodeAccess } from '../review/tools/code-access.js';

/**
 * The new version of each file that a stored report's diff edits. Its new files are ignored: a
 * finding's test comes with its evidence, and the gate checks it there.
 */
export async function applyStoredDiff(
  diff: string,
  access: CodeAccess,
  { patches }: PatchStack,
): Promise<SourceFile[] | undefined> {
  const versions = new Map<string, SourceFile>();
  for (const patch of parseDiff(diff).filter(({ oldFileName }) => oldFileName !== '/dev/null')) {
    const file = await access.open(patch.newFileName?.replace(/^b\//, '') ?? '');
    const version = file && applyToFile(patch, file.head, patchedVersion(patches, file.head));
    if (!version) return undefined;
    versions.set(version.path, version);
  }
  return versions.size > 0 ? [...versions.values()] : undefined;
}

function applyToFile(
  patch: StructuredPatch,
  head: SourceFile,
  current: SourceFile,
): SourceFile | undefined {
  const text = applyPatch(textWithBom(head), patch, { compareLine: isSameLine });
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
