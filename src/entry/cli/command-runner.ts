import type { Environment } from '../../core/ports/environment.js';
import type { Report } from '../../core/records/report.js';
import type { RunOptions } from '../../pipeline/options.js';
import type { InterruptibleOptions } from '../../pipeline/setup/job-options.js';
import type { CommandOutput } from '../../report/command-output.js';
import type { Format } from '../../report/formats.js';

type PassedThrough = 'repoPath' | 'base' | 'sarif' | 'shard' | 'write' | 'sandbox' | 'cacheDir';

export interface OutputFlags {
  readonly format?: Format;
}

/** The flags that many commands share, as Commander names them. */
export interface CliFlags extends Pick<RunOptions, PassedThrough> {
  readonly config?: string;
  readonly mcpConfig?: string;
  readonly cache?: boolean;
  readonly publish?: boolean;
  readonly format: Format;
  readonly output?: string;
  readonly logFormat?: 'text' | 'json';
}

export interface CliResult extends CommandOutput {
  /** Makes the command exit with the code for an incomplete run. */
  readonly isIncomplete?: boolean;
}

/** The three ways to run a command's work. Each prints the result and records the exit code. */
export interface CommandRunner {
  report(name: string, flags: CliFlags, work: CommandWork<Report>): Promise<void>;
  service(flags: CliFlags, work: CommandWork<CliResult | undefined>): Promise<void>;
  /** For a command that needs no `.env` file, progress log or signal handling. */
  simple(flags: OutputFlags, work: (env: Environment) => Promise<CliResult>): Promise<void>;
}

export type CommandWork<Result> = (options: InterruptibleOptions) => Promise<Result>;
