import { basename, relative, sep } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { badUsage } from '../../commands/options.js';
import { reviewSnippet } from '../../commands/snippet/review-snippet.js';
import type { Command } from '../../core/records/report.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';

/** Reviews the code on stdin, for `codecraft review - --stdin-name FILE`. */
export async function reviewStdin(command: Command, name: string | undefined, options: JobOptions) {
  const { paths = [], base, pullRequest, shard, write, signal } = options;
  const isOnlySubject = paths.join() === '-' && !base && !pullRequest && !shard && !write;
  if (command !== 'review' || !isOnlySubject || !name) {
    throw badUsage(
      'Code on stdin needs a name, and can only be reviewed, on its own.',
      'Run `codecraft review - --stdin-name FILE`.',
    );
  }
  const code = await buffer(signal ? addAbortSignal(signal, process.stdin) : process.stdin);
  // Editors pass absolute paths, and a finding must show a relative one.
  const path = relative('.', name);
  return reviewSnippet(code, {
    ...options,
    path: path.split(sep)[0] === '..' ? basename(name) : path,
  });
}
