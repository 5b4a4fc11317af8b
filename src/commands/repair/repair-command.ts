import type { Tool } from '../../core/ports/model.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import type { Report, Skipped } from '../../core/records/report.js';
import { hideSecretsIn } from '../../core/secrets/redact.js';
import { readMcpServers } from '../../entry/mcp-settings.js';
import { surroundingsOf } from '../../entry/surroundings.js';
import type { Job } from '../../pipeline/job.js';
import type { RepairOptions } from '../../pipeline/options.js';
import { type JobOptions, requireWorkTree, withJob } from '../../pipeline/run-review.js';
import type { OpenSubject } from '../../pipeline/setup/open-subject.js';
import { openIssue, readIssue } from '../../pipeline/setup/read-issue.js';
import { writeToWorkTree } from '../../publish/work-tree.js';
import { assembleRepair } from './assemble.js';
import { attemptRepair } from './repair.js';

export type RepairCommandOptions = RepairOptions & Omit<JobOptions, keyof RepairOptions>;

export interface RepairJob {
  readonly job: Job;
  readonly issue: Issue;
  /** Those of the operator's MCP servers. */
  readonly tools: readonly Tool[];
}

export function runRepair(options: RepairCommandOptions): Promise<Report> {
  return withRepairJob(options, async ({ job, issue, tools }, subject) => {
    const root = options.write ? requireWorkTree(subject) : undefined;
    const report = await assembleRepair(job, await attemptRepair(job, issue, tools));
    return root === undefined ? report : writeToWorkTree(report, root, job.supplies.env);
  });
}

/** Wires an issue, its repository and the operator's MCP servers to a job. */
export async function withRepairJob<Result>(
  options: RepairCommandOptions,
  use: (repairJob: RepairJob, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const context = surroundingsOf(options);
  const issue = await readIssue(options.issue, context, options.github);
  const { open = () => openIssue(issue, options, context) } = options;

  return withJob('repair', { ...options, open }, async (job, subject) => {
    hideSecretsIn({ text: textOfIssue(issue), path: '' }, job.redactor);
    const servers = await readMcpServers(options.mcpConfig, { ...context, ...job });
    if (!job.session || servers.length === 0) return use({ job, issue, tools: [] }, subject);

    const { connectMcp } = await import('../../mcp/client.js');
    const { tools, problems, close } = await connectMcp(servers, {
      env: context.env,
      redactor: job.redactor,
      signal: options.signal,
    });
    const gaps = problems.map(
      (reason): Skipped => ({ stage: 'explore', reason, incomplete: false }),
    );
    try {
      return await use(
        { job: { ...job, skipped: [...job.skipped, ...gaps] }, issue, tools },
        subject,
      );
    } finally {
      await close();
    }
  });
}
