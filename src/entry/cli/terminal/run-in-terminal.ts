import type { Environment } from '../../../core/ports/environment.js';
import type { LogLevel } from '../../../core/ports/log.js';
import type { Report } from '../../../core/records/report.js';
import { EXIT_CODES, exitCode } from '../../../core/records/verdict.js';
import { loadDotenv } from '../../../pipeline/setup/dotenv.js';
import type { InterruptibleOptions } from '../../../pipeline/setup/job-options.js';
import { createRunContext } from '../../../pipeline/setup/run-context.js';
import { withTrace } from '../../../telemetry/with-trace.js';
import { describeFatalError } from '../../fatal-error.js';
import { runInterruptibly } from '../../interruption.js';
import type { CliFlags, CliResult, CommandWork, OutputFlags } from '../command-runner.js';
import { optionsFromFlags } from '../parse-flags.js';
import {
  checkOutputWritable,
  logLevelOf,
  printOutput,
  printReport,
  wantsColor,
} from './print-output.js';
import { createTerminalLog, type TerminalLog } from './terminal-log.js';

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
    log = openStderrLog(format, logLevelOf(env), env);
    if (warning) log.sink({ type: 'message', level: 'warn', text: warning });
    return work({ env, onEvent: log.sink, sources, signal }, log.close);
  }

  return runInterruptibly(start, (error) => {
    log?.close();
    return printFatalError(error, format, env);
  });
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
