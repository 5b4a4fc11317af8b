import { groupBy } from '../core/group-by.js';
import type { ChangedFile } from '../core/records/change.js';
import type { FindingDraft } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import type { LineRange } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';

/** A fix that a scanner offers for one match. It has not been tested yet. */
export interface ScannerFix {
  /** The whole file's text, with only this match fixed. */
  readonly text: string;
  readonly description: string;
  /** False for a clean-up, which is only ever suggested. */
  readonly pushable: boolean;
}

export interface Match {
  readonly finding: FindingDraft;
  readonly repair?: ScannerFix;
  /** Distinguishes two matches of one rule on one line. It does not change when code moves. */
  readonly detail?: string;
  /** Identifies the match instead of its lines, for example by a function's name. */
  readonly subject?: string;
  /** A metric, such as complexity. A match that the base had is reported only if this grew. */
  readonly measure?: number;
  /** How much `measure` may grow without being reported. */
  readonly tolerance?: number;
  /** All the lines of the matched node, used to recognise a definition that was renamed. */
  readonly fullRange?: LineRange;
  /** The lines that build an SQL query. Other tools' suppression comments are placed there. */
  readonly queryParts?: readonly LineRange[];
  /** The file does not parse, so its other matches are unknown. */
  readonly isParseFailure?: boolean;
  /** Our own rules for the same fault. If one matches on these lines, only it is reported. */
  readonly sameAs?: readonly string[];
}

/** Told of the files whose matches are unknown. */
export interface ScanListener {
  /** The scanner could not finish the file. */
  unfinished(path: string, reason: string): void;
  /** The file is broken, or in a dialect that the scanner's tool does not know. */
  unparsed(path: string): void;
  /** False if this rule's matches in the file will be ignored, so that it need not run. */
  wants?(path: string, rule: string): boolean;
}

/** Runs deterministic rules on whole files in memory, so it can scan patched text too. */
export interface Scanner {
  readonly name: string;
  /** For a scanner that runs another tool: its name in reports, and the files that it is run on. */
  readonly tool?: { readonly name: string; reads(file: SourceFile): Promise<boolean> };
  /** Without a listener, a file that cannot be finished fails the whole scan. */
  scan(files: readonly SourceFile[], listener?: ScanListener): Promise<Match[]>;
  /** Called instead of `scan`, for a scanner that works out by itself which matches are new. */
  compare?(files: readonly ChangedFile[]): Promise<{ matches: Match[]; skipped: Skipped[] }>;
  /** Returns matches about the change as a whole, such as the note on formatting. */
  summarizeChange?(files: readonly ChangedFile[]): Promise<Match[]>;
}

export type MatchFilter = (matches: Match[], files: readonly SourceFile[]) => Promise<Match[]>;

export function matchesByPath(matches: readonly Match[]): Map<string, Match[]> {
  return groupBy(matches, ({ finding }) => finding.path);
}

/** Builds a filter from `findDropped`, which is called only for the files that have matches. */
export function filterPerFile(
  findDropped: (file: SourceFile, matches: Match[]) => Promise<Match[]>,
): MatchFilter {
  return async (matches, files) => {
    const byPath = matchesByPath(matches);
    const dropped = new Set<Match>();
    for (const file of files) {
      const own = byPath.get(file.path);
      for (const match of own ? await findDropped(file, own) : []) dropped.add(match);
    }
    return matches.filter((match) => !dropped.has(match));
  };
}
