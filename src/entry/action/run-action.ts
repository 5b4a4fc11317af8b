import * as core from '@actions/core';
import { rememberMergedFixes } from '../../commands/comment/update-memory.js';
import { explain } from '../../core/errors.js';
import { count } from '../../core/text/format.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { safeText } from '../../report/markdown/syntax.js';
import { describeFatalError } from '../fatal-error.js';
import { runInterruptibly } from '../interruption.js';
import { createActionStep } from './action-step.js';
import { handleCommentEvent } from './comment-event.js';
import { skipStep, writeJobSummary, writeOutputs } from './outputs.js';
import { type ActionEvent, isLabelOrEdit, readEvent, readPullRequest } from './read-event.js';
import { reviewPullRequest } from './review-pull-request.js';

const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
const CLOSED = 'The pull request is closed.';

/** Runs the GitHub Action, and returns the step's exit code. */
export function runAction(): Promise<number> {
  return runInterruptibly(handleEvent, async (error) => {
    const failure = describeFatalError(error, process.env);
    core.error(logSafeText(failure.message));
    core.debug(logSafeText(failure.stack));
    await writeOutputs({ status: 'incomplete' });
    await writeJobSummary(`## CodeCraft: not scanned\n\n${safeText(failure.message, 2000)}`);
    return failure.exitCode;
  });
}

async function handleEvent(signal: AbortSignal): Promise<number> {
  const event = await readEvent();
  const { eventName, payload } = event;
  if (eventName === 'issues' || (eventName === 'issue_comment' && !payload.issue?.pull_request)) {
    return (await import('./issue-event.js')).handleIssueEvent(event, signal);
  }
  if (COMMENT_EVENTS.includes(eventName)) return handleCommentEvent(event, signal);
  if (!payload.pull_request && !payload.merge_group) {
    const name = eventName ? `\`${eventName}\`` : 'no event';
    return skipStep(
      `CodeCraft works on pull requests and issues, and this job was started by ${name}.`,
    );
  }
  if (payload.action === 'closed') return handleClosedPullRequest(event, signal);
  if (payload.pull_request?.state === 'closed' && isLabelOrEdit(event)) return skipStep(CLOSED);
  const step = await createActionStep(event, signal);
  // Saving comes last, so that it delays no comment, and follows a failure too.
  return reviewPullRequest(step).finally(() => step.cache?.save());
}

async function handleClosedPullRequest(event: ActionEvent, signal: AbortSignal): Promise<number> {
  const { pull_request: eventPull, sender } = event.payload;
  if (eventPull?.merged !== true) return skipStep(CLOSED);
  const { options, memory, context } = await createActionStep(event, signal);
  const pull = await readPullRequest(event, options.github);
  const mergedBy = String(eventPull.merged_by?.login ?? sender?.login ?? '');
  const outcome = await rememberMergedFixes(
    mergedBy,
    { github: options.github, pull },
    memory,
  ).then(
    (fixes) => `The pull request is merged, with ${count(fixes, 'fix', 'fixes')} to remember.`,
    (error) => `The merged fixes were not remembered. ${context.redactor.redact(explain(error))}`,
  );
  return skipStep(outcome);
}
