import { decodeSettingsFile } from '../../config/decode-user-file.js';
import { parseMcpSettings } from '../../config/mcp-servers.js';
import type { McpServer } from '../../core/records/mcp.js';
import type { Report } from '../../core/records/report.js';
import { withJob } from '../../pipeline/setup/create-job.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import { readSettingsBytes } from '../../pipeline/setup/local-settings.js';
import type { OpenSubject } from '../../pipeline/setup/open-subject.js';
import { createRunContext, type RunContext } from '../../pipeline/setup/run-context.js';
import { writeFixesIfAsked } from '../../pipeline/write-fixes.js';
import type { RepairOptions } from '../options.js';
import { openIssue, readIssue } from '../read-issue.js';
import { attemptRepair, type RepairJob } from './attempt-repair.js';
import { createRepairReport } from './repair-report.js';

export type RepairCommandOptions = RepairOptions & JobOptions;

export function runRepair(options: RepairCommandOptions): Promise<Report> {
  return withRepairJob(options, (repairJob, subject) =>
    writeFixesIfAsked(subject, options, async () =>
      createRepairReport(repairJob.job, await attemptRepair(repairJob)),
    ),
  );
}

/** Reads the issue, opens its repository, connects the MCP servers, and cleans up after `use`. */
export async function withRepairJob<Result>(
  options: RepairCommandOptions,
  use: (repairJob: RepairJob, subject: OpenSubject) => Promise<Result>,
): Promise<Result> {
  const context = createRunContext(options);
  const { env, signal } = context;
  const issue = await readIssue(options.issue, context);
  const { open = () => openIssue(issue, options, context) } = options;

  return withJob('repair', { ...options, open }, async (job, subject) => {
    const { redactor } = job;
    const servers = await readMcpServers(options.mcpConfig, { env, redactor });
    if (!job.session || servers.length === 0) return use({ job, issue, mcpTools: [] }, subject);

    const { connectMcp } = await import('../../mcp/client.js');
    const { tools, problems, close } = await connectMcp(servers, { env, redactor, signal });
    const skipped = [...job.skipped];
    for (const reason of problems) skipped.push({ stage: 'explore', reason, incomplete: false });
    try {
      return await use({ job: { ...job, skipped }, issue, mcpTools: tools }, subject);
    } finally {
      await close();
    }
  });
}

/**
 * `given` is a path, or the JSON itself. MCP servers are programs that can read our tokens, so
 * their settings are never taken from the repository unless the operator names the file.
 */
export async function readMcpServers(
  given: string | undefined,
  { env, redactor }: Pick<RunContext, 'env' | 'redactor'>,
): Promise<readonly McpServer[]> {
  const source = (given || env.CODECRAFT_MCP_CONFIG)?.trim();
  if (!source) return [];
  const isInline = source.startsWith('{');
  const text = isInline
    ? source
    : decodeSettingsFile(await readSettingsBytes(source, 'MCP settings file'), source);
  const { servers, secrets } = parseMcpSettings(text, isInline ? 'The MCP settings' : source, env);
  for (const secret of secrets) redactor.add(secret);
  return servers;
}
