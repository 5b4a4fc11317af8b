import * as core from '@actions/core';
import { answerCommand, commandFromComment } from '../../commands/comment/answer-command.js';
import type { CommentContext } from '../../commands/comment/comment-context.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import { commentSchema } from '../../github/comments.js';
import { hasProblem } from '../../github/errors.js';
import { withJob } from '../../pipeline/setup/create-job.js';
import { createActionStep } from './action-step.js';
import { skipStep, writeOutputs } from './outputs.js';
import { type ActionEvent, unreadableEvent } from './read-event.js';
import { runAndPublish } from './review-pull-request.js';

const READ_ONLY_THREAD =
  "In a thread of a fork's pull request the job's token is read-only. Give the command in the " +
  "conversation instead, and for `ignore` add the finding's id from the JSON report.";

/** Runs a maintainer's command. Findings never fail this job, which is the default branch's. */
export async function handleCommentEvent(event: ActionEvent, signal: AbortSignal): Promise<number> {
  const { action = 'created', issue, pull_request: eventPull } = event.payload;
  const number = eventPull?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (action !== 'created') return skipStep('Only a new comment can give a command.');
  if (number === undefined) return skipStep('The comment is not on a pull request.');
  const comment = commentSchema.safeParse(event.payload.comment).data;
  if (!comment) throw unreadableEvent('it has no comment');
  const command = commandFromComment(comment);
  if (!command || !comment.user) return skipStep('The comment is not a command from a person.');

  const step = await createActionStep(event, signal);
  const { address, memory, runUrl, context } = step;
  const { github } = step.options;
  if (!(await github.mayWrite(address, comment.user.login))) {
    return skipStep(`Commands need write permission, which ${comment.user.login} does not have.`);
  }

  // The pull request is fetched, because the event's copy of it is missing or may be out of date.
  const pull = await github.getPullRequest({ ...address, number });
  const options = { ...step.options, shard: undefined, reports: [] };
  // A command that produces a report overwrites this status.
  await writeOutputs({ status: 'skipped' });
  const commentContext: CommentContext = {
    ...context,
    github,
    pull,
    runUrl,
    memory,
    run: (name, commentRun) =>
      runAndPublish(name, pull, { ...step, options: { ...options, commentRun } }),
    withJob: (use) => withJob('review', { ...options, pullRequest: pull }, use),
  };
  try {
    await answerCommand(command, comment, commentContext);
    core.info('The command was answered.');
    return EXIT_CODES.passed;
  } catch (error) {
    if (!pull.isFork || !hasProblem(error, 'forbidden')) throw error;
    return skipStep(READ_ONLY_THREAD);
  }
}
