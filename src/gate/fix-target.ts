import type { ChangedFile, Hunk } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import type { FilePatch } from '../core/records/patch.js';
import { hunksBetween, mapLineNumber } from '../core/text/line-diff.js';
import { containsLine, type LineRange, splitLines } from '../core/text/lines.js';
import { newSource, type SourceFile } from '../core/text/source.js';

/** The finding that a patch is meant to fix, and its file or another one that the patch edits. */
export interface FixTarget {
  readonly finding: Finding;
  readonly file: ChangedFile;
  /** Other lines of the file that are part of the bug, and that a patch may edit too. */
  readonly relatedLines?: readonly LineRange[];
}

/** A change to one existing file. */
export type FileEdit = Required<FilePatch>;

/** The finding's lines in a version of its file that fixes have changed. */
export function findingLinesIn(after: SourceFile, { finding, file }: FixTarget): LineRange {
  return createLineMapper({ before: file.head, after })(finding);
}

/** Maps lines from before an edit to after it. A rewritten line maps to its whole replacement. */
export function createLineMapper({ before, after }: FileEdit): (range: LineRange) => LineRange {
  // Indentation is ignored, so that a line which only moves into a block is still the same line.
  const unindented = ({ text }: SourceFile): string[] =>
    splitLines(text).map((line) => line.trim());
  const hunks = hunksBetween(unindented(before), unindented(after));
  const hunkAt = (line: number): Hunk | undefined =>
    hunks.find(({ base }) => containsLine(base, line));

  return ({ line, endLine }) => ({
    line: hunkAt(line)?.head.line ?? mapLineNumber(hunks, line),
    endLine: hunkAt(endLine)?.head.endLine ?? mapLineNumber(hunks, endLine),
  });
}

/** Treats a new file as an edit of an empty one. */
export function asFileEdit({ before, after }: FilePatch): FileEdit {
  return { before: before ?? newSource(after.path, ''), after };
}
