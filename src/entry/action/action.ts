import * as core from '@actions/core';
import { rememberMergedFixes } from '../../commands/comment/remembering.js';
import { explain } from '../../core/errors.js';
import { gapsOf, type Report } from '../../core/records/report.js';
import {
  blockingFindings,
  conclusion,
  EXIT_CODES,
  exitCode,
  isPassedOver,
} from '../../core/records/verdict.js';
import { count } from '../../core/text/words.js';
import { prose } from '../../report/markdown/syntax.js';
import { plainText } from '../../report/plain-text.js';
import { failureOf } from '../failure.js';
import { listenForInterruption } from '../interruption.js';
import { answerComment } from './comment.js';
import { isLabelOrEdit, type JobContext, readContext, readPullRequest } from './event.js';
import { skip, writeJobSummary, writeOutputs } from './outputs.js';
import { repeatVerdict, storeVerdict } from './repeat-verdict.js';
import { runAndPublish } from './run-and-publish.js';
import { openStep, type Step } from './step.js';

const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
const CLOSED = 'The pull request is closed.';

/** Returns the step's exit code. */
export async function runAction(): Promise<number> {
  const interruption = listenForInterruption();
  try {
    const context = await readContext();
    if (isOnIssue(context)) {
      const { answerIssue } = await import('./issue.js');
      return await answerIssue(context, interruption.signal);
    }
    return await handleEvent(context, interruption.signal);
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

function isOnIssue({ eventName, payload: { issue } }: JobContext): boolean {
  return eventName === 'issues' || (eventName === 'issue_comment' && !issue?.pull_request);
}

/** Returns the exit code. Only a review can fail: a comment's job is the default branch's. */
async function handleEvent(context: JobContext, signal: AbortSignal): Promise<number> {
  const { eventName, payload } = context;
  if (COMMENT_EVENTS.includes(eventName)) {
    await answerComment(context, signal);
  } else if (!payload.pull_request && !payload.merge_group) {
    const event = eventName ? `\`${eventName}\`` : 'no event';
    await skip(
      `CodeCraft works on pull requests and issues, and this job was started by ${event}.`,
    );
  } else if (payload.action === 'closed') {
    await learnFromMerge(context, signal);
  } else if (payload.pull_request?.state === 'closed' && isLabelOrEdit(context)) {
    await skip(CLOSED);
  } else {
    return review(await openStep(context, signal));
  }
  return EXIT_CODES.passed;
}

async function review(step: Step): Promise<number> {
  const pull = await readPullRequest(step.context, step.options.github);
  const repeated = await repeatVerdict(pull, step);
  if (repeated !== undefined) return repeated;
  const report = await runAndPublish('analyze', pull, step);
  const code = verdictOn(report);
  storeVerdict(report, code, pull, step);
  return code;
}

async function learnFromMerge(context: JobContext, signal: AbortSignal): Promise<void> {
  const { pull_request: described, sender } = context.payload;
  if (described?.merged !== true) return skip(CLOSED);
  const { options, memory, surroundings } = await openStep(context, signal);
  const pull = await readPullRequest(context, options.github);
  const mergedBy = String(described.merged_by?.login ?? sender?.login ?? '');
  try {
    const fixes = await rememberMergedFixes(mergedBy, { github: options.github, pull }, memory);
    await skip(`The pull request is merged, with ${count(fixes, 'fix', 'fixes')} to remember.`);
  } catch (error) {
    await skip(
      `The merged fixes were not remembered. ${surroundings.redactor.redact(explain(error))}`,
    );
  }
}

function verdictOn(report: Report): number {
  if (isPassedOver(report)) core.notice(plainText(`Skipped. ${report.skipped[0]?.reason}`));
  const gaps = gapsOf(report);
  const incomplete = plainText(`The run is incomplete. ${[...new Set(gaps)].join(' ')}`);
  // The job that merges the shards gives the verdict.
  if (report.shard || conclusion(report) !== 'failure') {
    if (gaps.length > 0) core.warning(incomplete);
    return EXIT_CODES.passed;
  }

  const blocking = count(blockingFindings(report).length, 'unfixed finding');
  const failed = exitCode(report) === EXIT_CODES.findings;
  core.error(failed ? `${blocking} of severity ${report.policy.failOn} or worse.` : incomplete);
  return exitCode(report);
}
