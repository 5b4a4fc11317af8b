import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { REQUIRED_CHECK } from '../../../src/commands/init/workflow-template.js';
import { temporaryDirectory } from '../../support/directory.js';
import { type GitHubOptions, startGitHub } from '../../support/github/server.js';
import { fromBundle, type JobOptions, runJob } from '../../support/job.js';
import { canConfine } from '../../support/sandbox.js';
import { SHOP, WITH_IS_PAID } from '../../support/shop.js';

const UNSAFE = { 'run.js': 'export const run = (code) => eval(code);\n' };
const SETTINGS = { '.codecraft.yml': 'fail-on: medium\nskip-labels: [No-Review]\n' };
const RETITLED = { changes: { title: { from: 'Refactor' } } };

/** A pull request with a blocking finding. Each job leaves its check run, as on GitHub. */
async function openPullRequest(options: Partial<GitHubOptions> = {}) {
  const github = await startGitHub({ base: SETTINGS, head: UNSAFE, ...options });

  async function run(action: string, fields = {}, jobOptions: JobOptions = {}) {
    const event = { ...github.event(action), ...fields };
    const env = { GITHUB_WORKFLOW: 'CodeCraft', GITHUB_JOB: 'review', ...jobOptions.env };
    github.requests.length = 0;
    const job = await runJob(fromBundle, github, { event, ...jobOptions, env });
    const notices = [...job.output.matchAll(/^::notice title=(.*?)::(.*)$/gm)];
    github.addJob({
      name: env.GITHUB_JOB === 'review' ? REQUIRED_CHECK : env.GITHUB_JOB,
      head_sha: event.pull_request.head.sha,
      status: 'completed',
      conclusion: job.exitCode === 0 ? 'success' : 'failure',
      annotations: notices.map(([, title = '', message = '']) => ({
        title: decodeURIComponent(title),
        message: decodeURIComponent(message),
      })),
    });
    const didWork = 'report-json' in job.outputs;
    const result = `${didWork ? job.outputs.status : 'repeated'} ${job.exitCode}`;
    return { ...job, result };
  }

  function setLabels(action: string, name: string, labels: string[]) {
    github.editPullRequest({ labels });
    return run(action, { label: { name } });
  }

  return { ...github, run, setLabels };
}

it("repeats a fork's failure after a new title or label, with two reads and no review", async () => {
  const pr = await openPullRequest({ fork: true });
  const first = await pr.run('opened');
  expect(first.result).toBe('findings 1');

  const retitled = await pr.run('edited', RETITLED);

  expect(retitled.result).toBe('repeated 1');
  expect(first.outputs).toMatchObject(retitled.outputs);
  expect(retitled.outputs).toMatchObject({ status: 'findings', medium: '1' });
  expect(pr.requests).toMatchObject(Array(2).fill({ kind: 'api', method: 'GET' }));

  const cancelled = { status: 'completed', conclusion: 'cancelled' };
  pr.addJob({ name: REQUIRED_CHECK, head_sha: pr.headSha(), ...cancelled });
  expect((await pr.setLabels('labeled', 'bug', ['bug'])).result).toBe('repeated 1');
});

it('passes while a skip label is on, but not in a replayed or replacing run once it is off', async () => {
  const pr = await openPullRequest();
  await pr.run('opened');

  expect((await pr.setLabels('labeled', 'no-review', ['no-review'])).result).toBe('skipped 0');
  const whileSkipped = pr.event('labeled');

  // The run for the label's removal was waiting, and the one for the title displaced it.
  pr.editPullRequest({ labels: [] });
  expect((await pr.run('edited', RETITLED)).result).toBe('findings 1');
  expect((await pr.setLabels('unlabeled', 'no-review', [])).result).toBe('findings 1');

  const rerun = await pr.run('labeled', whileSkipped, { env: { GITHUB_RUN_ATTEMPT: '2' } });
  expect(rerun.result).toBe('findings 1');
});

it("reviews again for a new base or commit, even if a new title displaced that event's run", async () => {
  const pr = await openPullRequest();
  await pr.git('branch', 'stacked', 'feature');
  await pr.commitToHead({ 'safe.js': 'export const one = 1;\n' });
  pr.editPullRequest({ baseRef: 'stacked' });
  expect((await pr.run('opened')).result).toBe('clean 0');
  expect((await pr.run('edited', RETITLED)).result).toBe('repeated 0');

  pr.editPullRequest({ baseRef: 'main' });
  expect((await pr.run('edited', RETITLED)).result).toBe('findings 1');

  pr.editPullRequest({ baseRef: 'stacked' });
  const changes = { base: { ref: { from: 'main' } } };
  expect((await pr.run('edited', { changes })).result).toBe('clean 0');

  await pr.commitToHead({ 'more.js': UNSAFE['run.js'] });
  expect((await pr.run('edited', RETITLED)).result).toBe('findings 1');
});

it("reviews again if the stored verdict is another job's, or cannot be read", async () => {
  const pr = await openPullRequest();
  expect((await pr.run('opened', {}, { inputs: { 'fail-on': 'none' } })).exitCode).toBe(0);

  const other = await pr.run('edited', RETITLED, { env: { GITHUB_JOB: 'strict' } });
  expect(other.result).toBe('findings 1');

  pr.injectFault({ match: /annotations/, respond: { status: 403 } });
  expect((await pr.run('edited', RETITLED)).result).toBe('findings 1');
});

it('fails a run that could check nothing, and still does after a new title', async () => {
  const pr = await openPullRequest();
  pr.injectFault({ match: /git-upload-pack/, respond: { status: 500 }, times: Infinity });

  for (const job of [await pr.run('opened'), await pr.run('edited', RETITLED)]) {
    expect(job).toMatchObject({ exitCode: 3, outputs: { status: 'incomplete' } });
  }
});

it('posts nothing when a closed pull request is labelled', async () => {
  const pr = await openPullRequest();

  const job = await pr.run('labeled', {
    pull_request: { ...pr.event().pull_request, state: 'closed' },
  });

  expect([job.outputs.status, pr.requests]).toEqual(['skipped', []]);
});

it.skipIf(!(await canConfine()))('stores no pass on a commit whose fix was pushed', async () => {
  const pr = await openPullRequest({ base: SHOP, head: WITH_IS_PAID });

  const job = await pr.run('opened');

  expect(job).toMatchObject({ exitCode: 0, outputs: { 'fix-commit': pr.headSha() } });
  expect(pr.checkRuns().at(-1)?.annotations).toEqual([]);
});

it("has shards do no work after a new title, and merges a merge queue's shards", async () => {
  const pr = await openPullRequest();
  const asShard = { inputs: { shard: '1/1' }, env: { GITHUB_JOB: 'shard' } };
  const merge_group = {
    head_sha: pr.headSha(),
    head_ref: `refs/heads/gh-readonly-queue/main/pr-${pr.number}-${pr.baseSha()}`,
    base_sha: pr.baseSha(),
    base_ref: 'refs/heads/main',
  };
  const queued = { eventName: 'merge_group', event: { action: 'checks_requested', merge_group } };
  const reports = await temporaryDirectory();
  const shard = await runJob(fromBundle, pr, { ...queued, ...asShard });
  await copyFile(shard.outputs['report-json'], join(reports, '1.json'));
  expect((await runJob(fromBundle, pr, { ...queued, inputs: { reports } })).exitCode).toBe(1);

  await pr.run('opened');
  expect((await pr.run('edited', RETITLED, asShard)).result).toBe('repeated 0');
  const merged = await pr.run('edited', RETITLED, { inputs: { reports: 'no-such-folder' } });
  expect(merged.result).toBe('repeated 1');
});
