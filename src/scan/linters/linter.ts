import type { Severity } from '../../core/records/finding.js';
import type { LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { LinterPackage } from '../../workspace/toolbox.js';
import type { RuleDescription, RuleExamples } from '../rule-description.js';

/** A file or a part of one, as it is handed to a linter. */
export interface Extract {
  /** Our own name for the copy. With the project's, a file could pass for the linter's settings. */
  readonly name: string;
  readonly text: string;
  /** Added to a line of the copy to get the line of the file. */
  readonly lineOffset?: number;
}

/** One result of a linter, on the lines of an extract. */
export interface Diagnostic extends LineRange {
  readonly code: string;
  readonly message: string;
  readonly url?: string;
  /** The code that is flagged, for a linter that gives columns. */
  readonly flagged?: string;
  /** The linter's message, if `message` is only a part of it. */
  readonly fullMessage?: string;
  /** The linter's own rating, for a rule to grade by. */
  readonly rating?: string;
  /** The extract's text with only this result fixed, for a linter that prints its fixes. */
  readonly fixed?: string;
}

export interface ExtractResult {
  readonly diagnostics: readonly Diagnostic[];
  /** The linter could not parse the extract, and that need not be the author's mistake. */
  readonly isUnparsed?: boolean;
}

export interface LinterContext extends Diagnostic {
  readonly file: SourceFile;
  /** The lines of the file that the result is on. */
  readonly text: string;
}

/** A linter's codes for one kind of fault. Its other results are dropped. */
export interface LinterRule extends RuleDescription, RuleExamples {
  readonly codes: readonly string[];
  /** Returns `true` to keep the result at `severity`, or another severity. By default, `true`. */
  readonly check?: (context: LinterContext) => boolean | Severity | undefined;
  /** Says what the linter's fix does. Set only for a fix that is safe. */
  readonly fix?: string;
  /** Our own rules, present or deleted, for the same fault. Their suppressions apply to this too. */
  readonly sameAs?: readonly string[];
  /** The linter finds nothing else in an extract that has this fault. */
  readonly isParseFailure?: boolean;
}

export interface LinterOutput {
  readonly stdout: string;
  readonly stderr: string;
}

/** Whether a project's settings turn a code off. `path` is relative to their folder. */
export type IsTurnedOff = (code: string, path: string) => boolean;

/** How to run one linter and read its output. `table.ts` lists them. */
export interface Linter {
  /** Its name in the toolbox, and the prefix of its rules' ids. */
  readonly id: LinterPackage;
  readonly name: string;
  readonly languages: readonly string[];
  readonly rules: readonly LinterRule[];
  /** Empty for a file that the linter does not read. */
  extract(file: SourceFile): Extract[];
  /** Our settings for it, by path in the scratch folder. */
  readonly configFiles?: Readonly<Record<string, string>>;
  readonly isNodeScript?: boolean;
  /** The paths of the copies follow them. */
  readonly arguments: readonly string[];
  /** The extra arguments that apply safe fixes to the copies, if the output has no fixes. */
  readonly fixArguments?: readonly string[];
  /** The exit codes of a run that reached its end. */
  readonly exitCodes: readonly number[];
  /** `copies` has each extract's text by its path. Returns their results in the same order. */
  parse(output: LinterOutput, copies: ReadonlyMap<string, string>): ExtractResult[];
  /** The project's settings files for the linter. They are read as data, and never passed to it. */
  readonly projectSettings?: {
    readonly names: readonly string[];
    read(text: string): IsTurnedOff | Promise<IsTurnedOff>;
  };
  /** Turns a rule's example into a file. */
  exampleFile(example: string): { name: string; text: string };
}
