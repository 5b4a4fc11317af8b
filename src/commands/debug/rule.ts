import type { SourceFile } from '../../core/text/source.js';
import type { Crash } from '../../toolchains/python/script/crash.js';

/** A Python exception, in the innermost of the user's files. */
export interface Fault {
  readonly crash: Crash;
  readonly file: SourceFile;
  readonly line: number;
}

export interface Mend {
  readonly lines: readonly string[];
  readonly description: string;
}

/** Gives the file's new lines, and nothing wherever it would have to guess. */
export type MendingRule = (fault: Fault) => Promise<Mend | undefined> | Mend | undefined;
