import type { Command, Report } from '../../core/records/report.js';
import { exitCode } from '../../core/records/verdict.js';
import { traced } from '../../telemetry/trace.js';
import type { PublishOptions } from '../options.js';
import type { EntryOptions } from '../run.js';
import { surroundingsOf } from '../surroundings.js';
import { type Flags, optionsOf } from './flags.js';
import { inTerminal, type TerminalOptions } from './session.js';
import { runOnSubject } from './stdin.js';
import { printReport } from './terminal.js';

export function runInTerminal(
  command: Command | 'publish',
  targets: readonly string[],
  flags: Flags,
): Promise<number> {
  return reportInTerminal(command, flags, (terminal) => {
    const options = { ...optionsOf(targets, flags), ...terminal };
    return command === 'publish'
      ? mergeAndPublish(options, flags)
      : analyzeAndPublish(command, options, flags);
  });
}

/** The report goes to stdout, and everything else to stderr. */
export function reportInTerminal(
  name: string,
  flags: Flags,
  work: (options: TerminalOptions) => Promise<Report>,
): Promise<number> {
  return inTerminal(flags, async (terminal) => {
    const report = await traced(name, surroundingsOf(terminal), () => work(terminal));
    return { exitCode: exitCode(report), print: (env) => printReport(report, flags, env) };
  });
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
