import type { ServiceOptions } from '../../../commands/service/service-settings.js';
import type { Environment } from '../../../core/ports/environment.js';
import type { LogLevel } from '../../../core/ports/log.js';
import type { Report } from '../../../core/records/report.js';
import { EXIT_CODES, exitCode } from '../../../core/records/verdict.js';
import { loadDotenv } from '../../../pipeline/setup/dotenv.js';
import type { CommandOutput } from '../../../report/command-output.js';
import { traced } from '../../../telemetry/trace.js';
import { describeFatalError } from '../../fatal-error.js';
import { listenForInterruption } from '../../interruption.js';
import { surroundingsOf } from '../../surroundings.js';
import type { CliFlags, OutputFlags } from '../parse-flags.js';
import { optionsFromFlags } from '../parse-flags.js';
import {
  checkOutputWritable,
  logLevelOf,
  printOutput,
  printReport,
  wantsColor,
} from './print-output.js';
import type { TerminalLog } from './terminal-log.js';
import { createTerminalLog } from './terminal-log.js';

export interface CliResult extends CommandOutput {
  /** Makes the command exit with the code for an incomplete run. */
  readonly isIncomplete?: boolean;
}

type Session = Pick<ServiceOptions, 'env' | 'onEvent' | 'sources' | 'signal'>;

/** Runs a command that produces a report, which goes to stdout. Progress goes to stderr. */
export function runReportCommand(
  name: string,
  flags: CliFlags,
  work: (options: ServiceOptions) => Promise<Report>,
): Promise<number> {
  return withSession(flags, async (session, closeLog) => {
    const report = await traced(name, surroundingsOf(session), async () =>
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
  work: (options: ServiceOptions) => Promise<CliResult | undefined>,
): Promise<number> {
  return withSession(flags, async (session, closeLog) => {
    const result = await work({ ...optionsFromFlags(flags), ...session });
    closeLog();
    return result ? printResult(result, flags, session.env) : EXIT_CODES.passed;
  });
}

/** Runs a command that needs no `.env` file, progress log or signal handling. */
export async function runSimpleCommand(
  flags: OutputFlags,
  work: (env: Environment) => Promise<CliResult>,
): Promise<number> {
  try {
    return await printResult(await work(process.env), flags, process.env);
  } catch (error) {
    return printFatalError(error, 'text', process.env);
  }
}

/** Loads `.env`, logs to stderr and listens for signals. `work` closes the log before it prints. */
async function withSession(
  { output, repoPath = '.', logFormat: format = 'text' }: CliFlags,
  work: (session: Session, closeLog: () => void) => Promise<number>,
): Promise<number> {
  const { signal, ...interruption } = listenForInterruption();
  let env: Environment = process.env;
  let log: TerminalLog | undefined;

  try {
    if (output !== undefined) await checkOutputWritable(output);
    const { sources, warning, ...dotenv } = await loadDotenv(repoPath, env);
    env = dotenv.env;
    log = openStderrLog(format, logLevelOf(env), env);
    if (warning) log.sink({ type: 'message', level: 'warn', text: warning });
    return await work({ env, onEvent: log.sink, sources, signal }, log.close);
  } catch (error) {
    log?.close();
    const code = printFatalError(error, format, env);
    return interruption.exitCode() ?? code;
  } finally {
    interruption.stopListening();
  }
}

async function printResult(result: CliResult, flags: OutputFlags, env: Environment) {
  await printOutput(result, flags, env);
  return result.isIncomplete ? EXIT_CODES.incomplete : EXIT_CODES.passed;
}

/** Prints the error even when `LOG_LEVEL` is `silent`, and returns the exit code. */
function printFatalError(error: unknown, format: 'text' | 'json', env: Environment): number {
  const failure = describeFatalError(error, env);
  const { sink } = openStderrLog(format, logLevelOf(env) === 'debug' ? 'debug' : 'error', env);
  sink({ type: 'message', level: 'error', text: failure.message });
  sink({ type: 'message', level: 'debug', text: failure.stack });
  return failure.exitCode;
}

function openStderrLog(format: 'text' | 'json', level: LogLevel, env: Environment): TerminalLog {
  const stream = process.stderr;
  return createTerminalLog({ stream, format, level, color: wantsColor(stream, env) });
}
