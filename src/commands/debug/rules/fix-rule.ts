import type { SourceFile } from '../../../core/text/source.js';
import type { ScriptCrash } from '../../../toolchains/script/read-crash.js';

/** A Python exception, and where it occurred in the innermost of the user's files. */
export interface PythonCrashSite {
  readonly crash: ScriptCrash;
  readonly file: SourceFile;
  readonly line: number;
}

export interface RuleFix {
  readonly lines: readonly string[];
  readonly description: string;
}
