import type { ChangedFile } from '../core/change.js';
import type { Finding } from '../core/finding.js';
import type { LineRange } from '../core/lines.js';
import { followLine } from '../core/rewrite.js';
import { newSource, type SourceFile } from '../core/source.js';
import { hunksOf } from './diff.js';

/** What a patch is meant to mend. */
export interface Target {
  readonly finding: Finding;
  readonly file: ChangedFile;
}

/** A change to one existing file. */
export interface FileEdit {
  readonly before: SourceFile;
  readonly after: SourceFile;
}

/** The tests that show a proven finding, and their file if we wrote it. */
export interface Proof {
  readonly select: readonly string[];
  readonly file?: SourceFile;
}

export function proofOf({ evidence }: Finding): Proof | undefined {
  if (evidence.kind !== 'proven') return undefined;
  if (evidence.testPath === undefined) {
    return { select: [evidence.test, ...(evidence.alsoFailing ?? [])] };
  }
  return { select: [evidence.testPath], file: newSource(evidence.testPath, evidence.test) };
}

/** The finding's lines in a version of its file that other fixes have already changed. */
export function placeIn(version: SourceFile, { finding, file }: Target): LineRange {
  const hunks = hunksOf({ before: file.head, after: version });
  return { line: followLine(hunks, finding.line), endLine: followLine(hunks, finding.endLine) };
}
