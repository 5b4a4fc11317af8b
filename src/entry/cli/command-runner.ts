import type { Environment } from '../../core/ports/environment.js';
import type { Report } from '../../core/records/report.js';
import type { CommandOutput } from '../../report/command-output.js';
import type { CliFlags, CliOptions, OutputFlags } from './parse-flags.js';

export interface CliResult extends CommandOutput {
  /** Makes the command exit with the code for an incomplete run. */
  readonly isIncomplete?: boolean;
}

/** The three ways to run a command's work. Each prints the result and records the exit code. */
export interface CommandRunner {
  report(name: string, flags: CliFlags, work: CommandWork<Report>): Promise<void>;
  service(flags: CliFlags, work: CommandWork<CliResult | undefined>): Promise<void>;
  simple(flags: OutputFlags, work: (env: Environment) => Promise<CliResult>): Promise<void>;
}

export type CommandWork<Result> = (options: CliOptions) => Promise<Result>;
