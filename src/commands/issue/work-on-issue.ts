import { explain } from '../../core/errors.js';
import type { Report } from '../../core/records/report.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import { withTrace } from '../../telemetry/with-trace.js';
import { readIssue } from '../read-issue.js';
import { type RepairCommandOptions, runRepair } from '../repair/repair-command.js';

type IssueWorkOptions = RepairCommandOptions & {
  /** Set to build a feature from this prompt, which may be empty, instead of repairing a bug. */
  readonly prompt?: string;
};

/** Repairs or builds for an issue and publishes the result. A crash is also posted there. */
export function workOnIssue(options: IssueWorkOptions): Promise<Report> {
  const context = createRunContext(options);
  const { redactor, log } = context;

  return withTrace(options.prompt === undefined ? 'repair' : 'build', context, async () => {
    const issue = await readIssue(options.issue, context);
    const { address } = issue;
    const github = address ? await context.connectToGitHub(address) : options.github;
    const report = await repairOrBuild({ ...options, issue }).catch(async (error: unknown) => {
      if (!address || !github || options.signal?.aborted) throw error;
      const { postCrashComment } = await import('../../publish/publish-repair-or-build.js');
      await postCrashComment(redactor.redact(explain(error)), address, { ...options, github, log });
      throw error;
    });
    const { publishToGitHub } = await import('../../pipeline/publish-to-github.js');
    return publishToGitHub(report, { ...options, github });
  });
}

async function repairOrBuild({ prompt, ...options }: IssueWorkOptions): Promise<Report> {
  if (prompt === undefined) return runRepair(options);
  const { planOrBuild } = await import('../build/build-command.js');
  return planOrBuild('build', prompt, options);
}
