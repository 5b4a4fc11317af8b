import { explain } from '../core/errors.js';
import type { Report } from '../core/records/report.js';
import { traced } from '../telemetry/trace.js';
import { connectTo } from './github.js';
import { readIssue } from './issue.js';
import type { PublishOptions } from './options.js';
import { type RepairEntryOptions, runRepair } from './repair.js';
import { surroundingsOf } from './surroundings.js';

export interface IssueWork extends RepairEntryOptions, PublishOptions {
  /** Set to build a feature from this prompt, which may be empty, and not to repair a bug. */
  readonly prompt?: string;
}

/** Somebody is waiting on the issue, so even a run that breaks down says so there. */
export function workOnIssue(options: IssueWork): Promise<Report> {
  const surroundings = surroundingsOf(options);
  const { redactor, log } = surroundings;

  return traced(options.prompt === undefined ? 'repair' : 'build', surroundings, async () => {
    const issue = await readIssue(options.issue, surroundings, options.github);
    const { address } = issue;
    const github = options.github ?? (address && (await connectTo(address, surroundings)));
    const report = await work({ ...options, issue }).catch(async (error: unknown) => {
      if (!address || !github || options.signal?.aborted) throw error;
      const { postBreakdown } = await import('../publish/issue.js');
      await postBreakdown(redactor.redact(explain(error)), address, { ...options, github, log });
      throw error;
    });
    const { publishToGitHub } = await import('./publish.js');
    return publishToGitHub(report, { ...options, github });
  });
}

async function work({ prompt, ...options }: IssueWork): Promise<Report> {
  if (prompt === undefined) return runRepair(options);
  const { planOrBuild } = await import('./build.js');
  return planOrBuild('build', prompt, options);
}
