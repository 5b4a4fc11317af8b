import type { ChangedFile, Hunk } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import { type LineRange, splitLines } from '../core/text/lines.js';
import { followLine, hunksBetween } from '../core/text/rewrite.js';
import type { SourceFile } from '../core/text/source.js';

/** What a patch is meant to mend. */
export interface Target {
  readonly finding: Finding;
  readonly file: ChangedFile;
  /** Other lines of the file that are part of the fault, and that a patch may edit too. */
  readonly alsoAt?: readonly LineRange[];
}

/** A change to one existing file. */
export interface FileEdit {
  readonly before: SourceFile;
  readonly after: SourceFile;
}

/** The finding's lines in a version of its file that fixes have changed. */
export function placeIn(after: SourceFile, { finding, file }: Target): LineRange {
  return follower({ before: file.head, after })(finding);
}

/** Says where lines go in an edit. One that is rewritten may be anywhere in what replaces it. */
export function follower({ before, after }: FileEdit): (range: LineRange) => LineRange {
  // A line that only moves into a block is the same line.
  const unindented = ({ text }: SourceFile): string[] =>
    splitLines(text).map((line) => line.trim());
  const hunks = hunksBetween(unindented(before), unindented(after));
  const hunkAt = (line: number): Hunk | undefined =>
    hunks.find(({ base }) => base.line <= line && line <= base.endLine);

  return ({ line, endLine }) => ({
    line: hunkAt(line)?.head.line ?? followLine(hunks, line),
    endLine: hunkAt(endLine)?.head.endLine ?? followLine(hunks, endLine),
  });
}
