import { expect, it } from 'vitest';
import { startGitHub } from '../../support/github/server.js';
import { fromBundle, runJob } from '../../support/job.js';

const UNSAFE = 'export const run = (code) => eval(code);\n';
const FILES = { base: { 'README.md': 'Hello.\n' }, head: { 'run.js': UNSAFE } };

it.each([
  [{ draft: true }, 'is a draft'],
  [{ labels: ['bug', 'Skip-CodeCraft'] }, 'has the label'],
])('skips %j, and says so', async (options, reason) => {
  const github = await startGitHub({ ...FILES, ...options });

  const job = await runJob(fromBundle, github);

  expect(job).toMatchObject({ exitCode: 0, outputs: { status: 'skipped' } });
  expect(job.output).toMatch(new RegExp(`^::notice::Skipped.*${reason}`, 'm'));
  expect(github.checkRuns()).toMatchObject([
    { conclusion: 'skipped', output: { summary: expect.stringContaining(reason) } },
  ]);
  expect([...github.issueComments(), ...github.inlineComments()]).toEqual([]);
});

it('reviews with no checkout step, under the settings of the base', async () => {
  const github = await startGitHub({ ...FILES, base: { '.codecraft.yml': 'fail-on: none\n' } });

  const job = await runJob(fromBundle, github, { hasCheckout: false });

  expect(job).toMatchObject({ exitCode: 0, outputs: { status: 'findings' } });
  expect(github.inlineComments()).toMatchObject([{ path: 'run.js' }]);
});

it('reviews a draft if the settings on the base ask for that', async () => {
  const github = await startGitHub({
    ...FILES,
    base: { '.codecraft.yml': 'skip-drafts: false\n' },
    draft: true,
  });

  expect((await runJob(fromBundle, github)).outputs.status).toBe('findings');
});

it("checks a merge queue's commit against its parent, and comments nowhere", async () => {
  const github = await startGitHub(FILES);
  const ahead = github.headSha();
  const queued = await github.commitToHead({ 'other.js': UNSAFE });
  const merge_group = {
    head_sha: queued,
    head_ref: `refs/heads/gh-readonly-queue/main/pr-${github.number}-${ahead}`,
    base_sha: ahead,
    base_ref: 'refs/heads/main',
  };

  const job = await runJob(fromBundle, github, {
    inputs: { severity: 'low' },
    eventName: 'merge_group',
    event: { action: 'checks_requested', merge_group },
  });

  expect(JSON.parse(await job.readOutputFile('report-json')).findings).toMatchObject([
    { path: 'other.js' },
  ]);
  expect(job.output).toMatch(/^::(error|warning) .*file=other\.js/m);
  expect(github.checkRuns()).toMatchObject([{ head_sha: queued }]);
  expect([...github.issueComments(), ...github.inlineComments()]).toEqual([]);
});

it('makes at most 12 API calls a run, however many files changed', async () => {
  const many = Array.from({ length: 310 }, (_, at) => [
    `src/part${at}.js`,
    `export const n = ${at};\n`,
  ]);
  const github = await startGitHub({
    ...FILES,
    head: { ...Object.fromEntries(many), 'z.js': UNSAFE },
  });
  const callsOfRun = async () => {
    github.requests.length = 0;
    await runJob(fromBundle, github);
    return github.requests.filter(({ kind }) => kind === 'api').length;
  };

  expect(await callsOfRun()).toBe(7);
  await github.commitToHead({ 'z.js': null, 'y.js': UNSAFE });
  expect(await callsOfRun()).toBe(10);

  expect(github.inlineComments().map(({ id, path }) => [path, github.resolverOf(id)])).toEqual([
    ['z.js', 'github-actions[bot]'],
    ['y.js', undefined],
  ]);
});

it('reports findings to a bot with a read-only token and no key, without failing the job', async () => {
  const permissions = { contents: 'read', 'pull-requests': 'read', checks: 'read' } as const;
  const github = await startGitHub({ ...FILES, permissions });

  const job = await runJob(fromBundle, github, { inputs: { model: 'gemini', 'fail-on': 'none' } });

  expect(job).toMatchObject({ exitCode: 0, outputs: { status: 'findings' } });
  expect(job.output).toMatch(/^::warning .*file=run\.js/m);
  expect(job.summary).toContain('scanners only');
});
