import * as core from '@actions/core';
import { answerCommand, commandIn } from '../../commands/comment/answer.js';
import type { Desk } from '../../commands/comment/desk.js';
import { commentSchema } from '../../github/comments.js';
import { hasProblem } from '../../github/errors.js';
import { withJob } from '../run.js';
import { type JobContext, unreadableEvent } from './event.js';
import { skip, writeOutputs } from './outputs.js';
import { runAndPublish } from './run-and-publish.js';
import { openStep } from './step.js';

const READ_ONLY_THREAD =
  "In a thread of a fork's pull request the job's token is read-only. Give the command in the " +
  "conversation instead, and for `ignore` add the finding's id from the JSON report.";

/** Carries out the command in a new comment, if it has one and its author may push. */
export async function answerComment(context: JobContext, signal: AbortSignal): Promise<void> {
  const { action = 'created', issue, pull_request: described } = context.payload;
  const number = described?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (action !== 'created') return skip('Only a new comment can give a command.');
  if (number === undefined) return skip('The comment is not on a pull request.');
  const comment = commentSchema.safeParse(context.payload.comment).data;
  if (!comment) throw unreadableEvent('it describes no comment');
  const command = commandIn(comment);
  if (!command || !comment.user) return skip('The comment is no command from a person.');

  const step = await openStep(context, signal);
  const { address, memory, runUrl, surroundings } = step;
  const { github } = step.options;
  if (!(await github.mayWrite(address, comment.user.login))) {
    return skip(`Commands need write permission, which ${comment.user.login} does not have.`);
  }

  // The event's own description of it is missing, or may be old.
  const pull = await github.getPullRequest({ ...address, number });
  const options = { ...step.options, shard: undefined, reports: [] };
  // A command that makes a report replaces this.
  await writeOutputs({ status: 'skipped' });
  const desk: Desk = {
    ...surroundings,
    github,
    pull,
    runUrl,
    memory,
    run: (name, occasion) =>
      runAndPublish(name, pull, { ...step, options: { ...options, occasion } }),
    withJob: (use) => withJob('review', { ...options, pullRequest: pull }, use),
  };
  try {
    await answerCommand(command, comment, desk);
    core.info('The command was answered.');
  } catch (error) {
    if (!pull.isFork || !hasProblem(error, 'forbidden')) throw error;
    await skip(READ_ONLY_THREAD);
  }
}
