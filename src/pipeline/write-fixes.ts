import { usageError } from '../core/errors.js';
import type { Report } from '../core/records/report.js';
import { writeToWorkTree } from '../publish/write-work-tree.js';
import type { JobOptions } from './setup/job-options.js';
import type { OpenSubject } from './setup/open-subject.js';

/** Runs `work` and, with the `write` option, writes its verified fixes to the work tree. */
export async function writeFixesIfAsked(
  subject: OpenSubject,
  { write, env, invokedAs }: JobOptions,
  work: () => Promise<Report>,
): Promise<Report> {
  if (!write) return work();
  const root = requireWorkTree(subject);
  return writeToWorkTree(await work(), root, env, invokedAs);
}

export function requireWorkTree({ workTree }: OpenSubject): string {
  if (workTree !== undefined) return workTree;
  throw usageError({
    code: 'nowhere-to-write',
    message:
      'The pull request was cloned to a temporary folder, so there is no work tree to write to.',
    remedy: 'Check out its branch and pass --repo-path, or use --publish to push the fixes.',
  });
}
