import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CLEAN_ENV } from '../../support/analysis.js';
import { BIN, codecraft, sandboxFlags } from '../../support/cli.js';
import { diagnosis, liveIssue } from '../../support/issues.js';
import { createRepository } from '../../support/repository.js';

async function connect(env: object) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const args = [BIN, 'mcp', '--no-cache', ...(await sandboxFlags())];
  const launch = { command: process.execPath, args, env: env as Record<string, string> };
  await client.connect(new StdioClientTransport({ ...launch, stderr: 'ignore' }));
  onTestFinished(() => client.close());
  async function call(name: string, input: Record<string, unknown>) {
    const { structuredContent, isError, content } = await client.callTool({
      name,
      arguments: input,
    });
    return isError
      ? { error: JSON.stringify(content) }
      : (structuredContent as Record<string, unknown>);
  }
  return { client, call };
}

it('returns a job at once, and later its score, pull request and patch', async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const issue = await liveIssue({ explorer: () => held.then(() => diagnosis('ratio')) });
  const { client, call } = await connect(issue.env);

  const { job_id } = await call('fix_github_issue', { url: issue.issueUrl });
  expect(await call('fix_github_issue', { url: issue.issueUrl })).toMatchObject({ job_id });
  expect(await call('get_repair_status', { job_id })).toMatchObject({
    status: 'running',
    patch: null,
  });
  release();

  const status = () => call('get_repair_status', { job_id });
  await vi.waitUntil(async () => (await status()).status !== 'running', {
    timeout: 100_000,
    interval: 200,
  });
  expect(await status()).toMatchObject({
    status: 'done',
    outcome: 'verified',
    score: 1,
    pull_request: `${issue.repositoryUrl}/pull/8`,
    patch: expect.stringContaining('+    return total / count if count else 0'),
  });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'fix_github_issue',
    'get_repair_status',
    'review_changes',
  ]);
});

it('reviews changes, explains bad input, and sends its token to no other server', async () => {
  const [own, other] = [await liveIssue(), await liveIssue()];
  const repository = await createRepository(
    {},
    { 'run.js': 'export const run = (a) => eval(a);\n' },
  );
  const { call } = await connect(own.env);

  expect(await call('review_changes', { repo_path: repository.path })).toMatchObject({
    findings: [{ path: 'run.js', category: 'security' }, { category: 'documentation' }],
  });
  for (const [name, input, words] of [
    ['fix_github_issue', { url: other.issueUrl }, 'works only with'],
    ['review_changes', { pull_request: other.pullRequestUrl }, 'works only with'],
    ['fix_github_issue', { url: 'nonsense' }, 'not the address of an issue'],
    ['get_repair_status', { job_id: 'nonsense' }, 'no such job'],
    ['review_changes', { repo_path: '/nonexistent' }, 'not a folder'],
  ] as const) {
    expect.soft(await call(name, input)).toEqual({ error: expect.stringContaining(words) });
  }
  expect(other.requests).toEqual([]);
});

it('exits when its client disconnects, without writing to stdout', async () => {
  expect(await codecraft(['mcp'], { env: CLEAN_ENV })).toMatchObject({ exitCode: 0, stdout: '' });
});
