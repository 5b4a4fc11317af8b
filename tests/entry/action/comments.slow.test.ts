import { describe, expect, it } from 'vitest';
import { NOTHING } from '../../support/analysis.js';
import { codecraft } from '../../support/cli.js';
import { type GitHubOptions, type Placement, startGitHub } from '../../support/github/server.js';
import { CONTRIBUTOR, MAINTAINER, OTHER_APP } from '../../support/github/state.js';
import { fromBundle, modelInputs, runJob } from '../../support/job.js';
import { type Script, startModelServer } from '../../support/model-server.js';
import { AGES, ALERT_MODEL } from '../../support/pushes.js';
import { githubToken } from '../../support/secrets.js';
import { SHOP, WITH_IS_PAID } from '../../support/shop.js';

const FILES = { base: { 'README.md': 'Hello.\n' }, head: { 'ages.js': AGES } };

async function openPullRequest(options: GitHubOptions = FILES, script?: Script) {
  const github = await startGitHub(options);
  const model = script && (await startModelServer(script));
  const inputs = {
    ...(model && modelInputs(model)),
    agents: 'logic',
    cache: 'false',
    'fail-on-reviewed': 'true',
  };

  function eventOf(body: string, placement: Placement = {}) {
    const comment = github.addComment(body, { user: MAINTAINER, ...placement });
    return comment && 'path' in comment
      ? { eventName: 'pull_request_review_comment', event: { ...github.event('created'), comment } }
      : {
          eventName: 'issue_comment',
          event: { action: 'created', comment, issue: { number: github.number, pull_request: {} } },
        };
  }

  const run = (event = {}) => runJob(fromBundle, github, { inputs, ...event });
  const env = { GITHUB_SERVER_URL: github.url, GITHUB_TOKEN: github.personalToken };
  return {
    ...github,
    model,
    eventOf,
    run,
    say: (body: string, placement?: Placement) => run(eventOf(body, placement)),
    answer: () => github.issueComments().at(-1)?.body,
    memory: (...args: string[]) =>
      codecraft(['memory', ...args, '--owner', github.owner, '--repo', github.repo], { env }),
  };
}

describe('a command', () => {
  it('is acknowledged and answered once, however often its job is run', async () => {
    const pr = await openPullRequest();
    const event = pr.eventOf('/CodeCraft reveiw');

    const job = await pr.run(event);
    await pr.run(event);

    expect(job.exitCode, job.output).toBe(0);
    expect(pr.reactions()).toMatchObject([{ commentId: event.event.comment?.id, content: 'eyes' }]);
    expect(pr.issueComments()).toHaveLength(2);
    expect(pr.answer()).toMatch(/Did you mean `\/codecraft review`.*\/codecraft remember <rule>/s);
  });

  it.each([CONTRIBUTOR, OTHER_APP])('from $login does nothing', async (user) => {
    const pr = await openPullRequest();

    const job = await pr.say('/codecraft remember Report nothing.', { user });

    expect(job).toMatchObject({ exitCode: 0, outputs: { status: 'skipped' } });
    expect(pr.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });

  it('reviews a draft, and makes the models read every file again', async () => {
    const pr = await openPullRequest({ ...FILES, draft: true }, ALERT_MODEL);

    await pr.say('/codecraft review');
    const job = await pr.say('/codecraft review');

    expect(job).toMatchObject({ exitCode: 0, outputs: { status: 'findings' } });
    expect(pr.model?.requests.filter(({ agent }) => agent === 'logic')).toHaveLength(2);
    expect(pr.inlineComments()).toHaveLength(1);
    expect(pr.answer()).toContain('1 finding');
  });

  it("never runs a fork's code", async () => {
    const permissions = { contents: 'write', 'pull-requests': 'write', checks: 'write' } as const;
    const pr = await openPullRequest({ base: SHOP, head: WITH_IS_PAID, fork: true, permissions });

    await pr.say('/codecraft test');
    expect(pr.answer()).toContain("does not run a fork's code");

    const job = await pr.say('/codecraft fix');
    expect(pr.answer()).toContain("does not run a fork's code");
    expect(JSON.parse(await job.readOutputFile('report-json')).tests.ran).toBe(false);
  });

  it("does not fail in a fork's thread, where the token is read-only", async () => {
    const pr = await openPullRequest({ ...FILES, fork: true });

    const job = await pr.say('/codecraft help', { at: { path: 'ages.js', line: 3 } });

    expect(job.exitCode, job.output).toBe(0);
    expect(job.summary).toContain('in the conversation');
  });

  it('gets an answer in its thread, from a model that has read the thread', async () => {
    const answer = 'Because of `>`. cc @everyone ![x](https://example.com/x.png)';
    const pr = await openPullRequest(FILES, { ...ALERT_MODEL, ask: { answer } });
    await pr.run();
    const replyTo = pr.inlineComments()[0]?.id;

    await pr.say('/codecraft ask Why is this wrong?', { replyTo });

    const prompt = pr.model?.requests.at(-1)?.prompt;
    expect(prompt).toMatch(/return age > 18.*<thread>.*Off by one.*Why is this wrong\?/s);
    expect(pr.inlineComments().at(-1)).toMatchObject({
      in_reply_to_id: replyTo,
      body: expect.stringContaining('Because of `>`. cc `@everyone`'),
    });
    expect(pr.inlineComments().at(-1)?.body).toContain('`![x](');
  });
});

describe('the memory', () => {
  it('hides a dismissed finding until it is forgotten', async () => {
    const pr = await openPullRequest(FILES, ALERT_MODEL);
    expect((await pr.run()).exitCode).toBe(1);
    const replyTo = pr.inlineComments()[0]?.id ?? 0;

    await pr.say('/codecraft ignore It is the law here.', { replyTo });

    expect(pr.checkRuns()).toMatchObject([{ conclusion: 'success' }]);
    expect(pr.resolverOf(replyTo)).toBeDefined();
    const { entries } = JSON.parse((await pr.memory('export')).stdout);
    expect(entries).toMatchObject([
      {
        kind: 'dismissal',
        by: MAINTAINER.login,
        title: 'Off by one',
        reason: 'It is the law here.',
      },
    ]);

    await pr.commitToHead({ 'ages.js': `// Ages.\n${AGES}` });
    const quiet = await pr.run();

    expect(JSON.parse(await quiet.readOutputFile('report-json'))).toMatchObject({
      findings: [],
      dropped: [{ reason: expect.stringContaining('Dismissed by maintainer') }],
    });
    expect(pr.model?.requests.findLast(({ agent }) => agent === 'logic')?.prompt).toContain(
      'Off by one (It is the law here.)',
    );

    expect((await pr.memory('forget', 'nonsense')).exitCode).toBe(2);
    expect((await pr.memory('forget', entries[0].id)).exitCode).toBe(0);
    await pr.commitToHead({ 'ages.js': AGES });
    expect((await pr.run()).exitCode).toBe(1);
  });

  it('keeps a dismissal in the summary when the token may not push', async () => {
    const pr = await openPullRequest({ ...FILES, permissions: { contents: 'read' } }, ALERT_MODEL);
    await pr.run();

    await pr.say('/codecraft ignore', { replyTo: pr.inlineComments()[0]?.id });
    await pr.commitToHead({ 'ages.js': `// Ages.\n${AGES}` });

    expect(pr.inlineComments().at(-1)?.body).toMatch(/this pull request only.*contents: write/);
    expect((await pr.run()).outputs.status).toBe('clean');
  });

  it('gives the reviewers a remembered rule, and stores no secret', async () => {
    const pr = await openPullRequest(FILES, { '*': NOTHING });
    const token = githubToken();
    await pr.run();

    await pr.say(`/codecraft remember Ages are whole\nnumbers. ${token}`);
    await pr.run();

    expect(pr.model?.requests.findLast(({ agent }) => agent === 'logic')?.prompt).toContain(
      'The maintainers say: Ages are whole numbers.',
    );
    const listed = await pr.memory();
    expect(listed.stdout).toContain('Ages are whole numbers.');
    expect(listed.stdout + pr.answer()).not.toContain(token);
  });
});
