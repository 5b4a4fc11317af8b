import { analyze, publish, type Settings } from '../../src/index.js';
import { CLEAN_ENV, claim, NOTHING, UPHOLD_ALL } from './analysis.js';
import { type GitHubOptions, startGitHub } from './github/server.js';
import { modelInputs } from './job.js';
import { type ReceivedRequest, type Script, startModelServer } from './model-server.js';
import { canConfine } from './sandbox.js';

export const AGES = `/** 18 counts. */
export function isAdult(age) {
  return age > 18;
}
`;

export const AGE_CLAIM = claim({
  path: 'ages.js',
  line: 3,
  quote: 'return age > 18',
  title: 'Off by one',
});

/** Reports the bug in `ages.js` whenever it is shown it. */
export const ALERT_MODEL: Script = {
  '*': NOTHING,
  logic: ({ prompt }: ReceivedRequest) => ({
    findings: prompt.includes('+|   return age > 18') ? [AGE_CLAIM] : [],
  }),
  judge: UPHOLD_ALL,
};

/** A pull request, and a way to run the library on it as the Action's job would. */
export async function livePullRequest(options: GitHubOptions, script?: Script) {
  const github = await startGitHub(options);
  const model = script && (await startModelServer(script));
  const { owner, repo, number } = github;
  const env = {
    ...CLEAN_ENV,
    ...model?.env(),
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_TOKEN: github.token,
  };

  async function run(settings: Settings = {}, pullRequest: object = { owner, repo, number }) {
    const asked = model?.requests.length ?? 0;
    const analysis = await analyze({
      pullRequest: pullRequest as { owner: string; repo: string; number: number },
      env,
      sandbox: await canConfine(),
      settings: { cache: false, compare: 'off', agents: ['logic'], severity: 'low', ...settings },
    });
    const report = await publish(analysis, { env });
    const requests = model?.requests.slice(asked) ?? [];
    const prompts = requests.filter(({ agent }) => agent === 'logic').map(({ prompt }) => prompt);
    const read = [...prompts.join('\n').matchAll(/<file path="(.+?)">/g)].map(([, path]) => path);
    return {
      report,
      requests,
      read: read.sort(),
      titles: report.findings.map(({ title }) => title),
    };
  }

  return {
    ...github,
    run,
    env,
    options: { env, pullRequest: { owner, repo, number } },
    model,
    modelInputs: model && modelInputs(model),
    summary: () => github.issueComments().find(({ body }) => body.includes('## CodeCraft'))?.body,
    resolvers: () =>
      github
        .inlineComments()
        .filter(({ in_reply_to_id }) => !in_reply_to_id)
        .map(({ id }) => github.resolverOf(id)),
  };
}
