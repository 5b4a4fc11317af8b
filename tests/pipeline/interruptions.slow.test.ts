import { mkdtemp, readdir, readFile, rmdir } from 'node:fs/promises';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { NOTHING } from '../support/analysis.js';
import { codecraft } from '../support/cli.js';
import { temporaryDirectory } from '../support/directory.js';
import { endStateOf, faultAt } from '../support/faults.js';
import { dropConnection, httpError } from '../support/model-server.js';
import { livePullRequest } from '../support/pushes.js';
import { canConfine } from '../support/sandbox.js';
import { CAPABLE_MODEL, SHOP, WITH_IS_ADULT, WITH_IS_PAID } from '../support/shop.js';

const LONG_MS = 600_000;
const UNSAFE = { 'run.js': 'export const run = (code) => eval(code);\n' };

/** The Action's job, with a temporary folder by which its processes and files can be found. */
async function openJob() {
  const pr = await livePullRequest({ base: SHOP, head: { ...WITH_IS_PAID, ...UNSAFE } });
  const folder = await temporaryDirectory({ 'event.json': JSON.stringify(pr.event()) });
  const ordinary = await temporaryDirectory();
  const env = {
    ...pr.env,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: `${folder}/event.json`,
    RUNNER_TEMP: folder,
    INPUT_COMPARE: 'off',
    INPUT_SEVERITY: 'medium',
  };
  const start = (TMPDIR = ordinary) => codecraft(['action'], { env: { ...env, TMPDIR } });
  return { pr, start, temporary: ordinary };
}

async function processesUsing(folder: string) {
  const ids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name));
  const read = (id: string, name: string) =>
    readFile(`/proc/${id}/${name}`, 'utf8').catch(() => '');
  const found = await Promise.all(
    ids.map(async (id) =>
      (await read(id, 'environ')).includes(folder) ? read(id, 'cmdline') : [],
    ),
  );
  return found.flat();
}

/** On a busy disk, the folders are still being deleted when the job has ended. */
async function expectNothingLeftIn(folder: string, message: string) {
  await expect.poll(() => readdir(folder), { message, timeout: 30_000 }).toEqual([]);
  await expect.poll(() => processesUsing(folder), { message, timeout: 30_000 }).toEqual([]);
}

async function calmRun() {
  const { pr, start } = await openJob();
  const started = performance.now();
  await start();
  const milliseconds = performance.now() - started;
  return { calls: [...pr.requests], milliseconds, expected: await endStateOf(pr) };
}

describe.skipIf(!(await canConfine()))('a job that is run again finishes the work', () => {
  it(
    'after SIGTERM at any stage, or while GitHub hangs, which leaves no process and no file',
    async () => {
      const { calls, milliseconds, expected } = await calmRun();
      const writes = calls.flatMap(({ method, path }, at) =>
        method !== 'GET' && !path.endsWith('upload-pack') ? at : [],
      );
      const stops = [
        ...[0.2, 0.4, 0.6, 0.75].map((share) => ({ share, call: undefined })),
        ...[1, ...writes].map((call) => ({ share: undefined, call })),
      ];

      for (const { share, call } of stops) {
        const { pr, start, temporary } = await openJob();
        const hang = call && pr.injectFault({ ...faultAt(calls, call), respond: 'hang', times: 1 });
        const running = start();
        if (share) await new Promise((resolve) => setTimeout(resolve, share * milliseconds));
        else await vi.waitUntil(() => hang && hang.times === 0, 60_000);
        running.kill('SIGTERM');
        const { all } = await running;

        const where = `${share ?? calls[call ?? 0]?.path}\n${all}`;
        expect(all).not.toMatch(/^\s+at /m);
        await expectNothingLeftIn(temporary, where);
        await start();
        expect(await endStateOf(pr), where).toEqual(expected);
      }
    },
    LONG_MS,
  );

  it(
    'after the disk was full, wherever it filled up',
    async ({ skip }) => {
      // The sandbox would skip a longer name.
      const disk = await mkdtemp('/tmp/d');
      onTestFinished(() => rmdir(disk));
      const mounted = await execa('mount', ['-t', 'tmpfs', 'tmpfs', disk], { reject: false });
      skip(mounted.failed, 'Only root can make a small disk.');
      onTestFinished(async () => void (await execa('umount', [disk])));
      const { expected } = await calmRun();

      for (const size of ['8k', '256k', '2m', '10m']) {
        await execa('mount', ['-o', `remount,size=${size}`, disk]);
        const { pr, start } = await openJob();

        const { all } = await start(disk);

        expect(all, size).toContain('The disk is full');
        expect(all, size).not.toMatch(/^\s+at |proven/m);
        await expectNothingLeftIn(disk, size);
        await start();
        const { reviews: _, threads, ...rest } = await endStateOf(pr);
        expect(expected, size).toMatchObject(rest);
        expect(threads, size).toHaveLength(expected.threads.length);
      }
    },
    LONG_MS,
  );

  it.each([
    ['logic', httpError(503)],
    ['judge', dropConnection()],
    ['test', httpError(500)],
    ['test-judge', dropConnection()],
    ['fix', httpError(502)],
  ])('after the model failed the agent %s', async (agent, fault) => {
    let isDown = true;
    const script = { ...CAPABLE_MODEL, coverage: NOTHING };
    const pr = await livePullRequest(
      { base: SHOP, head: WITH_IS_ADULT },
      { ...script, [agent]: () => (isDown ? fault : script[agent]) },
    );
    const reviewed = pr.headSha();

    expect((await pr.run({ severity: 'medium' })).report.status).toBe('incomplete');
    expect(pr.headSha()).toBe(reviewed);
    isDown = false;
    await pr.run({ severity: 'medium' });

    expect(await pr.git('show', `${pr.headSha()}:people.py`)).toContain('age >= 18');
    expect(await pr.git('rev-parse', `${pr.headSha()}^`)).toBe(reviewed);
    expect([pr.inlineComments().length, pr.issueComments().length]).toEqual([1, 1]);
  });
});
