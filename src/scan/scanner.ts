import type { ChangedFile } from '../core/records/change.js';
import type { FindingDraft } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import type { LineRange } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';

/** A scanner's own remedy for one match. No test has seen it yet. */
export interface Repair {
  /** The whole file's text, with just this match mended. */
  readonly text: string;
  readonly description: string;
  /** False for a tidy-up, which is only ever suggested. */
  readonly pushable: boolean;
}

export interface Match {
  readonly finding: FindingDraft;
  readonly repair?: Repair;
  /** Tells apart two matches of one rule at one place. It is the same wherever the code moves. */
  readonly detail?: string;
  /** Makes two matches of one rule the same, whatever their lines: a function's name, say. */
  readonly subject?: string;
  /** For a rule that measures. The same match in the base excuses it only if this has not grown. */
  readonly measure?: number;
  /** How much `measure` may grow before that is worth saying. */
  readonly tolerance?: number;
  /** All of the subject's lines, by which it is known under a new name. */
  readonly fullRange?: LineRange;
  /** Where a query's text is built. Other tools report those lines, so their comments stand there. */
  readonly queryParts?: readonly LineRange[];
  /** The file does not parse, so its other matches are unknown. */
  readonly hidesOthers?: boolean;
}

/** Told of a file whose matches are not known. */
export type SkipFile = (path: string, reason: string) => void;

/** Deterministic rules over whole files. It reads from memory, so it can scan patched text too. */
export interface Scanner {
  readonly name: string;
  /** Without `giveUp`, a file that cannot be finished fails the whole scan. */
  scan(files: readonly SourceFile[], skipFile?: SkipFile): Promise<Match[]>;
  /** For a scanner that tells by itself what is new in a change. It is called in place of `scan`. */
  compare?(files: readonly ChangedFile[]): Promise<{ matches: Match[]; skipped: Skipped[] }>;
  /** What it has to say of the change as a whole. */
  summarizeChange?(files: readonly ChangedFile[]): Promise<Match[]>;
}

/** Takes a scanner's matches in these files, and returns those to keep. */
export type MatchFilter = (matches: Match[], files: readonly SourceFile[]) => Promise<Match[]>;
