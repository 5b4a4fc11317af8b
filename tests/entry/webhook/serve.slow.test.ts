import { createHmac, randomUUID } from 'node:crypto';
import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { codecraft, sandboxFlags } from '../../support/cli.js';
import { temporaryDirectory } from '../../support/directory.js';
import { CONTRIBUTOR } from '../../support/github/state.js';
import { diagnosis, liveIssue } from '../../support/issues.js';
import { hang } from '../../support/model-server.js';

const SECRET = 'a made-up secret';
const PATIENTLY = { timeout: 100_000, interval: 100 };

function signatureOf(body: string, secret = SECRET) {
  return `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
}

async function startServer(env: object, log: string, ...flags: string[]) {
  const args = [
    'serve',
    '--port=0',
    '--no-cache',
    '--job-log',
    log,
    ...flags,
    ...(await sandboxFlags()),
  ];
  const running = codecraft(args, { env: { ...env, GITHUB_WEBHOOK_SECRET: SECRET } });
  onTestFinished(async () => {
    running.kill();
    await running;
  });
  let printed = '';
  running.stderr.on('data', (chunk) => {
    printed += chunk;
  });
  const url = await vi.waitUntil(() => /Listening on (\S+),/.exec(printed)?.[1], PATIENTLY);

  async function deliver(payload: object | string, headers: Record<string, string> = {}) {
    const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
    const response = await fetch(url, {
      method: 'POST',
      body,
      headers: {
        'x-github-event': 'issues',
        'x-github-delivery': randomUUID(),
        'x-hub-signature-256': signatureOf(body),
        ...headers,
      },
    });
    return { code: response.status, ...((await response.json()) as object) };
  }

  async function stop(signal: NodeJS.Signals) {
    running.kill(signal);
    return (await running).exitCode;
  }
  return { url, deliver, stop };
}

async function newLog() {
  const path = join(await temporaryDirectory(), 'jobs.jsonl');
  const events = async () => (await readFile(path, 'utf8')).match(/(?<="event":")\w+/g) ?? [];
  return { path, events };
}

it('listens on loopback, and queues only signed deliveries from a maintainer, up to its limit', async () => {
  const issue = await liveIssue({ explorer: hang() });
  const log = await newLog();
  const { url, deliver } = await startServer(issue.env, log.path, '--max-queue=1');
  const event = issue.issueEvent({ action: 'opened' });
  const forged = signatureOf(JSON.stringify(event), 'another secret');

  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  for (const signature of [forged, '', 'sha256=short']) {
    expect(await deliver(event, { 'x-hub-signature-256': signature })).toMatchObject({ code: 401 });
  }
  expect(await deliver('x'.repeat(2 ** 21))).toMatchObject({ code: 413 });
  expect(await deliver('{ not JSON')).toMatchObject({ code: 400 });
  expect(issue.requests).toEqual([]);
  expect(await deliver({ zen: '' }, { 'x-github-event': 'ping' })).toMatchObject({ code: 200 });
  expect(await deliver({ ...event, sender: CONTRIBUTOR })).toMatchObject({ status: 'ignored' });
  expect(await log.events()).toEqual([]);

  const together = await Promise.all([deliver(event), deliver(issue.issueEvent())]);
  expect(together.map(({ code }) => code).sort()).toEqual([200, 202]);
  const another = issue.issueEvent({ issue: { number: 4, title: 'Another' } });
  expect(await deliver(another)).toMatchObject({ code: 503 });
});

it('resumes after a stop and after a kill, and does nothing twice for a redelivery', async () => {
  const issue = await liveIssue({ explorer: [hang(), hang(), diagnosis('ratio')] });
  const log = await newLog();
  const env = { ...issue.env, TMPDIR: await temporaryDirectory() };
  const asked = (times: number) =>
    vi.waitUntil(() => issue.model?.requests.length === times, PATIENTLY);
  const id = { 'x-github-delivery': 'first' };

  const first = await startServer(env, log.path);
  expect(await first.deliver(issue.issueEvent(), id)).toMatchObject({ code: 202 });
  await asked(1);
  expect(await first.stop('SIGTERM')).toBe(0);
  expect(issue.issueComments()).toEqual([]);

  const second = await startServer(env, log.path);
  await asked(2);
  await second.stop('SIGKILL');
  await appendFile(log.path, '{"version":1,"ti');

  const third = await startServer(issue.env, log.path);
  await vi.waitUntil(async () => (await log.events()).includes('finished'), PATIENTLY);
  expect(issue.drafts()).toHaveLength(1);
  expect(await third.deliver(issue.issueEvent(), id)).toMatchObject({ status: 'duplicate' });
  expect(await third.deliver(issue.issueEvent())).toMatchObject({ status: 'duplicate' });
  expect((await log.events()).join(' ')).toBe(
    'queued started interrupted started started finished',
  );
});

it('abandons a job that has crashed the process three times', async () => {
  const issue = await liveIssue({});
  const log = await newLog();
  const address = { serverUrl: issue.url, owner: issue.owner, repo: issue.repo, number: 3 };
  const queued = {
    event: 'queued',
    issue: { title: 'A', body: '', address },
    by: 'a',
    deliveries: [],
  };
  const entries = [queued, ...Array(3).fill({ event: 'started' })];
  await appendFile(
    log.path,
    entries.map((it) => `${JSON.stringify({ version: 1, job: 'j', ...it })}\n`).join(''),
  );

  await startServer(issue.env, log.path);

  expect([(await log.events()).at(-1), issue.model?.requests]).toEqual(['failed', []]);
  expect(issue.issueComments()).toMatchObject([{ body: expect.stringContaining('died 3 times') }]);
});

it('queues a second repair of an issue whose text has changed', async () => {
  const issue = await liveIssue({ explorer: hang() });
  const { deliver } = await startServer(issue.env, (await newLog()).path);
  const saying = (body: string) => issue.issueEvent({ issue: { number: 3, title: 'Crash', body } });

  expect(await deliver(saying('It crashes.'))).toMatchObject({ status: 'queued' });
  expect(await deliver(saying('It crashes in ratio().'))).toMatchObject({ status: 'queued' });
});

it('does not start without a secret', async () => {
  const { exitCode, stderr } = await codecraft(['serve', '--port=0']);

  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('GITHUB_WEBHOOK_SECRET')]);
});
