import { explain } from '../core/errors.js';
import { type Issue, textOfIssue } from '../core/issue.js';
import type { McpServer } from '../core/mcp.js';
import { hideSecretsIn } from '../core/redact.js';
import type { Report, Skipped } from '../core/report.js';
import { writeToWorkTree } from '../publish/work-tree.js';
import { renderBreakdown } from '../report/markdown/repair.js';
import { traced } from '../telemetry/trace.js';
import { repairIssue } from '../workflows/issues/repair.js';
import type { Job } from '../workflows/job.js';
import { connectTo } from './github.js';
import { openIssue, readIssue } from './issue.js';
import { readMcpServers } from './mcp-settings.js';
import type { PublishOptions, RepairOptions } from './options.js';
import { type EntryOptions, withJob, workTreeOf } from './run.js';
import { surroundingsOf } from './surroundings.js';

export type RepairEntryOptions = RepairOptions & Omit<EntryOptions, keyof RepairOptions>;

/** Wires an issue, its repository and the operator's MCP servers to the workflow. */
export async function runRepair(options: RepairEntryOptions): Promise<Report> {
  const surroundings = surroundingsOf(options);
  const issue = await readIssue(options.issue, surroundings, options.github);
  const { open = () => openIssue(issue, options, surroundings) } = options;

  return withJob('repair', { ...options, open }, async (job, subject) => {
    const root = options.write ? workTreeOf(subject) : undefined;
    hideSecretsIn({ text: textOfIssue(issue), path: '' }, job.redactor);
    const servers = await readMcpServers(options.mcpConfig, { ...surroundings, ...job });
    const report = await repairWith(job.session ? servers : [], job, issue, options);
    return root === undefined ? report : writeToWorkTree(report, root);
  });
}

async function repairWith(
  servers: readonly McpServer[],
  job: Job,
  issue: Issue,
  { signal }: RepairEntryOptions,
): Promise<Report> {
  if (servers.length === 0) return repairIssue(job, issue, []);
  const { connectMcp } = await import('../mcp/client.js');
  const { tools, problems, close } = await connectMcp(servers, { redactor: job.redactor, signal });
  const gaps = problems.map((reason): Skipped => ({ stage: 'explore', reason, incomplete: false }));
  try {
    return await repairIssue({ ...job, skipped: [...job.skipped, ...gaps] }, issue, tools);
  } finally {
    await close();
  }
}

/** Somebody is waiting on the issue, so even a repair that breaks down says so there. */
export function repairAndPublish(options: RepairEntryOptions & PublishOptions): Promise<Report> {
  const surroundings = surroundingsOf(options);
  const { redactor, log } = surroundings;

  return traced('repair', surroundings, async () => {
    const issue = await readIssue(options.issue, surroundings, options.github);
    const { address } = issue;
    const github = options.github ?? (address && (await connectTo(address, surroundings)));
    const report = await runRepair({ ...options, issue }).catch(async (error: unknown) => {
      if (!address || !github || options.signal?.aborted) throw error;
      const { postOutcome } = await import('../publish/repair.js');
      const text = renderBreakdown(redactor.redact(explain(error)), options);
      await postOutcome(text, address, github).catch((cause) => log.warn(explain(cause)));
      throw error;
    });
    const { publishToGitHub } = await import('./publish.js');
    return publishToGitHub(report, { ...options, github });
  });
}
