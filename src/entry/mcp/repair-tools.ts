import { randomUUID } from 'node:crypto';
import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { workOnIssue } from '../../commands/issue/work-on-issue.js';
import { requireIssueAddress } from '../../commands/read-issue.js';
import { runRepair } from '../../commands/repair/repair-command.js';
import type { QueuedJobState, RepairQueue } from '../../commands/service/repair-queue.js';
import { usageError } from '../../core/errors.js';
import { bestDiagnosis } from '../../core/records/repair.js';
import type { Report } from '../../core/records/report.js';
import type { InterruptibleOptions } from '../../pipeline/setup/job-options.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import { assertConfiguredServer, toToolResult } from './tool-result.js';

const STATUS = z.enum(['queued', 'running', 'done', 'failed']);

const statusSchema = z.object({
  job_id: z.string(),
  status: STATUS.describe('`failed`: the job crashed. A job that found no fix is `done`.'),
  outcome: z.enum(['verified', 'unverified', 'located', 'failed']).nullable(),
  reason: z.string().nullable().describe('Why there is no verified patch, or no pull request.'),
  score: z.number().nullable(),
  pull_request: z.string().nullable().describe("The draft's URL."),
  patch: z
    .string()
    .nullable()
    .describe('A unified diff. A secret in it reads [REDACTED], and it may then not apply.'),
  cause: z.string().nullable(),
  places: z.array(z.object({ path: z.string(), function: z.string().nullable(), why: z.string() })),
});

type RepairStatus = Omit<z.output<typeof statusSchema>, 'job_id'>;

export function addRepairTools(
  server: McpServer,
  { queue, dryRun }: { readonly queue: RepairQueue; readonly dryRun: boolean },
  options: InterruptibleOptions,
): void {
  const { env, redactor, githubToken } = createRunContext(options);
  const delivery = dryRun
    ? 'Nothing is written to GitHub.'
    : 'A verified patch becomes a draft pull request, and the issue gets one comment.';

  function startRepair(url: string): { job_id: string; status?: QueuedJobState['status'] } {
    const address = requireIssueAddress(url);
    assertConfiguredServer(address, env);
    githubToken();
    const id = queue.activeJobFor(address) ?? randomUUID();
    if (!queue.stateOf(id)) {
      if (queue.isFull()) throw badJob('The queue is full.', 'Ask again once a job has ended.');
      const repair = dryRun ? runRepair : workOnIssue;
      const run = () => repair({ ...options, repoPath: undefined, issue: url });
      queue.add({ id, address, run });
    }
    return { job_id: id, status: queue.stateOf(id)?.status };
  }

  function getStatus(id: string): RepairStatus {
    const state = queue.stateOf(id);
    if (!state) throw badJob('There is no such job.', 'Start one with `fix_github_issue`.');
    if (state.status === 'done') return statusFromReport(state.report);
    const reason = state.status === 'failed' ? redactor.redact(state.reason) : null;
    return { ...statusFromReport(), status: state.status, reason };
  }

  server.registerTool(
    'fix_github_issue',
    {
      description: `Starts to repair a GitHub issue: finds the broken code, reproduces the bug in a test, patches it and runs the suite. ${delivery} It returns a job id at once, and takes minutes: ask get_repair_status.`,
      inputSchema: z.object({ url: z.string().describe("The issue's URL.") }),
      outputSchema: z.object({ job_id: z.string(), status: STATUS }),
      annotations: { readOnlyHint: dryRun, destructiveHint: false },
    },
    ({ url }) => toToolResult(env, async () => startRepair(url)),
  );

  server.registerTool(
    'get_repair_status',
    {
      description: "A repair's status and, once it is done, its score, pull request and patch.",
      inputSchema: z.object({ job_id: z.string() }),
      outputSchema: statusSchema,
      annotations: { readOnlyHint: true },
    },
    ({ job_id }) => toToolResult(env, async () => ({ job_id, ...getStatus(job_id) })),
  );
}

/** Without a report, every result field is null or empty. */
function statusFromReport({
  repair,
  fixes = [],
  skipped = [],
}: Partial<Report> = {}): RepairStatus {
  const [fix] = fixes;
  const { pullRequest, diagnoses = [], places = [] } = repair ?? {};
  const isOpen = pullRequest?.number !== undefined;
  const publishProblem =
    skipped.find(({ stage }) => stage === 'publish')?.reason ?? fix?.delivery?.reason;
  return {
    status: 'done',
    outcome: repair?.outcome ?? null,
    reason: isOpen ? null : (repair?.reason ?? publishProblem ?? null),
    score: repair?.score ?? null,
    pull_request: isOpen ? pullRequest.url : null,
    patch: fix?.diff ?? null,
    cause: bestDiagnosis(diagnoses)?.cause ?? null,
    places: places.map(({ path, function: name = null, reasons }) => ({
      path,
      function: name,
      why: reasons.join(' '),
    })),
  };
}

function badJob(message: string, remedy: string): Error {
  return usageError({ code: 'bad-job', message, remedy });
}
