import type { ServiceOptions } from '../../commands/service/service-settings.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Report } from '../../core/records/report.js';
import type { CliFlags, OutputFlags } from './parse-flags.js';
import type { CliResult } from './terminal/run-in-terminal.js';

/** Runs a command's work and records its exit code. The code for that loads only when needed. */
export function createCommandRunner(setExitCode: (exitCode: number) => void) {
  const load = () => import('./terminal/run-in-terminal.js');
  return {
    async report(
      name: string,
      flags: CliFlags,
      work: (options: ServiceOptions) => Promise<Report>,
    ) {
      setExitCode(await (await load()).runReportCommand(name, flags, work));
    },
    async service(
      flags: CliFlags,
      work: (options: ServiceOptions) => Promise<CliResult | undefined>,
    ) {
      setExitCode(await (await load()).runServiceCommand(flags, work));
    },
    async simple(flags: OutputFlags, work: (env: Environment) => Promise<CliResult>) {
      setExitCode(await (await load()).runSimpleCommand(flags, work));
    },
  };
}

export type CommandRunner = ReturnType<typeof createCommandRunner>;
