import * as core from '@actions/core';
import type { PullRequest } from '../../core/records/pull-request.js';
import { type Command, incompleteReasons, type Report } from '../../core/records/report.js';
import {
  blockingFindings,
  conclusion,
  EXIT_CODES,
  exitCode,
  isSkippedOnPurpose,
} from '../../core/records/verdict.js';
import { count } from '../../core/text/format.js';
import { reviewWithForkPolicy } from '../../pipeline/fork-trust.js';
import { withProgressPosts } from '../../pipeline/publish-progress.js';
import { publishToGitHub } from '../../pipeline/publish-to-github.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { renderSummary } from '../../report/markdown/summary-comment.js';
import { render } from '../../report/render.js';
import { withTrace } from '../../telemetry/with-trace.js';
import type { ActionStep } from './action-step.js';
import { annotateFindings } from './job-log.js';
import { writeJobSummary, writeReportOutputs } from './outputs.js';
import { readPullRequest } from './read-event.js';
import { repeatStoredVerdict, storeVerdict } from './stored-verdict.js';

const MAX_JOB_SUMMARY_BYTES = 1_000_000;

/** Reviews the event's pull request, or repeats its stored verdict. Returns the exit code. */
export async function reviewPullRequest(step: ActionStep): Promise<number> {
  const pull = await readPullRequest(step.event, step.options.github);
  const repeated = await repeatStoredVerdict(pull, step);
  if (repeated !== undefined) return repeated;
  const report = await runAndPublish('analyze', pull, step);
  const code = logVerdict(report);
  storeVerdict(report, code, pull, step);
  return code;
}

/** Reviews a pull request or merges its shards, and publishes. A shard only saves its report. */
export function runAndPublish(
  command: Command,
  pullRequest: PullRequest,
  { options, event: { eventName }, context, runUrl }: ActionStep,
): Promise<Report> {
  return withTrace(command, context, async () => {
    const request = { ...options, pullRequest, eventName };
    const publishOptions = { ...options, runUrl };
    const report = await withProgressPosts(publishOptions, {
      review: (watcher) => reviewWithForkPolicy(command, { ...request, watcher }, context.log),
      async publish(analysis) {
        // The summary is written before posting, so the findings survive if GitHub then fails.
        await writeJobSummary(formatJobSummary(analysis, runUrl));
        return analysis.shard ? analysis : publishToGitHub(analysis, publishOptions);
      },
    });

    core.info(render(report, 'text', { color: true }));
    if (report.published?.review === false) annotateFindings(report);
    await writeJobSummary(formatJobSummary(report, runUrl));
    await writeReportOutputs(report);
    return report;
  });
}

/** Renders the full report, or the short summary if the report is too large for GitHub. */
function formatJobSummary(report: Report, runUrl: string | undefined): string {
  const whole = render(report, 'markdown');
  if (Buffer.byteLength(whole) <= MAX_JOB_SUMMARY_BYTES) return whole.trimEnd();
  return renderSummary(report, { runUrl });
}

/** Logs why the step fails or warns, and returns its exit code. */
function logVerdict(report: Report): number {
  if (isSkippedOnPurpose(report)) core.notice(logSafeText(`Skipped. ${report.skipped[0]?.reason}`));
  const gaps = incompleteReasons(report);
  const incomplete = logSafeText(`The run is incomplete. ${[...new Set(gaps)].join(' ')}`);
  // A shard always passes, because the job that merges the shards gives the verdict.
  if (report.shard || conclusion(report) !== 'failure') {
    if (gaps.length > 0) core.warning(incomplete);
    return EXIT_CODES.passed;
  }

  const blocking = count(blockingFindings(report).length, 'unfixed finding');
  const failed = exitCode(report) === EXIT_CODES.findings;
  core.error(failed ? `${blocking} of severity ${report.policy.failOn} or worse.` : incomplete);
  return exitCode(report);
}
