import * as core from '@actions/core';
import { rememberMergedFixes } from '../../commands/comment/update-memory.js';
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
import { describeFatalError } from '../fatal-error.js';
import { listenForInterruption } from '../interruption.js';
import { type ActionStep, createActionStep } from './action-step.js';
import { handleCommentEvent } from './comment-event.js';
import { skipStep, writeJobSummary, writeOutputs } from './outputs.js';
import { type ActionEvent, isLabelOrEdit, readEvent, readPullRequest } from './read-event.js';
import { runAndPublish } from './review-pull-request.js';
import { repeatStoredVerdict, storeVerdict } from './stored-verdict.js';

const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
const CLOSED = 'The pull request is closed.';

/** Returns the step's exit code. */
export async function runAction(): Promise<number> {
  const interruption = listenForInterruption();
  try {
    const event = await readEvent();
    if (isIssueEvent(event)) {
      const { handleIssueEvent: answerIssue } = await import('./issue-event.js');
      return await answerIssue(event, interruption.signal);
    }
    return await handleEvent(event, interruption.signal);
  } catch (error) {
    const failure = describeFatalError(error, process.env);
    core.error(plainText(failure.message));
    core.debug(plainText(failure.stack));
    await writeOutputs({ status: 'incomplete' });
    await writeJobSummary(`## CodeCraft: not scanned\n\n${prose(failure.message, 2000)}`);
    return interruption.exitCode() ?? failure.exitCode;
  } finally {
    interruption.stopListening();
  }
}

function isIssueEvent({ eventName, payload: { issue } }: ActionEvent): boolean {
  return eventName === 'issues' || (eventName === 'issue_comment' && !issue?.pull_request);
}

/** Returns the exit code. Only a review can fail: a comment's job is the default branch's. */
async function handleEvent(event: ActionEvent, signal: AbortSignal): Promise<number> {
  const { eventName, payload } = event;
  if (COMMENT_EVENTS.includes(eventName)) {
    await handleCommentEvent(event, signal);
  } else if (!payload.pull_request && !payload.merge_group) {
    const event = eventName ? `\`${eventName}\`` : 'no event';
    await skipStep(
      `CodeCraft works on pull requests and issues, and this job was started by ${event}.`,
    );
  } else if (payload.action === 'closed') {
    await handleClosedPullRequest(event, signal);
  } else if (payload.pull_request?.state === 'closed' && isLabelOrEdit(event)) {
    await skipStep(CLOSED);
  } else {
    return review(await createActionStep(event, signal));
  }
  return EXIT_CODES.passed;
}

async function review(step: ActionStep): Promise<number> {
  const pull = await readPullRequest(step.event, step.options.github);
  const repeated = await repeatStoredVerdict(pull, step);
  if (repeated !== undefined) return repeated;
  const report = await runAndPublish('analyze', pull, step);
  const code = verdictOn(report);
  storeVerdict(report, code, pull, step);
  return code;
}

async function handleClosedPullRequest(event: ActionEvent, signal: AbortSignal): Promise<void> {
  const { pull_request: described, sender } = event.payload;
  if (described?.merged !== true) return skipStep(CLOSED);
  const { options, memory, context } = await createActionStep(event, signal);
  const pull = await readPullRequest(event, options.github);
  const mergedBy = String(described.merged_by?.login ?? sender?.login ?? '');
  try {
    const fixes = await rememberMergedFixes(mergedBy, { github: options.github, pull }, memory);
    await skipStep(`The pull request is merged, with ${count(fixes, 'fix', 'fixes')} to remember.`);
  } catch (error) {
    await skipStep(
      `The merged fixes were not remembered. ${context.redactor.redact(explain(error))}`,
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
