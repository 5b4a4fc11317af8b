import { describe, expect, it, vi } from 'vitest';
import type { LogEvent } from '../../src/core/ports/log.js';
import type { Command } from '../../src/core/records/report.js';
import { parsePullRequest } from '../../src/github/parse-pull-request.js';
import { withProgressPosts } from '../../src/pipeline/publish-progress.js';
import { publishToGitHub } from '../../src/pipeline/publish-to-github.js';
import { runReview } from '../../src/pipeline/run-review.js';
import type { JobOptions } from '../../src/pipeline/setup/job-options.js';
import { CLEAN_ENV, NOTHING } from '../support/analysis.js';
import { type GitHubOptions, startGitHub } from '../support/github/server.js';
import { startModelServer } from '../support/model-server.js';
import { canConfine } from '../support/sandbox.js';
import { githubToken } from '../support/secrets.js';

const UNSAFE = 'export const run = (code) => eval(code);\n';
const FILES = { base: { 'README.md': 'Hello.\n' }, head: { 'run.js': UNSAFE } };
const sandbox = await canConfine();

function until(condition: () => unknown) {
  return vi.waitUntil(condition, { timeout: 300_000 });
}

/** A review that cannot end before the test lets its model answer. */
async function openSlowReview(given: Partial<GitHubOptions> = {}) {
  const github = await startGitHub({ ...FILES, ...given });
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const model = await startModelServer({ '*': () => released.then(() => NOTHING) });
  const events: LogEvent[] = [];

  function run({ env, settings, ...more }: Partial<JobOptions> = {}, command: Command = 'review') {
    const options: JobOptions = {
      pullRequest: github.pullRequestUrl,
      token: github.token,
      onEvent: (event) => events.push(event),
      settings: { cache: false, depth: 'quick', compare: 'off', ...settings },
      env: {
        ...CLEAN_ENV,
        ...model.env(),
        GITHUB_SERVER_URL: github.url,
        GITHUB_API_URL: github.apiUrl,
        CODECRAFT_PROGRESS_SECONDS: '0',
        ...env,
      },
      ...more,
    };
    return withProgressPosts(options, {
      review: (watcher) => runReview(command, { ...options, watcher }),
      publish: async (report) => (report.shard ? report : publishToGitHub(report, options)),
    });
  }

  const writes = () => github.requests.filter((it) => it.kind === 'api' && it.method !== 'GET');
  const summary = () => github.issueComments()[0]?.body ?? '';
  const postedProgress = () => JSON.stringify(writes()).includes('in progress');
  return { ...github, run, release, events, model, writes, summary, postedProgress };
}

describe('a review that takes long', { timeout: 600_000 }, () => {
  it("posts the scanners' findings, redacted, while the model works", async () => {
    const secret = githubToken();
    const pr = await openSlowReview({ head: { 'run.js': `${UNSAFE}const key = '${secret}';\n` } });

    const running = pr.run();
    await until(() => pr.inlineComments().length === 2);
    expect(pr.summary()).toMatch(/review in progress.*run\.js/s);
    expect(pr.checkRuns()).toEqual([]);
    pr.release();
    await running;

    expect(pr.summary()).toContain('1 blocking');
    expect([pr.issueComments().length, pr.inlineComments().length]).toEqual([1, 2]);
    expect(JSON.stringify(pr.writes())).not.toContain(secret);
  });

  it.skipIf(!sandbox)("posts the suite's findings too", async () => {
    const test = `import assert from 'node:assert';\nimport test from 'node:test';\nimport { two } from './two.js';\ntest('two', () => assert.equal(two(), 2));\n`;
    const pr = await openSlowReview({
      base: {
        'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }',
        'two.js': 'export const two = () => 2;\n',
        'two.test.js': test,
      },
      head: { 'two.js': 'export const two = () => 3;\n' },
    });

    const running = pr.run({ settings: { fix: 'suggest', 'mutation-seconds': 0 } }, 'analyze');
    await until(() => pr.inlineComments().length > 0);
    expect(pr.summary()).toMatch(/review in progress.*failing test/s);
    pr.release();
    await running;

    expect(pr.inlineComments()).toMatchObject([{ path: 'two.js' }]);
  });

  it('says that it stopped when it is cancelled', async () => {
    const pr = await openSlowReview();
    const cancel = new AbortController();

    const running = pr.run({ signal: cancel.signal });
    await until(() => pr.inlineComments().length > 0);
    cancel.abort(new Error('Cancelled.'));

    await expect(running).rejects.toThrow('Cancelled.');
    expect(pr.summary()).toMatch(/review stopped.*has no verdict.*run\.js/s);
    expect(pr.checkRuns()).toEqual([]);
  });

  it('leaves a dismissed finding out', async () => {
    const pr = await openSlowReview({ head: { 'run.js': UNSAFE, 'other.js': UNSAFE } });
    const token = pr.token;
    const env = { ...CLEAN_ENV, GITHUB_SERVER_URL: pr.url, GITHUB_API_URL: pr.apiUrl };
    const { findings } = await runReview('review', { pullRequest: pr.pullRequestUrl, token, env });
    const dismissed = findings
      .filter(({ path }) => path === 'other.js')
      .map(({ id: findingId, path, rule, title }) => {
        const origin = { id: 'd1', by: 'maintainer', on: '2030-01-02', pull: pr.number };
        return { kind: 'dismissal', ...origin, findingId, path, rule, title } as const;
      });

    const running = pr.run({ commentRun: { isRequested: false, dismissed } });
    await until(() => pr.inlineComments().length > 0);
    const written = JSON.stringify(pr.writes());
    pr.release();
    await running;

    expect(dismissed).not.toEqual([]);
    expect(written).not.toContain('other.js');
  });

  it("gives up after one refusal of a fork's read-only token", async () => {
    const pr = await openSlowReview({ fork: true });

    const running = pr.run();
    await until(() => JSON.stringify(pr.events).includes('progress was not posted'));
    await until(() => pr.model.requests.length > 0);
    expect(pr.writes()).toHaveLength(1);
    pr.release();

    expect((await running).status).toBe('findings');
  });

  it('posts no progress for a commit that is no longer the newest, or for a shard', async () => {
    const pr = await openSlowReview();
    const outdated = parsePullRequest(pr.event().pull_request, pr.url);
    await pr.commitToHead({ 'later.txt': 'More.\n' });
    pr.release();

    await pr.run({ shard: '1/1' });
    await pr.run({ pullRequest: outdated });

    expect(pr.postedProgress()).toBe(false);
  });
});

it('posts once if the review ends before the delay, and refuses a delay that is no time', async () => {
  const pr = await openSlowReview();
  pr.release();

  await pr.run({ env: { CODECRAFT_PROGRESS_SECONDS: '3600' } });

  expect(pr.writes().map(({ method }) => method)).toEqual(['POST', 'POST', 'POST']);
  await expect(pr.run({ env: { CODECRAFT_PROGRESS_SECONDS: 'soon' } })).rejects.toMatchObject({
    code: 'bad-progress-delay',
  });
});
