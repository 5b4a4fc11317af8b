import { assembleRepair } from '../commands/repair/assemble.js';
import { attemptRepair } from '../commands/repair/repair.js';
import type { Tool } from '../core/ports/model.js';
import { type Issue, textOfIssue } from '../core/records/issue.js';
import type { Report, Skipped } from '../core/records/report.js';
import { hideSecretsIn } from '../core/secrets/redact.js';
import type { Job } from '../pipeline/job.js';
import { writeToWorkTree } from '../publish/work-tree.js';
import { openIssue, readIssue } from './issue.js';
import { readMcpServers } from './mcp-settings.js';
import type { RepairOptions } from './options.js';
import { type EntryOptions, withJob, workTreeOf } from './run.js';
import type { OpenSubject } from './subject.js';
import { surroundingsOf } from './surroundings.js';

export type RepairEntryOptions = RepairOptions & Omit<EntryOptions, keyof RepairOptions>;

export interface RepairJob {
  readonly job: Job;
  readonly issue: Issue;
  /** Those of the operator's MCP servers. */
  readonly tools: readonly Tool[];
}

export function runRepair(options: RepairEntryOptions): Promise<Report> {
  return withRepairJob(options, async ({ job, issue, tools }, subject) => {
    const root = options.write ? workTreeOf(subject) : undefined;
    const report = await assembleRepair(job, await attemptRepair(job, issue, tools));
    return root === undefined ? report : writeToWorkTree(report, root, job.supplies.env);
  });
}

/** Wires an issue, its repository and the operator's MCP servers to a job. */
export async function withRepairJob<Result>(
  options: RepairEntryOptions,
  use: (repairJob: RepairJob, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const surroundings = surroundingsOf(options);
  const issue = await readIssue(options.issue, surroundings, options.github);
  const { open = () => openIssue(issue, options, surroundings) } = options;

  return withJob('repair', { ...options, open }, async (job, subject) => {
    hideSecretsIn({ text: textOfIssue(issue), path: '' }, job.redactor);
    const servers = await readMcpServers(options.mcpConfig, { ...surroundings, ...job });
    if (!job.session || servers.length === 0) return use({ job, issue, tools: [] }, subject);

    const { connectMcp } = await import('../mcp/client.js');
    const { tools, problems, close } = await connectMcp(servers, {
      env: surroundings.env,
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
