import { parseTextSettings } from '../../../config/parse-flags.js';
import { isSettingKey } from '../../../config/validate.js';
import type { Environment } from '../../../core/ports/environment.js';
import type { Report } from '../../../core/records/report.js';
import { EXIT_CODES, exitCode } from '../../../core/records/verdict.js';
import { loadDotenv } from '../../../pipeline/setup/dotenv.js';
import type { InterruptibleOptions, JobOptions } from '../../../pipeline/setup/job-options.js';
import { createRunContext } from '../../../pipeline/setup/run-context.js';
import { withTrace } from '../../../telemetry/with-trace.js';
import { runInterruptibly } from '../../interruption.js';
import type { CliFlags, CliResult, CommandWork } from '../command-runner.js';
import {
  checkOutputWritable,
  openStderrLog,
  printFatalError,
  printReport,
  printResult,
} from './print-output.js';
import type { TerminalLog } from './terminal-log.js';

type Session = Pick<InterruptibleOptions, 'env' | 'onEvent' | 'sources' | 'signal'>;

/** Runs a command that produces a report, which goes to stdout. Progress goes to stderr. */
export function runReportCommand(
  name: string,
  flags: CliFlags,
  work: CommandWork<Report>,
): Promise<number> {
  return withSession(flags, async (session, closeLog) => {
    const report = await withTrace(name, createRunContext(session), async () =>
      work({ ...optionsFromFlags(flags), ...session }),
    );
    closeLog();
    await printReport(report, flags, session.env);
    return exitCode(report);
  });
}

/** Runs a command that handles many jobs. A server has no result, and passes when it is stopped. */
export function runServiceCommand(
  flags: CliFlags,
  work: CommandWork<CliResult | undefined>,
): Promise<number> {
  return withSession(flags, async (session, closeLog) => {
    const result = await work({ ...optionsFromFlags(flags), ...session });
    closeLog();
    return result ? printResult(result, flags, session.env) : EXIT_CODES.passed;
  });
}

/** Loads `.env`, logs to stderr and listens for signals. `work` closes the log before it prints. */
function withSession(
  { output, repoPath = '.', logFormat: format = 'text' }: CliFlags,
  work: (session: Session, closeLog: () => void) => Promise<number>,
): Promise<number> {
  let env: Environment = process.env;
  let log: TerminalLog | undefined;

  async function start(signal: AbortSignal): Promise<number> {
    if (output !== undefined) await checkOutputWritable(output);
    const { sources, warning, ...dotenv } = await loadDotenv(repoPath, env);
    env = dotenv.env;
    log = openStderrLog(format, env);
    if (warning) log.sink({ type: 'message', level: 'warn', text: warning });
    return work({ env, onEvent: log.sink, sources, signal }, log.close);
  }

  return runInterruptibly(start, (error) => {
    log?.close();
    return printFatalError(error, format, env);
  });
}

/** A flag that has the name of a setting, such as `--fail-on`, overrides that setting. */
function optionsFromFlags(flags: CliFlags): Omit<JobOptions, 'env'> {
  const { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig } = flags;
  // Commander defaults `--no-cache` to true, and that default must not override the settings file.
  const given = Object.entries({ ...flags, cache: flags.cache ? undefined : flags.cache })
    .map(([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), value?.toString()])
    .filter(([name = '']) => isSettingKey(name));
  const settings = parseTextSettings(Object.fromEntries(given), (key) => `--${key}`);
  const passedThrough = { repoPath, base, sarif, shard, write, sandbox, cacheDir, mcpConfig };
  return { ...passedThrough, settings, configFile: flags.config };
}
