import * as core from '@actions/core';
import { repositoryUrl } from '../../core/pull-request.js';
import type { Report } from '../../core/report.js';
import { blockingFindings, conclusion, EXIT_CODES, exitCode } from '../../core/verdict.js';
import { count } from '../../core/words.js';
import { renderSummary } from '../../report/markdown/summary.js';
import { prose } from '../../report/markdown/syntax.js';
import { plainText } from '../../report/plain-text.js';
import { render } from '../../report/render.js';
import { failureOf } from '../failure.js';
import { listenForInterruption } from '../interruption.js';
import { publishToGitHub } from '../publish.js';
import { runCommand } from '../run.js';
import { type JobContext, readContext, readPullRequest } from './event.js';
import { readInputs } from './inputs.js';
import { annotate, logEvent } from './job-log.js';
import { setOutputs, writeJobSummary, writeOutputs } from './outputs.js';

/** Returns the step's exit code. */
export async function runAction(): Promise<number> {
  const interruption = listenForInterruption();
  try {
    const context = await readContext();
    if (!context.payload.pull_request) return await skipEvent(context);
    return verdictOn(await analyzeAndPublish(context, interruption.signal));
  } catch (error) {
    const failure = failureOf(error, process.env);
    core.error(plainText(failure.message));
    core.debug(plainText(failure.stack));
    await writeOutputs({ status: 'incomplete' });
    await writeJobSummary(`## CodeCraft: not scanned\n\n${prose(failure.message, 2000)}`);
    return interruption.exitCode() ?? failure.exitCode;
  } finally {
    interruption.stopListening();
  }
}

async function skipEvent(context: JobContext): Promise<number> {
  const event = context.eventName ? `\`${context.eventName}\`` : 'no event';
  core.notice(plainText(`CodeCraft checks pull requests, and this job was started by ${event}.`));
  await writeOutputs({ status: 'skipped' });
  return EXIT_CODES.passed;
}

async function analyzeAndPublish(context: JobContext, signal: AbortSignal): Promise<Report> {
  const options = { ...readInputs(), onEvent: logEvent };
  const pullRequest = await readPullRequest(context, options);
  // Only `pull_request` withholds the secrets and the write token from a fork.
  const mayRunCode = !pullRequest.isFork || context.eventName === 'pull_request';
  if (!mayRunCode)
    core.warning("This event holds secrets, so the fork's code is read and not run.");
  const analysis = await runCommand(mayRunCode ? 'analyze' : 'review', {
    ...options,
    pullRequest,
    signal,
  });

  const runUrl = context.runId
    ? `${repositoryUrl(pullRequest)}/actions/runs/${context.runId}`
    : undefined;
  // Before posting, so that findings that were paid for survive whatever GitHub does next.
  await writeJobSummary(renderSummary(analysis, { runUrl }));
  const report = await publishToGitHub(analysis, { ...options, runUrl });

  core.info(render(report, 'text', { color: true }));
  if (!report.published?.review) annotate(report);
  await writeJobSummary(renderSummary(report, { runUrl }));
  await setOutputs(report);
  return report;
}

function verdictOn(report: Report): number {
  const gaps = report.skipped.filter(({ incomplete }) => incomplete).map(({ reason }) => reason);
  const incomplete = plainText(`The run is incomplete. ${[...new Set(gaps)].join(' ')}`);
  if (conclusion(report) !== 'failure') {
    if (gaps.length > 0) core.warning(incomplete);
    return EXIT_CODES.passed;
  }

  const blocking = count(blockingFindings(report).length, 'unfixed finding');
  const failed = exitCode(report) === EXIT_CODES.findings;
  core.error(failed ? `${blocking} of severity ${report.policy.failOn} or worse.` : incomplete);
  return exitCode(report);
}
