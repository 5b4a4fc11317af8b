import { describe, expect, it } from 'vitest';
import { withMarker } from '../../src/store/comment-marker.js';
import { ACTIONS_BOT } from '../support/github/state.js';
import { sampleReport } from '../support/report.js';
import { findingAt, findingWithFix, openPullRequest } from './pull-request-fixture.js';

const ONE_OF_EACH = { reviews: 1, inline: 1, comments: 1, checks: 1 };
const ONE_FINDING = { findings: [findingAt(10)] };
const LINE_10 = { path: 'cart.py', line: 10 };

describe('publishing', () => {
  it('posts one review, a check and a summary in six calls', async () => {
    const pr = await openPullRequest();
    const runUrl = `${pr.repositoryUrl}/actions/runs/1`;
    const findings = [findingAt(10), findingAt(60, { severity: 'low' })];

    const report = await pr.publish({ findings }, { runUrl });

    expect(report).toMatchObject({ status: 'findings', skipped: [] });
    expect(pr.reviews()).toMatchObject([{ state: 'COMMENTED', commit_id: pr.reviewedSha }]);
    expect(pr.inlineComments()).toMatchObject([
      { ...LINE_10, body: expect.stringContaining('High 8.0') },
    ]);
    expect(pr.checkRuns()).toMatchObject([
      { name: 'CodeCraft', head_sha: pr.reviewedSha, conclusion: 'failure', details_url: runUrl },
    ]);
    expect(pr.summary()).toContain('2 findings, 1 blocking');
    expect(pr.summary()).toContain('Details of 1 finding');
    expect(pr.apiCalls()).toHaveLength(6);
  });

  it('leaves no review on a clean change', async () => {
    const pr = await openPullRequest();

    await pr.publish({});

    expect(pr.posts()).toEqual({ reviews: 0, inline: 0, comments: 1, checks: 1 });
    expect(pr.checkRuns()).toMatchObject([{ conclusion: 'success' }]);
  });

  it('narrows a range to its hunk, and links to findings outside the diff', async () => {
    const pr = await openPullRequest();
    const spread = findingAt(10, { id: 'spread', endLine: 60 });
    const suggestion = { line: 62, endLine: 66, replacement: 'pass' };

    await pr.publish({
      findings: [findingAt(10), findingAt(35), spread, findingAt(60, { endLine: 70, suggestion })],
    });

    expect(pr.inlineComments()).toMatchObject([
      LINE_10,
      { start_line: 60, line: 63, body: expect.not.stringContaining('```suggestion') },
    ]);
    expect(pr.summary()).toContain(`/blob/${pr.reviewedSha}/cart.py#L35)`);
    expect(pr.summary()).toContain(`/blob/${pr.reviewedSha}/cart.py#L10-L60)`);
  });

  it('caps the comments, worst first, and does not post the next ten on a second run', async () => {
    const pr = await openPullRequest();
    const repeats = Array.from({ length: 2000 }, (_, index) =>
      findingAt(10, { id: `repeat${index}`, severity: 'medium', rule: 'B006' }),
    );
    const findings = [...repeats, findingAt(60)];

    await pr.publish({ findings });
    await pr.publish({ findings });

    expect(pr.posts()).toEqual({ ...ONE_OF_EACH, inline: 10 });
    expect(pr.inlineComments()[0]).toMatchObject({ line: 60 });
    expect(pr.summary()).toContain('(×2,000)');
  });

  it('finds its comments on a later page, though the finding moved and was reworded', async () => {
    const pr = await openPullRequest();
    for (let index = 0; index < 101; index += 1) {
      pr.addComment('Nice.');
      pr.addComment('Nice.', { at: LINE_10 });
    }

    await pr.publish(ONE_FINDING);
    await pr.publish({ findings: [findingAt(13, { id: 'at10', title: 'Other words' })] });

    expect(pr.posts()).toEqual({ reviews: 1, inline: 102, comments: 102, checks: 1 });
    expect(pr.summary()).toContain('Other words');
  });

  it.each(['token', 'personalToken'] as const)(
    'trusts only the markers that its %s wrote',
    async (kind) => {
      const pr = await openPullRequest();
      const forged = withMarker({ kind: 'summary' }, 'All is well.');
      pr.addComment(forged, kind === 'token' ? {} : { user: ACTIONS_BOT });
      pr.addComment(withMarker({ kind: 'finding', id: 'at10' }, 'Fine.'), { at: LINE_10 });

      await pr.publish(ONE_FINDING, { token: pr[kind] });
      await pr.publish(ONE_FINDING, { token: pr[kind] });

      expect(pr.posts()).toMatchObject({ reviews: 1, inline: 2, comments: 2 });
      expect(pr.issueComments()[0]?.body).toBe(forged);
    },
  );

  it('refuses a report that is not about a pull request', async () => {
    const pr = await openPullRequest();

    await expect(pr.publish({ subject: sampleReport().subject })).rejects.toMatchObject({
      kind: 'usage',
    });
  });
});

describe('publishing without a permission', () => {
  it('does the rest, and names it in the summary', async () => {
    const pr = await openPullRequest({ permissions: { checks: 'none' } });

    const report = await pr.publish(ONE_FINDING);

    expect(report.status).toBe('findings');
    expect(pr.posts()).toEqual({ ...ONE_OF_EACH, checks: 0 });
    expect(pr.summary()).toContain('`checks: write`');
  });

  it('tries no push from a fork, and is not incomplete for its read-only token', async () => {
    const pr = await openPullRequest({ fork: true, headRef: 'main' });

    const report = await pr.publish(findingWithFix());

    expect(report.status).toBe('findings');
    expect(report.skipped).toMatchObject(
      ['pull-requests: write', 'checks: write', 'pull-requests: write'].map((permission) => ({
        stage: 'publish',
        incomplete: false,
        reason: expect.stringContaining(permission),
      })),
    );
    expect(pr.requests.filter(({ path }) => path.endsWith('receive-pack'))).toEqual([]);
  });
});

describe('publishing while GitHub fails', () => {
  it.each([
    ['before', { status: 502 }],
    ['after', 'drop'],
  ] as const)(
    'posts everything once when each POST fails %s it is applied',
    async (when, respond) => {
      const pr = await openPullRequest();
      for (const match of [/^POST .*reviews$/, /^POST .*comments$/, /^POST .*check-runs$/]) {
        pr.injectFault({ match, respond, when });
      }

      const report = await pr.publish(ONE_FINDING);

      expect(pr.posts()).toEqual(ONE_OF_EACH);
      expect(report.skipped).toEqual([]);
    },
  );

  it("posts everything when GitHub finds neither the token's user nor a list of checks", async () => {
    const pr = await openPullRequest();
    pr.injectFault({
      match: /^GET (\/user|.*check-runs)$/,
      respond: { status: 404 },
      times: Infinity,
    });

    await pr.publish(ONE_FINDING);
    const report = await pr.publish(ONE_FINDING);

    expect(report.skipped).toEqual([]);
    expect(pr.posts()).toEqual({ ...ONE_OF_EACH, checks: 2 });
  });

  it("retries on single lines when GitHub's hunks are shorter than ours", async () => {
    const pr = await openPullRequest();
    const files = [{ path: 'cart.py', linesReviewed: 2, diffRanges: [{ line: 7, endLine: 20 }] }];
    const suggestion = { line: 10, endLine: 16, replacement: 'pass' };

    await pr.publish({ files, findings: [findingAt(10, { suggestion })] });

    expect(pr.inlineComments()).toMatchObject([
      { line: 10, body: expect.not.stringContaining('```suggestion') },
    ]);
  });

  it('falls back to the summary when the review is rejected again', async () => {
    const pr = await openPullRequest();
    const files = [{ path: 'cart.py', linesReviewed: 2, diffRanges: [{ line: 1, endLine: 80 }] }];

    const report = await pr.publish({
      files,
      findings: [findingAt(35, { message: 'It breaks.' })],
    });

    expect(report.status).toBe('incomplete');
    expect(pr.posts()).toEqual({ ...ONE_OF_EACH, reviews: 0, inline: 0 });
    expect(pr.summary()).toMatch(/The review was not posted.*It breaks\./s);
  });

  it('posts the other comments when GitHub refuses one', async () => {
    const pr = await openPullRequest();
    const files = [{ path: 'cart.py', linesReviewed: 2, diffRanges: [{ line: 1, endLine: 80 }] }];

    await pr.publish({ files, findings: [findingAt(35), findingAt(10)] });

    expect(pr.inlineComments()).toMatchObject([{ line: 10 }]);
  });

  it('does not leave a green check when the summary could not be posted', async () => {
    const pr = await openPullRequest();
    pr.injectFault({ match: /^POST .*comments$/, respond: { status: 500 }, times: Infinity });

    const report = await pr.publish({});

    expect(report.status).toBe('incomplete');
    expect(pr.checkRuns()).toMatchObject([{ conclusion: 'neutral' }]);
  });

  it('does not call a rate limit a missing permission', async () => {
    const pr = await openPullRequest();
    pr.injectFault({
      match: /^POST \/repos/,
      respond: { status: 403, headers: { 'retry-after': '900' } },
    });

    const { skipped } = await pr.publish(ONE_FINDING);

    const limited = { incomplete: true, reason: expect.stringContaining('rate limit') };
    expect(skipped).toMatchObject([limited, limited, limited]);
  });
});

it('offers no suggestion to commit if publishing redacts a part of it', async () => {
  const pr = await openPullRequest();
  const secret = 'q7Zt2Lw9Xk4Vb8Nr';
  pr.optionsFor(pr.token).redactor.add(secret);
  const suggesting = (line: number, value: string) =>
    findingAt(line, { suggestion: { line, endLine: line, replacement: `provider = "${value}"` } });

  await pr.publish({ findings: [suggesting(10, secret), suggesting(60, 'other')] });

  const bodyAt = (line: number) => pr.inlineComments().find((it) => it.line === line)?.body;
  expect(bodyAt(10)).toContain('provider = "[REDACTED]"');
  expect(bodyAt(10)).not.toContain('```suggestion');
  expect(bodyAt(60)).toContain('```suggestion\nprovider = "other"\n```');
});
