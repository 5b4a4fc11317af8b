import { expect, it } from 'vitest';
import { type PublishOptions, publish, type Report, repair } from '../../src/index.js';
import { faultAt } from '../support/faults.js';
import type { GitHubOptions } from '../support/github/server.js';
import { MAINTAINER } from '../support/github/state.js';
import { BRANCH, diagnosis, HARMFUL_PATCH, ISSUE, liveIssue } from '../support/issues.js';
import type { Script } from '../support/model-server.js';
import { canConfine } from '../support/sandbox.js';

async function openIssue(script: Script = {}, options: Partial<GitHubOptions> = {}) {
  const issue = await liveIssue(script, options);
  const { env, issueUrl } = issue;
  return {
    ...issue,
    repair: async () =>
      repair({ issue: issueUrl, env, sandbox: await canConfine(), settings: { cache: false } }),
    publish: (report: Report, more?: PublishOptions) => publish(report, { env, ...more }),
    tip: () => issue.git('rev-parse', BRANCH),
  };
}

it('updates the draft when it is run again, until a person has pushed to it', async () => {
  const cause = 'It divides by zero. cc @everyone, fixes #99 <img src=x>';
  const issue = await openIssue(
    { explorer: { ...diagnosis('ratio'), cause } },
    { issue: { ...ISSUE, title: 'Crash, @everyone, closes #98 [skip ci]' } },
  );
  const report = await issue.repair();
  await issue.publish(report);
  const first = await issue.tip();

  await issue.publish(report);
  expect(await issue.tip()).toBe(first);
  const [draft] = issue.drafts();
  const message = await issue.git('log', '-1', '--format=%B', BRANCH);
  expect(`${draft?.title} ${message}`).not.toMatch(/@everyone|#9\d|\[skip ci/);
  expect(draft?.body).toContain('cc `@everyone`, fixes `#99` &lt;img');

  await issue.commitToBase({ 'README.md': 'Hello.\n' });
  const later = await issue.repair();
  expect((await issue.publish(later)).repair?.pullRequest?.status).toBe('updated');
  expect(await issue.git('rev-parse', `${BRANCH}^`)).toBe(issue.baseSha());

  const theirs = await issue.commitTo(BRANCH, { 'NOTES.md': 'Mine.\n' });
  const drafts = issue.drafts();
  const final = await issue.publish(report);
  expect(final.fixes[0]?.delivery?.status).toBe('superseded');
  expect([await issue.tip(), issue.drafts()]).toEqual([theirs, drafts]);
  expect(drafts).toHaveLength(1);
  expect(issue.issueComments()).toMatchObject([
    { body: expect.stringMatching(/Someone else has pushed.*#8, is still open.*```diff/s) },
  ]);
});

it('pushes the branch, and gives the link and the setting, if Actions may not open it', async () => {
  const issue = await openIssue({}, { barsActionsFromOpening: true });
  const report = await issue.repair();

  const final = await issue.publish(report);

  expect(final.status).toBe('findings');
  expect(await issue.tip()).toBe(final.published?.commit);
  expect(issue.issueComments()[0]?.body).toMatch(
    /compare\/main\.\.\.codecraft\/issue-3\?expand=1.*Allow GitHub Actions to create and approve/s,
  );

  await issue.publish(report, { pushToken: issue.personalToken });
  expect(issue.drafts()).toMatchObject([{ user: MAINTAINER }]);
  expect(issue.issueComments()).toMatchObject([{ body: expect.stringContaining('/pull/8') }]);
});

it('opens an ordinary pull request, and says so, if the repository cannot have drafts', async () => {
  const issue = await openIssue({}, { lacksDrafts: true });
  const report = await issue.repair();
  issue.injectFault({ match: /^POST .*pulls$/, respond: 'drop', when: 'after', skip: 1 });

  const final = await issue.publish(report);

  const note = expect.stringContaining('cannot have draft pull requests');
  expect(final.status).toBe('findings');
  expect(final.repair?.pullRequest).toMatchObject({ status: 'opened', isDraft: false });
  expect(issue.drafts()).toMatchObject([{ draft: false, body: note }]);
  expect(issue.issueComments()).toMatchObject([{ body: note }]);

  const again = await issue.publish(report);
  expect(again.repair?.pullRequest).toMatchObject({ status: 'updated', isDraft: false });
  expect(issue.issueComments()[0]?.body).not.toContain('The draft');
});

it('opens the draft with a signed commit if the base requires signatures', async () => {
  const issue = await openIssue({}, { signing: { rules: [{ branch: 'main', by: 'protection' }] } });

  const final = await issue.publish(await issue.repair(), { pushToken: issue.personalToken });

  expect(final.published?.commit).toBe(await issue.tip());
  expect(await issue.isSigned(BRANCH)).toBe(true);
  expect(issue.drafts()).toMatchObject([{ head: BRANCH, user: MAINTAINER }]);
});

it('puts the verified patch in the comment if the token may not push', async () => {
  const issue = await openIssue({}, { permissions: { contents: 'read' } });

  await issue.publish(await issue.repair());

  expect(issue.drafts()).toEqual([]);
  expect(issue.issueComments()[0]?.body).toMatch(
    /`contents: write`.*\+ {4}return total \/ count if/s,
  );
});

it('leaves one comment that says what was tried, and no branch, when every patch fails', async () => {
  const issue = await openIssue({ coder: HARMFUL_PATCH });
  issue.addComment('<!-- codecraft:v1 repair -->\n\nA forgery.');
  const report = await issue.repair();

  await issue.publish(report);
  await issue.publish(report);

  expect(issue.issueComments().map(({ body }) => body)).toEqual([
    expect.stringContaining('A forgery.'),
    expect.stringMatching(
      /No fix.*3 patches were tried.*test_average_of_nothing.*Attempt 3: rejected/s,
    ),
  ]);
  expect(await issue.git('branch', '--list', BRANCH)).toBe('');
});

it('ends with one draft and one comment whichever call of publishing fails', async () => {
  const issue = await openIssue();
  const report = await issue.repair();
  const before = issue.requests.length;
  await issue.publish(report);
  const calls = issue.requests.slice(before);

  for (const [index, call] of calls.entries()) {
    if (call.kind === 'git' && call.method === 'GET') continue;
    await issue.forgetRepair(BRANCH);
    issue.injectFault({ ...faultAt(calls, index), times: 1 });
    await issue.publish(report);
    issue.clearFaults();
    await issue.publish(report);

    expect.soft(issue.drafts(), call.path).toHaveLength(1);
    expect
      .soft(issue.issueComments(), call.path)
      .toMatchObject([{ body: expect.stringContaining('/pull/8') }]);
  }
});
