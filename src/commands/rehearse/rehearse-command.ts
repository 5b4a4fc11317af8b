import { relative } from 'node:path';
import type { Report } from '../../core/records/report.js';
import { surroundingsOf } from '../../entry/surroundings.js';
import { openWorkTree } from '../../git/commit.js';
import type { RehearseOptions } from '../../pipeline/options.js';
import { rehearseFolder } from '../../pipeline/rehearsing.js';
import { type JobOptions, requireWorkTree, withJob } from '../../pipeline/run-review.js';
import { type OpenSubject, resolveDirectory } from '../../pipeline/setup/open-subject.js';

/** Wires a folder, as it stands, to the workflow. */
export async function runRehearsal(
  options: RehearseOptions & Pick<JobOptions, 'sources'>,
): Promise<Report> {
  const directory = await resolveDirectory(options.repoPath ?? '.');
  async function open(): Promise<OpenSubject> {
    const opened = await openWorkTree(directory, surroundingsOf(options).env);
    return { ...opened, subject: { kind: 'paths' } };
  }
  const settings = { ...options.settings, model: 'none' };
  return withJob('rehearse', { ...options, settings, open }, (job, subject) =>
    rehearseFolder(job, relative(requireWorkTree(subject), directory)),
  );
}
