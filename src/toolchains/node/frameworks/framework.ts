import type { CommandResult } from '../../../core/ports/sandbox.js';
import type { FileLocator } from '../../results/stack-frames.js';
import type { ReporterName } from '../reporters/copy-reporters.js';
import type { ReportedEvent } from '../reporters/parse-events.js';
import type { FrameworkArguments, OptionSyntax } from './options.js';

/** How to recognize a test runner in a script, start it, and read its results. */
export interface Framework {
  readonly title: string;
  /** What the test writer is told. `name` is that of the library that tests are written with. */
  readonly style: { readonly name: string; readonly advice: string };
  /** Matches the words of a command line that come before the runner's arguments. */
  readonly command: RegExp;
  /** Set if the program does other things too. */
  runsTests?(script: FrameworkArguments): boolean;
  /** The dependency that implies it, if no script starts any runner. */
  readonly package?: string;

  readonly syntax: OptionSyntax;
  /** Options that watch, report, measure, stop early or write snapshots, and those that we set. */
  readonly removed: RegExp;
  /** Options that choose tests in a way that we cannot, such as by git history. */
  readonly unsupported?: RegExp;
  /** Set if not every word beside the options is a filter, or if an option holds one. */
  readFilters?(script: FrameworkArguments): Partial<ScriptArguments>;

  /**
   * Whether a filter, or else the default of `.`, takes a path. Both are relative to the runner's
   * folder. It is absent if the runner can be left to reject any file that we name.
   */
  matcher?(filter: string, place: FilterPlace): (path: string) => boolean;
  /** Options whose values are globs of files to leave out. */
  readonly excludes?: RegExp;
  /** `always`: it gets the files that we find. `singly`: one of them at a time. */
  readonly takesFiles?: 'always' | 'singly';
  /** Set if it runs any file that it is given, whatever its settings take for tests. */
  readonly runsAnyFile?: boolean;
  /** Its settings files, and a match in them or its options that makes `matcher` unreliable. */
  readonly settings?: { readonly files: readonly string[]; readonly choosesFiles: RegExp };

  /** Replaces the script's program. */
  readonly program?: string;
  arguments(start: FrameworkStart): string[];
  /** Set if it has no reporter of ours, and prints its results. */
  readonly output?: {
    readonly stream: 'stdout' | 'stderr';
    parse(text: string, run: PrintingRun): ReportedEvent[];
  };
  /** Set if it ends a file that hangs, and may print nothing while other files run. */
  readonly endsHangs?: boolean;
  /** Set if it does not run on V8, or ends its workers before they can report. */
  readonly cannotBeMeasured?: boolean;
}

export interface ScriptArguments extends FrameworkArguments {
  /** The words, as written, that choose tests in a way that we cannot. All tests run instead. */
  readonly unsupported: readonly string[];
}

interface FilterPlace {
  /** Whether the runner's Node can load TypeScript and JSX. */
  readonly loadsTypeScript: boolean;
}

/** The files of one process, for a reporter that loads them all and runs only some. */
export interface FileChoice {
  readonly all: readonly string[];
  /** The files whose tests are to run. If it is absent, the script's own filters choose them. */
  readonly named?: readonly string[];
  /** New test files, which the script's filters may not take. */
  readonly added: readonly string[];
  /** Files that must not be loaded, because one of them ended an earlier process. */
  readonly unloaded: readonly string[];
}

interface FrameworkStart {
  /** The words of the script's options that we keep. */
  readonly options: readonly string[];
  readonly script: FrameworkArguments;
  /** As `./path`. If they are absent, the script's own filters choose the tests. */
  readonly files?: readonly string[];
  /** The time that one test may take, if there is a limit. */
  readonly limitSeconds?: number;
  /** The text of its `settings` files. */
  readonly settings: string;
  /** The major versions of Node and of its `package`. */
  readonly versions: { readonly node: number; readonly own: number };
  reporter(name: ReporterName): string;
}

export interface PrintingRun {
  readonly command: CommandResult;
  readonly files: readonly string[];
  readonly locate: FileLocator;
}
