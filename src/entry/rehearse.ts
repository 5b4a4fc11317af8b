import { relative } from 'node:path';
import type { Report } from '../core/records/report.js';
import { openWorkTree } from '../git/commit.js';
import { rehearseFolder } from '../pipeline/rehearsing.js';
import type { RehearseOptions } from './options.js';
import { type EntryOptions, withJob, workTreeOf } from './run.js';
import { findDirectory, type OpenSubject } from './subject.js';
import { surroundingsOf } from './surroundings.js';

/** Wires a folder, as it stands, to the workflow. */
export async function runRehearsal(
  options: RehearseOptions & Pick<EntryOptions, 'sources'>,
): Promise<Report> {
  const directory = await findDirectory(options.repoPath ?? '.');
  async function open(): Promise<OpenSubject> {
    const opened = await openWorkTree(directory, surroundingsOf(options).env);
    return { ...opened, subject: { kind: 'paths' } };
  }
  const settings = { ...options.settings, model: 'none' };
  return withJob('rehearse', { ...options, settings, open }, (job, subject) =>
    rehearseFolder(job, relative(workTreeOf(subject), directory)),
  );
}
