import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Report } from '../../../src/core/records/report.js';
import { codecraft, time } from '../timing.js';
import { answerCodeCraft, answerPeer, TITLE } from './answers.js';
import type { GitHub } from './github.js';
import { suspectsIn } from './hosted-change.js';
import { startModel } from './model.js';

export interface Outcome {
  readonly seconds: number;
  readonly apiCalls: number;
  readonly prompts: readonly string[];
}

const TOKEN = 'made-up-for-the-benchmark';
const MODEL = 'scripted';
const { PATH, HOME, CODECRAFT_CACHE_DIR } = process.env;

/** Clones the pull request, reviews it and posts, with no reply from an earlier run at hand. */
export async function runCodeCraft(github: GitHub, ...flags: string[]): Promise<Outcome> {
  const suspects = suspectsIn(github.change);
  const model = await startModel((prompt) => answerCodeCraft(prompt, suspects));
  const callsBefore = github.calls.length;
  const command = codecraft('review', github.pullRequestUrl, '--publish', '--no-cache');
  const reporting = ['--format=json', '--fail-on=none', `--model=openai/${MODEL}`];
  const env = {
    PATH,
    HOME,
    CODECRAFT_CACHE_DIR,
    GITHUB_TOKEN: TOKEN,
    GITHUB_SERVER_URL: new URL(github.apiUrl).origin,
    GITHUB_API_URL: github.apiUrl,
    OPENAI_BASE_URL: model.url,
  };
  const setting = { cwd: '/', env, extendEnv: false };
  const { seconds, stdout } = await time([...command, ...reporting, ...flags], setting);

  const { findings }: Report = JSON.parse(stdout);
  if (!findings.some(({ title }) => title.startsWith(TITLE))) {
    throw new Error("CodeCraft's report has none of the model's findings.");
  }
  return { seconds, apiCalls: github.calls.length - callsBefore, prompts: model.prompts };
}

/** litellm ships the list of prices and the vocabulary that would otherwise be downloaded. */
export function withoutDownloads(bin: string): Record<string, string> {
  const litellm = join(bin, '../lib/python3.12/site-packages/litellm');
  return {
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    TIKTOKEN_CACHE_DIR: join(litellm, 'litellm_core_utils/tokenizers'),
  };
}

/** As its own Action does: describe, review and improve, in one process. */
export async function runPeer(github: GitHub, bin: string, scratch: string): Promise<Outcome> {
  const suspects = suspectsIn(github.change);
  const model = await startModel((prompt) => answerPeer(prompt, suspects));
  const cwd = await mkdtemp(join(scratch, 'peer-'));
  const event = { action: 'opened', pull_request: github.pullRequest() };
  await writeFile(join(cwd, 'event.json'), JSON.stringify(event));
  const env = {
    PATH,
    HOME: cwd,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(cwd, 'event.json'),
    GITHUB_OUTPUT: join(cwd, 'output'),
    GITHUB_TOKEN: TOKEN,
    GITHUB__BASE_URL: github.apiUrl,
    OPENAI__API_BASE: model.url,
    OPENAI__KEY: TOKEN,
    CONFIG__MODEL: `openai/${MODEL}`,
    CONFIG__CUSTOM_MODEL_MAX_TOKENS: '128000',
    ...withoutDownloads(bin),
  };
  const command = [join(bin, 'python'), '-m', 'pr_agent.servers.github_action_runner'];
  const { seconds } = await time(command, { cwd, env, extendEnv: false });

  const posts = github.calls.filter(({ body }) => body.includes(TITLE));
  if (posts.length < 2) throw new Error('pr-agent did not post both a review and suggestions.');
  return { seconds, apiCalls: github.calls.length, prompts: model.prompts };
}
