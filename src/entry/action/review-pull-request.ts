import * as core from '@actions/core';
import type { PullRequest } from '../../core/records/pull-request.js';
import type { Command, Report } from '../../core/records/report.js';
import { publishToGitHub } from '../../pipeline/publish-to-github.js';
import { runReview } from '../../pipeline/run-review.js';
import { mergeStoredReports } from '../../pipeline/shards/merge-stored-reports.js';
import { renderSummary } from '../../report/markdown/summary.js';
import { render } from '../../report/render.js';
import { traced } from '../../telemetry/trace.js';
import type { ActionStep } from './action-step.js';
import { annotateFindings } from './job-log.js';
import { writeJobSummary, writeReportOutputs } from './outputs.js';

/** The events that give a fork's pull request neither the secrets nor a token that can write. */
const WITHOUT_SECRETS = ['pull_request'];

const MAX_JOB_SUMMARY_BYTES = 1_000_000;

/** Checks a pull request, or merges its shards, and delivers the report. A shard only saves its own. */
export function runAndPublish(
  command: Command,
  pull: PullRequest,
  step: ActionStep,
): Promise<Report> {
  return traced(command, step.context, () => checkAndDeliver(command, pull, step));
}

async function checkAndDeliver(
  command: Command,
  pullRequest: PullRequest,
  { options, event, runUrl }: ActionStep,
): Promise<Report> {
  const mayRunCode = !pullRequest.isFork || WITHOUT_SECRETS.includes(event.eventName);
  if (!mayRunCode && command !== 'review') {
    core.warning("This event holds secrets, so the fork's code is read and not run.");
  }
  const { reports, ...rest } = options;
  const analysis =
    reports.length > 0
      ? await mergeStoredReports(reports, { ...rest, pullRequest, mayRunCode })
      : await runReview(mayRunCode ? command : 'review', { ...rest, pullRequest });

  // Before posting, so that findings that were paid for survive whatever GitHub does next.
  await writeJobSummary(formatJobSummary(analysis, runUrl));
  const report = analysis.shard ? analysis : await publishToGitHub(analysis, { ...rest, runUrl });

  core.info(render(report, 'text', { color: true }));
  if (report.published?.review === false) annotateFindings(report);
  await writeJobSummary(formatJobSummary(report, runUrl));
  await writeReportOutputs(report);
  return report;
}

/** The whole report, if GitHub will show that much. */
function formatJobSummary(report: Report, runUrl: string | undefined): string {
  const whole = render(report, 'markdown');
  if (Buffer.byteLength(whole) <= MAX_JOB_SUMMARY_BYTES) return whole.trimEnd();
  return renderSummary(report, { runUrl });
}
