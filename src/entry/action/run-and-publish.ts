import * as core from '@actions/core';
import type { PullRequest } from '../../core/records/pull-request.js';
import type { Command, Report } from '../../core/records/report.js';
import { renderSummary } from '../../report/markdown/summary.js';
import { render } from '../../report/render.js';
import { traced } from '../../telemetry/trace.js';
import { mergeStored } from '../merge.js';
import { publishToGitHub } from '../publish.js';
import { runCommand } from '../run.js';
import { annotate } from './job-log.js';
import { setOutputs, writeJobSummary } from './outputs.js';
import type { Step } from './step.js';

/** The events that give a fork's pull request neither the secrets nor a token that can write. */
const WITHOUT_SECRETS = ['pull_request'];

const MOST_JOB_SUMMARY_BYTES = 1_000_000;

/** Checks a pull request, or merges its shards, and delivers the report. A shard only saves its own. */
export function runAndPublish(command: Command, pull: PullRequest, step: Step): Promise<Report> {
  return traced(command, step.surroundings, () => checkAndDeliver(command, pull, step));
}

async function checkAndDeliver(
  command: Command,
  pullRequest: PullRequest,
  { options, context, runUrl }: Step,
): Promise<Report> {
  const mayRunCode = !pullRequest.isFork || WITHOUT_SECRETS.includes(context.eventName);
  if (!mayRunCode && command !== 'review') {
    core.warning("This event holds secrets, so the fork's code is read and not run.");
  }
  const { reports, ...rest } = options;
  const analysis =
    reports.length > 0
      ? await mergeStored(reports, { ...rest, pullRequest, mayRunCode })
      : await runCommand(mayRunCode ? command : 'review', { ...rest, pullRequest });

  // Before posting, so that findings that were paid for survive whatever GitHub does next.
  await writeJobSummary(jobSummaryOf(analysis, runUrl));
  const report = analysis.shard ? analysis : await publishToGitHub(analysis, { ...rest, runUrl });

  core.info(render(report, 'text', { color: true }));
  if (report.published?.review === false) annotate(report);
  await writeJobSummary(jobSummaryOf(report, runUrl));
  await setOutputs(report);
  return report;
}

/** The whole report, if GitHub will show that much. */
function jobSummaryOf(report: Report, runUrl: string | undefined): string {
  const whole = render(report, 'markdown');
  if (Buffer.byteLength(whole) <= MOST_JOB_SUMMARY_BYTES) return whole.trimEnd();
  return renderSummary(report, { runUrl });
}
