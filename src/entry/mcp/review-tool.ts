import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { parsePullRequestUrl } from '../../github/urls.js';
import { runReview } from '../../pipeline/run-review.js';
import type { InterruptibleOptions } from '../../pipeline/setup/job-options.js';
import { assertConfiguredServer, toToolResult } from './tool-result.js';

const inputSchema = z.object({
  repo_path: z.string().optional().describe("The repository. By default the server's folder."),
  base: z
    .string()
    .optional()
    .describe('A ref to compare the work tree with. By default the default branch.'),
  paths: z.array(z.string()).optional().describe('Or files and folders to review whole.'),
  pull_request: z.string().optional().describe("Or a pull request's URL."),
  run_tests: z
    .boolean()
    .default(false)
    .describe(
      'Also run the suite in the sandbox, prove bugs and verify fixes. This takes minutes.',
    ),
});

export function addReviewTool(server: McpServer, options: InterruptibleOptions): void {
  const { env } = options;
  server.registerTool(
    'review_changes',
    {
      description:
        "Reviews uncommitted and committed changes, whole files or a pull request, and returns CodeCraft's JSON report: findings with their severity and evidence, and fixes as diffs. It changes and posts nothing.",
      inputSchema,
      annotations: { readOnlyHint: true },
    },
    ({ repo_path, base, paths, pull_request: pullRequest, run_tests }, context) =>
      toToolResult(env, async () => {
        const address = pullRequest && parsePullRequestUrl(pullRequest);
        if (address) assertConfiguredServer(address, env);
        const subject = { repoPath: repo_path ?? options.repoPath, base, paths, pullRequest };
        const signal = AbortSignal.any([options.signal, context.mcpReq.signal]);
        return runReview(run_tests ? 'analyze' : 'review', { ...options, ...subject, signal });
      }),
  );
}
