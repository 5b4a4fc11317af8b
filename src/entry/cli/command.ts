import type { Environment } from '../../core/environment.js';
import type { Command, Report } from '../../core/report.js';
import { exitCode } from '../../core/verdict.js';
import { failureOf } from '../failure.js';
import { listenForInterruption } from '../interruption.js';
import type { PublishOptions } from '../options.js';
import type { EntryOptions } from '../run.js';
import { withDotenv } from './dotenv.js';
import { type Flags, optionsOf } from './flags.js';
import { runOnSubject } from './stdin.js';
import { checkWritable, logLevelOf, printReport, wantsColor } from './terminal.js';
import { createTerminalLog, type TerminalLog } from './terminal-log.js';

/** The report goes to stdout, and everything else to stderr. */
export async function runInTerminal(
  command: Command | 'publish',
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

    const { signal } = interruption;
    const runOptions = { ...options, env, onEvent: log.sink, sources, signal };
    const report =
      command === 'publish'
        ? await mergeAndPublish(runOptions, flags)
        : await analyzeAndPublish(command, runOptions, flags);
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

async function analyzeAndPublish(
  command: Command,
  options: EntryOptions,
  flags: Flags,
): Promise<Report> {
  const report = await runOnSubject(command, flags.stdinName, options);
  return flags.publish ? publish(report, options) : report;
}

/** The paths are those of reports. */
async function mergeAndPublish(
  { paths = [], ...options }: EntryOptions,
  flags: Flags,
): Promise<Report> {
  const { mergeStored } = await import('../merge.js');
  const report = await mergeStored(paths, options);
  if (flags.dryRun || flags.write) return report;
  if (report.subject.pullRequest) return publish(report, options);
  const text = 'The reports are of no pull request, so nothing was posted.';
  options.onEvent?.({ type: 'message', level: 'warn', text });
  return report;
}

async function publish(report: Report, { env, onEvent, signal }: PublishOptions): Promise<Report> {
  const { publishToGitHub } = await import('../publish.js');
  return publishToGitHub(report, { env, onEvent, signal });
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
