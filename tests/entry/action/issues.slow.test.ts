import { describe, expect, it } from 'vitest';
import { CONTRIBUTOR, MAINTAINER, OTHER_APP } from '../../support/github/state.js';
import { BRANCH, diagnosis, HARMFUL_PATCH, liveIssue, RIGHT_PATCH } from '../../support/issues.js';
import { fromBundle, modelInputs, runJob } from '../../support/job.js';
import { canConfine } from '../../support/sandbox.js';

type LiveIssue = Awaited<ReturnType<typeof liveIssue>>;

function run(issue: LiveIssue, event: object = issue.issueEvent(), eventName = 'issues') {
  const inputs = { ...(issue.model && modelInputs(issue.model)), cache: 'false' };
  return runJob(fromBundle, issue, { eventName, event, inputs });
}

describe.skipIf(!(await canConfine()))('a label from a maintainer', () => {
  it('becomes a draft pull request, through one new plan and one rejected patch', async () => {
    const issue = await liveIssue({
      explorer: [diagnosis('basket_label', 0.3, 'labels.py'), diagnosis('ratio')],
      coder: [HARMFUL_PATCH, RIGHT_PATCH],
    });

    const job = await run(issue);

    expect(job.exitCode, job.output).toBe(0);
    expect(issue.model?.requests.map(({ agent }) => agent)).toEqual([
      ...['explorer', 'explorer', 'reproducer'],
      ...['coder', 'coder', 'root-cause'],
    ]);
    const [draft, ...others] = issue.drafts();
    expect(others).toEqual([]);
    expect(draft).toMatchObject({
      draft: true,
      head: BRANCH,
      base: 'main',
      title: 'Fix ratio: average() crashes on an empty basket',
    });
    expect(draft?.body).toMatch(
      /^Fixes #3\n.*count of zero.*the best of 2 diagnoses.*Give 0.*\*\*Before:.*ZeroDivisionError.*\*\*After:.*2 tests.*1\.00 = 0\.5 ×.*Attempt 1: rejected, score 0\.70/s,
    );
    expect(await issue.git('diff', '--name-status', `main..${BRANCH}`)).toBe(
      'M\tstats.py\nA\ttests/test_stats_ratio.py',
    );
    expect(await issue.git('rev-parse', `${BRANCH}^`)).toBe(issue.baseSha());
    expect(issue.issueComments()).toMatchObject([{ body: expect.stringContaining('/pull/8') }]);
    expect(job.outputs).toMatchObject({
      repair: 'verified',
      'repair-score': '1',
      'pull-request': `${issue.repositoryUrl}/pull/8`,
    });
  });
});

it.each([
  ['a stranger', { sender: CONTRIBUTOR }],
  ['a bot', { sender: OTHER_APP }],
  ['another label', { label: { name: 'bug' } }],
  ['a new issue', { action: 'opened' }],
  ['a closed issue', { issue: { number: 3, state: 'closed' } }],
])('does nothing for %s', async (_, fields) => {
  const issue = await liveIssue({});

  const job = await run(issue, issue.issueEvent(fields));

  expect(job).toMatchObject({ exitCode: 0, outputs: { status: 'skipped' } });
  expect(issue.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  expect(issue.model?.requests).toEqual([]);
});

it('answers `/codecraft fix` with the likely places when there is no key, in one comment', async () => {
  const issue = await liveIssue();
  const comment = issue.addComment('/CodeCraft fix Look at `basket_label`.', { user: MAINTAINER });
  const event = issue.issueEvent({ action: 'created', comment });

  await run(issue, event, 'issue_comment');
  const job = await run(issue, event, 'issue_comment');

  expect(job).toMatchObject({ exitCode: 0, outputs: { repair: 'located' } });
  expect(issue.reactions()).toMatchObject([{ commentId: comment?.id }]);
  expect(issue.issueComments().slice(1)).toMatchObject([
    {
      body: expect.stringMatching(
        /Likely locations.*`basket_label` in .*labels\.py#L1-L2.*names it/s,
      ),
    },
  ]);
});

it('posts the error on the issue when the repair crashes', async () => {
  const issue = await liveIssue({}, { base: { '.codecraft.yml': 'fial-on: low\n' } });

  const job = await run(issue);

  expect(job.exitCode).toBe(2);
  expect(issue.issueComments()).toMatchObject([
    { body: expect.stringMatching(/stopped with an error.*fial-on/s) },
  ]);
});
