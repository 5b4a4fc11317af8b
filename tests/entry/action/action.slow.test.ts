import { readFile, rm } from 'node:fs/promises';
import { describe, expect, it, vi } from 'vitest';
import { claim, NOTHING, UPHOLD_ALL } from '../../support/analysis.js';
import { startGitHub } from '../../support/github/server.js';
import { fromBundle, modelInputs, runJob } from '../../support/job.js';
import { cutOff, httpError, quotaSpent, startModelServer } from '../../support/model-server.js';
import { canConfine } from '../../support/sandbox.js';
import { githubToken } from '../../support/secrets.js';
import { SHOP, WITH_IS_PAID } from '../../support/shop.js';

const SCRIPT = { 'app.js': 'export const last = (items) => items[items.length];\n' };
const UNSAFE = { base: {}, head: { 'run.js': 'export const run = (code) => eval(code);\n' } };

describe.skipIf(!(await canConfine()))('with tests to run', () => {
  it('gives a fork annotations and a job summary, and does not fail for the missing key', async () => {
    const github = await startGitHub({
      base: SHOP,
      head: WITH_IS_PAID,
      fork: true,
      headRef: 'main',
    });
    const reviewed = github.headSha();

    const job = await runJob(fromBundle, github, { inputs: { model: 'gemini' } });

    expect(job.exitCode, job.output).toBe(0);
    expect(job.output).toMatch(/^::warning .*file=shop\.py,line=6/m);
    expect(job.summary).toContain('+    return status == "paid"');
    expect(job.outputs).toMatchObject({ status: 'findings', 'fix-commit': '' });
    expect(github.headSha()).toBe(reviewed);
  });

  it('still reviews when the install fails, and pushes nothing', async () => {
    const github = await startGitHub({ base: SHOP, head: WITH_IS_PAID });
    const model = await startModelServer({ '*': NOTHING });
    const reviewed = github.headSha();

    const job = await runJob(fromBundle, github, {
      inputs: { ...modelInputs(model), 'setup-command': 'echo "error: no compiler"; exit 1' },
    });

    const agents = model.requests.map(({ agent }) => agent);
    expect(agents.filter((agent) => ['fix', 'test', 'coverage'].includes(agent))).toEqual([]);
    expect(job.exitCode, job.output).toBe(0);
    expect(job.output).toMatch(/^::warning::The run is incomplete\. Tests not run\./m);
    expect(github.checkRuns()).toMatchObject([{ conclusion: 'neutral' }]);
    expect(github.issueComments()[0]?.body).toContain('no compiler');
    expect(github.inlineComments()).toMatchObject([
      { body: expect.stringContaining('```suggestion') },
    ]);
    expect(github.headSha()).toBe(reviewed);
  });
});

it("does not run a fork's code in a job that holds secrets", async () => {
  const permissions = { 'pull-requests': 'write', checks: 'write' } as const;
  const github = await startGitHub({ base: SHOP, head: WITH_IS_PAID, fork: true, permissions });

  const job = await runJob(fromBundle, github, { eventName: 'pull_request_target' });

  expect(JSON.parse(await job.readOutputFile('report-json')).tests.ran).toBe(false);
  expect(github.inlineComments()).toHaveLength(1);
});

it('takes its policy from the base, and redacts a leaked token everywhere', async () => {
  const token = githubToken();
  const other = await startModelServer({ '*': NOTHING });
  const github = await startGitHub({
    base: { '.codecraft.yml': 'agents: [logic]\n' },
    head: {
      '.codecraft.yml': `ignore: ['**']\nfail-on: none\nopenai-base-url: ${other.url}/v1\n`,
      'deploy.js': `export const token = '${token}';\n`,
    },
  });
  const model = await startModelServer({
    logic: {
      findings: [
        claim({
          path: 'deploy.js',
          quote: 'export const token',
          message: `It is ${token}. ::error::x`,
        }),
      ],
    },
    judge: UPHOLD_ALL,
  });

  const job = await runJob(fromBundle, github, { inputs: modelInputs(model) });

  expect(job.exitCode, job.output).toBe(1);
  expect(model.requests.map(({ agent }) => agent)).toEqual(['logic', 'judge']);
  expect(other.requests).toEqual([]);
  expect(model.requests[0]?.prompt).toContain('<file path=".codecraft.yml">');
  const everything = [
    job.output,
    job.summary,
    await job.readOutputFile('report-json'),
    await job.readOutputFile('report-sarif'),
    JSON.stringify([
      github.inlineComments(),
      github.issueComments(),
      github.checkRuns(),
      model.requests,
    ]),
  ];
  for (const text of everything) {
    expect(text).toContain('deploy.js');
    expect(text).not.toContain(token);
  }
});

it('finds the merge base of a branch that diverged long ago', async () => {
  const github = await startGitHub({
    base: { 'old.js': '1;\n' },
    head: SCRIPT,
    baseRef: 'release/2',
  });
  const commits = Array.from({ length: 25 }, (_, index) => ({ 'old.js': `${index + 2};\n` }));
  for (const files of commits) await github.commitToBase(files);

  const job = await runJob(fromBundle, github);

  expect(JSON.parse(await job.readOutputFile('report-json')).files).toMatchObject([
    { path: 'app.js' },
  ]);
});

it('says "not scanned", and fails, when the pull request cannot be fetched', async () => {
  const github = await startGitHub({ base: SHOP, head: SCRIPT });

  const job = await runJob(fromBundle, github, { inputs: { 'github-token': 'expired-token' } });

  expect(job.exitCode).toBe(3);
  expect(job.outputs.status).toBe('incomplete');
  expect(job.summary).toContain('not scanned');
  expect(job.output).toMatch(/^::error::.*contents: read/m);
});

it('names a bad input and the nearest valid value, before any request', async () => {
  const github = await startGitHub({ base: SHOP, head: SCRIPT });
  const model = await startModelServer({ '*': NOTHING });

  const job = await runJob(fromBundle, github, {
    inputs: { ...modelInputs(model), fix: 'sugest' },
  });

  expect(job.exitCode).toBe(2);
  expect(job.output).toMatch(/^::error::The input fix.*suggest/m);
  expect([...github.requests, ...model.requests]).toEqual([]);
});

it("needs only the pull request's number, and none of the runner's files", async () => {
  const github = await startGitHub({ base: {}, head: SCRIPT });

  const job = await runJob(fromBundle, github, {
    event: { pull_request: { number: github.number } },
    prepare: ({ env }) =>
      Promise.all([rm(env.GITHUB_OUTPUT ?? ''), rm(env.GITHUB_STEP_SUMMARY ?? '')]),
  });

  expect(job.outputs.score, job.output).toMatch(/^\d/);
  expect(job.summary).toContain(github.headSha().slice(0, 7));
});

it('does not pass a pull request whose event it cannot read', async () => {
  const github = await startGitHub({ base: SHOP, head: SCRIPT });

  const job = await runJob(fromBundle, github, { event: {} });

  expect(job).toMatchObject({ exitCode: 2, outputs: { status: 'incomplete' } });
});

it('skips an event that is not about a pull request', async () => {
  const github = await startGitHub({ base: SHOP, head: SCRIPT });

  const job = await runJob(fromBundle, github, {
    eventName: 'push',
    event: { ref: 'refs/heads/main' },
  });

  expect(job).toMatchObject({ exitCode: 0, outputs: { status: 'skipped' } });
});

it.each([
  ['quota', quotaSpent()],
  ['refused the key', httpError(401)],
  ['cut off', cutOff('{"findings":[{"pa')],
])("posts the scanners' findings when the model fails, and says: %s", async (cause, answer) => {
  const github = await startGitHub(UNSAFE);
  const model = await startModelServer({ '*': answer });

  const inputs = { ...modelInputs(model), cache: 'false' };
  const job = await runJob(fromBundle, github, { inputs });

  expect(job.outputs.status).toBe('incomplete');
  expect(github.inlineComments()).toMatchObject([{ path: 'run.js' }]);
  expect(github.issueComments()[0]?.body).toMatch(new RegExp(`Incomplete.*${cause}`, 's'));
});

it('has all findings in the job summary before it posts, and waits out a rate limit', async () => {
  const calls = Array.from({ length: 65 }, (_, at) => `export const f${at} = (s) => eval(s);\n`);
  const github = await startGitHub({ base: {}, head: { 'run.js': calls.join('') } });
  const respond = { status: 403, headers: { 'retry-after': '2' } };
  github.injectFault({ match: /^POST .*reviews$/, respond });
  let summary = '';

  const job = runJob(fromBundle, github, {
    prepare: async ({ env }) => (summary = env.GITHUB_STEP_SUMMARY ?? ''),
  });
  await vi.waitUntil(() => github.requests.some(({ path }) => path.endsWith('reviews')), 60_000);

  expect(await readFile(summary, 'utf8')).toContain('run.js:65');
  await job;
  expect(github.reviews()).toHaveLength(1);
  expect(github.inlineComments()).toHaveLength(10);
});
