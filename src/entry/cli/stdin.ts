import { basename, relative, sep } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { reviewSnippet } from '../../commands/snippet/review-snippet.js';
import { usageError } from '../../core/errors.js';
import type { Command, Report } from '../../core/records/report.js';
import { type JobOptions, runReview } from '../../pipeline/run-review.js';

const STDIN = '-';

/** Runs a command on its subject, which for the path `-` is the code on stdin. */
export async function runOnSubject(
  command: Command,
  stdinName: string | undefined,
  options: JobOptions,
): Promise<Report> {
  const { paths = [], base, pullRequest, shard, write, signal } = options;
  if (!paths.includes(STDIN) && stdinName === undefined) return runReview(command, options);

  const isAlone = paths.join() === STDIN && !base && !pullRequest && !shard && !write;
  if (command !== 'review' || !isAlone || !stdinName) {
    throw usageError({
      code: 'bad-usage',
      message: 'Code on stdin needs a name, and can only be reviewed, on its own.',
      remedy: 'Run `codecraft review - --stdin-name FILE`.',
    });
  }
  const code = await buffer(signal ? addAbortSignal(signal, process.stdin) : process.stdin);
  return reviewSnippet(code, { ...options, path: shownPath(stdinName) });
}

/** Editors pass absolute paths. */
function shownPath(name: string): string {
  const path = relative('.', name);
  return path.split(sep)[0] === '..' ? basename(name) : path;
}
