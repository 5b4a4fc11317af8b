import type { Command, Report } from '../../core/records/report.js';
import { exitCode } from '../../core/records/verdict.js';
import type { PublishOptions } from '../../pipeline/options.js';
import type { JobOptions } from '../../pipeline/run-review.js';
import { traced } from '../../telemetry/trace.js';
import { surroundingsOf } from '../surroundings.js';
import { type Flags, optionsOf } from './parse-flags.js';
import { runOnSubject } from './stdin.js';
import { printReport } from './terminal/print-output.js';
import { inTerminal, type TerminalOptions } from './terminal/run-in-terminal.js';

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
  options: JobOptions,
  flags: Flags,
): Promise<Report> {
  const report = await runOnSubject(command, flags.stdinName, options);
  return flags.publish ? publish(report, options) : report;
}

/** The paths are those of reports. */
async function mergeAndPublish(
  { paths = [], ...options }: JobOptions,
  flags: Flags,
): Promise<Report> {
  const { mergeStoredReports } = await import('../../pipeline/shards/merge-stored-reports.js');
  const report = await mergeStoredReports(paths, options);
  if (flags.dryRun || flags.write) return report;
  if (report.subject.pullRequest) return publish(report, options);
  const text = 'The reports are of no pull request, so nothing was posted.';
  options.onEvent?.({ type: 'message', level: 'warn', text });
  return report;
}

async function publish(report: Report, { env, onEvent, signal }: PublishOptions): Promise<Report> {
  const { publishToGitHub } = await import('../../pipeline/publish-to-github.js');
  return publishToGitHub(report, { env, onEvent, signal });
}
