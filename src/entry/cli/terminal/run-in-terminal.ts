import type { Environment } from '../../../core/ports/environment.js';
import type { LogSink } from '../../../core/ports/log.js';
import { loadDotenv } from '../../../pipeline/setup/dotenv.js';
import { describeFatalError } from '../../fatal-error.js';
import { listenForInterruption } from '../../interruption.js';
import type { Flags } from '../parse-flags.js';
import { checkOutputWritable, logLevelOf, wantsColor } from './print-output.js';
import { createTerminalLog, type TerminalLog } from './terminal-log.js';

/** What the terminal adds to a command's options. */
export interface TerminalOptions {
  readonly env: Environment;
  readonly onEvent: LogSink;
  readonly sources: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
}

/** A command's result, which is printed once the progress has been cleared away. */
export interface Ending {
  readonly exitCode: number;
  print?(env: Environment): Promise<void>;
}

type SessionFlags = Pick<Flags, 'output' | 'repoPath' | 'logFormat'>;

/** Gives the work the `.env`, a log on stderr and a signal, and explains its failure. */
export async function inTerminal(
  flags: SessionFlags,
  work: (options: TerminalOptions) => Promise<Ending>,
): Promise<number> {
  const interruption = listenForInterruption();
  let env: Environment = process.env;
  let log: TerminalLog | undefined;

  try {
    if (flags.output !== undefined) await checkOutputWritable(flags.output);
    const { sources, warning, ...dotenv } = await loadDotenv(flags.repoPath ?? '.', env);
    env = dotenv.env;
    log = openLog(flags, env);
    if (warning) log.sink({ type: 'message', level: 'warn', text: warning });

    const ending = await work({ env, onEvent: log.sink, sources, signal: interruption.signal });
    log.close();
    await ending.print?.(env);
    return ending.exitCode;
  } catch (error) {
    log?.close();
    const failure = describeFatalError(error, env);
    // Even `silent` says why there is no report.
    const { sink } = openLog(flags, logLevelOf(env) === 'silent' ? {} : env);
    sink({ type: 'message', level: 'error', text: failure.message });
    sink({ type: 'message', level: 'debug', text: failure.stack });
    return interruption.exitCode() ?? failure.exitCode;
  } finally {
    interruption.stopListening();
  }
}

function openLog({ logFormat: format = 'text' }: SessionFlags, env: Environment): TerminalLog {
  const stream = process.stderr;
  return createTerminalLog({
    stream,
    format,
    level: logLevelOf(env),
    color: wantsColor(stream, env),
  });
}
