import type { Environment } from '../../core/environment.js';
import type { Command, Report } from '../../core/report.js';
import { exitCode } from '../../core/verdict.js';
import { failureOf } from '../failure.js';
import { listenForInterruption } from '../interruption.js';
import type { PublishOptions } from '../options.js';
import { withDotenv } from './dotenv.js';
import { type Flags, optionsOf } from './flags.js';
import { runOnSubject } from './stdin.js';
import { checkWritable, logLevelOf, printReport, wantsColor } from './terminal.js';
import { createTerminalLog, type TerminalLog } from './terminal-log.js';

/** The report goes to stdout, and everything else to stderr. */
export async function runInTerminal(
  command: Command,
  targets: readonly string[],
  flags: Flags,
): Promise<number> {
  const interruption = listenForInterruption();
  let env: Environment = process.env;
  let log: TerminalLog | undefined;

  try {
    const options = optionsOf(targets, flags);
    if (flags.output !== undefined) await checkWritable(flags.output);
    const { sources, warning, ...dotenv } = await withDotenv(flags.repoPath ?? '.', env);
    env = dotenv.env;
    log = openLog(flags, env);
    if (warning) log.sink({ type: 'message', level: 'warn', text: warning });

    const common = { env, onEvent: log.sink };
    const { signal } = interruption;
    const runOptions = { ...options, ...common, sources, signal };
    const analysis = await runOnSubject(command, flags.stdinName, runOptions);
    const report = flags.publish ? await publish(analysis, common) : analysis;
    log.close();
    await printReport(report, flags, env);
    return exitCode(report);
  } catch (error) {
    log?.close();
    const failure = failureOf(error, env);
    // Even `silent` says why there is no report.
    const { sink } = openLog(flags, logLevelOf(env) === 'silent' ? {} : env);
    sink({ type: 'message', level: 'error', text: failure.message });
    sink({ type: 'message', level: 'debug', text: failure.stack });
    return interruption.exitCode() ?? failure.exitCode;
  } finally {
    interruption.stopListening();
  }
}

async function publish(report: Report, options: PublishOptions): Promise<Report> {
  const { publishToGitHub } = await import('../publish.js');
  return publishToGitHub(report, options);
}

function openLog({ logFormat: format = 'text' }: Flags, env: Environment): TerminalLog {
  const stream = process.stderr;
  return createTerminalLog({
    stream,
    format,
    level: logLevelOf(env),
    color: wantsColor(stream, env),
  });
}
