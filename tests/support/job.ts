import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codecraft } from './cli.js';
import type { Job } from './container.js';
import { temporaryDirectory } from './directory.js';
import type { LoopbackGitHub } from './github/server.js';

/** Starts the Action, in its container or straight from the bundle. */
export type Launcher = (job: Job) => Promise<{ exitCode: number; output: string }>;

export const fromBundle: Launcher = async ({ workspace, runnerTemp, env }) => {
  const result = await codecraft(['action'], {
    cwd: workspace,
    env: { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: workspace, RUNNER_TEMP: runnerTemp, ...env },
  });
  return { exitCode: result.exitCode ?? -1, output: result.all };
};

export interface JobOptions {
  inputs?: Record<string, string>;
  eventName?: string;
  event?: object;
  env?: Record<string, string>;
  /** False leaves the workspace empty, as the minimal workflow does. */
  hasCheckout?: boolean;
  /** Runs between the checkout and the Action. */
  prepare?: (job: Job) => Promise<unknown>;
}

/** One job as the runner lays it out: a shallow checkout of the merge commit, then our step. */
export async function runJob(launch: Launcher, github: LoopbackGitHub, options: JobOptions = {}) {
  const workspace = await temporaryDirectory();
  const runnerTemp = await temporaryDirectory({
    '_github_workflow/event.json': '',
    '_runner_file_commands/output': '',
    '_runner_file_commands/summary': '',
  });
  const eventPath = join(runnerTemp, '_github_workflow/event.json');
  const outputPath = join(runnerTemp, '_runner_file_commands/output');
  const summaryPath = join(runnerTemp, '_runner_file_commands/summary');
  await writeFile(eventPath, JSON.stringify(options.event ?? github.event()));
  if (options.hasCheckout !== false) await github.checkOut(workspace);

  const inputs = Object.entries({
    'github-token': github.token,
    compare: 'off',
    ...options.inputs,
  });
  const env = {
    ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_EVENT_NAME: options.eventName ?? 'pull_request',
    GITHUB_EVENT_PATH: eventPath,
    GITHUB_OUTPUT: outputPath,
    GITHUB_STEP_SUMMARY: summaryPath,
    GITHUB_REPOSITORY: `${github.owner}/${github.repo}`,
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SHA: github.mergeSha(),
    GITHUB_RUN_ID: '42',
    CODECRAFT_PROGRESS_SECONDS: 'off',
    ...options.env,
  };
  const job = { workspace, runnerTemp, env };
  await options.prepare?.(job);
  const result = await launch(job);

  const written = await readFile(outputPath, 'utf8');
  const pairs = [...written.matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
  const outputs = Object.fromEntries(pairs.map(([, name, , value]) => [name, value]));
  const onHost = (path: string) => path.replace('/github/runner_temp', runnerTemp);
  return {
    ...result,
    workspace,
    runnerTemp,
    outputs,
    summary: await readFile(summaryPath, 'utf8'),
    readOutputFile: (name: string) => readFile(onHost(outputs[name]), 'utf8'),
  };
}

export function modelInputs(model: { key: string; url: string }) {
  return { 'openai-api-key': model.key, 'openai-base-url': `${model.url}/v1` };
}
