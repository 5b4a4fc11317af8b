import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { pinnedRequirement } from '../../src/workspace/toolbox.js';
import { type Job, runProgramInContainer } from '../support/container.js';
import { temporaryDirectory } from '../support/directory.js';

const AS_NOBODY = ['--reuid=nobody', '--regid=nogroup', '--clear-groups'];

async function newJob(env: Job['env'] = {}): Promise<Job> {
  return { workspace: await temporaryDirectory(), runnerTemp: await temporaryDirectory(), env };
}

async function shellAsNobody(script: string) {
  return runProgramInContainer(await newJob(), 'setpriv', [...AS_NOBODY, 'sh', '-ec', script]);
}

describe('the image', () => {
  it('gives any user Node 24, git, Python with venv, and the pinned tools', async () => {
    const { exitCode, output } = await shellAsNobody(`
      cd /tmp
      node --version
      git --version
      "$CODECRAFT_TOOLS/bin/ruff" --version
      "$CODECRAFT_TOOLS/bin/uv" --version
      PYTHONPATH="$CODECRAFT_TOOLS" python3 -B -c 'import griffe'
      python3 -m venv venv
      venv/bin/pip install --quiet --no-index --find-links "$CODECRAFT_TOOLS/wheels" pytest coverage
      venv/bin/pip freeze`);

    expect(exitCode, output).toBe(0);
    expect(output).toMatch(/^v24\./m);
    expect(output).toContain('git version');
    expect(output).toContain(pinnedRequirement('ruff').replace('==', ' '));
    expect(output).toContain(pinnedRequirement('uv').replace('==', ' '));
    expect(output).toContain(pinnedRequirement('pytest'));
    expect(output).toContain(pinnedRequirement('coverage'));
  });

  it('lets only root change the program and its tools', async () => {
    const run = await shellAsNobody('cd /; find /opt/codecraft -writable -o ! -readable');

    expect(run).toMatchObject({ exitCode: 0, output: '' });
  });
});

describe('the stand-in for the runner', () => {
  it('refuses a new namespace, as Docker does', async () => {
    // Creating a user namespace takes no capability, so only the seccomp profile can refuse it.
    const run = await runProgramInContainer(await newJob(), 'unshare', ['--user', 'true']);

    expect(run.output).toContain('Operation not permitted');
    expect(run.exitCode).toBe(1);
  });

  it("runs as root, with Docker's default capabilities and no more", async () => {
    const { output } = await runProgramInContainer(await newJob(), 'cat', ['/proc/self/status']);

    expect(output).toMatch(/^Uid:\t0\t/m);
    expect(output).toMatch(/^CapEff:\t00000000a80425fb$/m);
  });

  it('passes inputs whole, and rewrites the paths of the host', async () => {
    const job = await newJob({ 'INPUT_CUSTOM-PROMPT': 'two\nlines' });
    job.env.GITHUB_OUTPUT = join(job.runnerTemp, '_runner_file_commands', 'output');
    job.env.GITHUB_EVENT_PATH = join(job.runnerTemp, '_github_workflow', 'event.json');
    const script = `fs.writeFileSync(
      process.env.GITHUB_OUTPUT, JSON.stringify({ ...process.env, cwd: process.cwd() }))`;

    await runProgramInContainer(job, 'node', ['--eval', script]);

    expect(JSON.parse(await readFile(job.env.GITHUB_OUTPUT, 'utf8'))).toMatchObject({
      'INPUT_CUSTOM-PROMPT': 'two\nlines',
      GITHUB_OUTPUT: '/github/file_commands/output',
      GITHUB_EVENT_PATH: '/github/workflow/event.json',
      GITHUB_WORKSPACE: '/github/workspace',
      RUNNER_TEMP: '/github/runner_temp',
      HOME: '/github/home',
      cwd: '/github/workspace',
    });
  });

  it("lets root reach a server on the host's loopback, and the stand-in socket", async () => {
    const server = createServer((_, response) => response.end('hello')).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    const script = `
      console.log((fs.statSync('/var/run/docker.sock').mode & 0o777).toString(8));
      net.connect('/var/run/docker.sock').resume();
      fetch('http://127.0.0.1:${port}').then((reply) => reply.text()).then(console.log)`;

    const run = await runProgramInContainer(await newJob(), 'node', ['--eval', script]);

    expect(run).toEqual({ exitCode: 0, output: '660\nhello', dockerConnections: 1 });
  });
});
