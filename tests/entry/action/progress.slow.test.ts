import { expect, it, vi } from 'vitest';
import { NOTHING } from '../../support/analysis.js';
import { codecraft } from '../../support/cli.js';
import { type LoopbackGitHub, startGitHub } from '../../support/github/server.js';
import { fromBundle, runJob } from '../../support/job.js';
import { startModelServer } from '../../support/model-server.js';

type Env = Record<string, string>;

const STARTERS = {
  'the Action': (github: LoopbackGitHub, env: Env) => runJob(fromBundle, github, { env }),
  '--publish': ({ pullRequestUrl, token, url, apiUrl }: LoopbackGitHub, env: Env) =>
    codecraft(['review', pullRequestUrl, '--publish'], {
      env: { ...env, GITHUB_TOKEN: token, GITHUB_SERVER_URL: url, GITHUB_API_URL: apiUrl },
    }),
};

it.each(Object.entries(STARTERS))('%s posts progress, and then edits it', async (_, start) => {
  const github = await startGitHub({
    base: { '.codecraft.yml': 'cache: false\ndepth: quick\n' },
    head: { 'run.js': 'export const run = (code) => eval(code);\n' },
  });
  let summaryMeanwhile: string | undefined;
  const model = await startModelServer({
    async '*'() {
      await vi.waitUntil(() => github.inlineComments().length > 0, { timeout: 200_000 });
      summaryMeanwhile ??= github.issueComments()[0]?.body;
      return NOTHING;
    },
  });

  await start(github, { ...model.env(), CODECRAFT_PROGRESS_SECONDS: '0' });

  expect(summaryMeanwhile).toMatch(/review in progress.*run\.js/s);
  expect(github.issueComments()).toMatchObject([{ body: expect.stringContaining('Reviewed') }]);
  expect([github.reviews().length, github.inlineComments().length]).toEqual([1, 1]);
  expect(github.requests.filter(({ kind }) => kind === 'api').length).toBeLessThanOrEqual(12 + 13);
});
