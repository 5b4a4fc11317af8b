import { describe, expect, it } from 'vitest';
import { type Report, VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { sampleReport } from '../support/report.js';
import {
  commitOf,
  FIXED,
  findingAt,
  findingWithFix,
  openPullRequest,
} from './pull-request-fixture.js';

type OpenPullRequest = Awaited<ReturnType<typeof openPullRequest>>;

function expectOnlySuggested(pr: OpenPullRequest, reason: string) {
  const [comment] = pr.inlineComments();
  expect(comment?.body).toContain('```suggestion\nline_10 = 2\n```');
  expect(pr.summary()).toContain('+line_10 = 2');
  for (const text of [comment?.body, pr.summary()]) {
    expect(text).toContain('Verified fix, not pushed');
    expect(text).toContain(reason);
    expect(text).not.toMatch(/fixed/i);
  }
  expect(pr.checkRuns()).toMatchObject([{ head_sha: pr.reviewedSha, conclusion: 'failure' }]);
}

describe('a verified fix', () => {
  it('is pushed, named in its comment and checked on the new commit', async () => {
    const pr = await openPullRequest();

    const report = await pr.publish(findingWithFix());

    const tip = pr.headSha();
    expect(report.fixes[0]?.delivery).toMatchObject({ status: 'pushed', commit: tip });
    expect(await pr.git('rev-parse', 'feature^')).toBe(pr.reviewedSha);
    expect(await pr.git('show', 'feature:cart.py')).toBe(FIXED.trimEnd());
    const [comment] = pr.inlineComments();
    expect(comment?.commit_id).toBe(pr.reviewedSha);
    expect(comment?.body).toContain(`Fixed in [\`${tip.slice(0, 7)}\`]`);
    expect(comment?.body).not.toContain('```suggestion');
    expect(pr.checkRuns()).toMatchObject([
      { head_sha: tip, conclusion: 'success' },
      { head_sha: pr.reviewedSha },
    ]);
    expect(pr.summary()).toMatch(/waits for approval by someone with write access.*`push-token`/);
    expect(pr.apiCalls()).toHaveLength(13);
  });

  it('goes out in one push with the others, each credited to its own commit', async () => {
    const pr = await openPullRequest({ permissions: { contents: 'read' } });
    const { fixes, [VERIFIED_COMMITS]: commits } = findingWithFix();
    const test = {
      path: 'test_cart.py',
      source: 'pass\n',
      covers: { path: 'cart.py', lines: [60] },
    };
    const overrides: Partial<Report> = {
      findings: [findingAt(10), findingAt(11), findingAt(12)],
      fixes: [
        ...fixes,
        { ...fixes[0], findingId: 'at11' },
        { findingId: 'at12', status: 'verified', diff: 'another' },
      ],
      tests: { ...sampleReport().tests, generated: [test, { ...test, path: 'test_other.py' }] },
      [VERIFIED_COMMITS]: [...commits, commitOf(test.path, test.source)],
    };
    const remote = { url: pr.repositoryUrl, token: pr.personalToken };

    const report = await pr.publish(overrides, { remote, usesPushToken: true });

    const first = await pr.git('rev-parse', 'feature^');
    expect(report.fixes.map((fix) => fix.delivery?.commit)).toEqual([first, first, undefined]);
    expect(report.tests.generated.map(({ delivery }) => delivery?.commit)).toEqual([
      pr.headSha(),
      undefined,
    ]);
    expect(pr.requests.filter(({ path }) => path.endsWith('git-receive-pack'))).toHaveLength(1);
    expect(pr.summary()).not.toContain('push-token');
  });

  it('is signed by GitHub if the base requires signatures', async () => {
    const pr = await openPullRequest({ signing: { rules: [{ branch: 'main', by: 'ruleset' }] } });

    const report = await pr.publish(findingWithFix());

    expect(report.fixes[0]?.delivery).toMatchObject({ status: 'pushed', commit: pr.headSha() });
    expect(await pr.isSigned('feature')).toBe(true);
    expect(await pr.git('show', 'feature:cart.py')).toBe(FIXED.trimEnd());
  });

  it('is only suggested when policy says so', async () => {
    const pr = await openPullRequest();

    await pr.publish({ ...findingWithFix(), policy: { ...sampleReport().policy, fix: 'suggest' } });

    expect(pr.headSha()).toBe(pr.reviewedSha);
    expectOnlySuggested(pr, '`suggest`');
  });

  it('is suggested when the token may not push', async () => {
    const pr = await openPullRequest({ permissions: { contents: 'read' } });

    const report = await pr.publish(findingWithFix());

    expect(report).toMatchObject({ status: 'findings', skipped: [{ incomplete: false }] });
    expectOnlySuggested(pr, '`contents: write`');
  });

  it("is suggested when the branch's rules decline it", async () => {
    const pr = await openPullRequest();
    pr.refusePushes();

    const report = await pr.publish(findingWithFix());

    expect(report).toMatchObject({
      status: 'findings',
      fixes: [{ delivery: { status: 'refused' } }],
    });
    expectOnlySuggested(pr, 'GitHub refused the push');
    expect(pr.summary()).toContain('GH006');
  });

  it('leaves the run incomplete when the push fails', async () => {
    const pr = await openPullRequest();
    pr.injectFault({ match: /git-receive-pack/, respond: { status: 500 }, times: Infinity });

    const report = await pr.publish(findingWithFix());

    expect(report.status).toBe('incomplete');
    expectOnlySuggested(pr, 'The push failed');
  });

  it('stays pushed when the job runs again, on a server that gives out only named commits', async () => {
    const pr = await openPullRequest();
    await pr.git('config', 'uploadpack.allowReachableSHA1InWant', 'false');
    pr.injectFault({ match: /\.git\//, respond: { status: 404 }, times: Infinity });
    const env = { PATH: process.env.PATH, GIT_CONFIG_PARAMETERS: "'protocol.version=0'" };
    const options = { env, remote: { url: `${pr.repositoryUrl}.git`, token: pr.token } };
    const earlier = commitOf('cart.py', FIXED, 'at10');
    await pr.publish(
      { ...findingWithFix(), [VERIFIED_COMMITS]: [{ ...earlier, message: 'Earlier' }] },
      options,
    );
    const [tip, summary] = [pr.headSha(), pr.summary()];

    const report = await pr.publish(findingWithFix(), options);

    expect(report.fixes[0]?.delivery).toMatchObject({ status: 'pushed', commit: tip });
    expect([pr.headSha(), pr.summary()]).toEqual([tip, summary]);
    expect(pr.checkRuns()).toMatchObject([{ conclusion: 'success' }, { conclusion: 'success' }]);
  });

  it.each([
    ['added a commit', (pr: OpenPullRequest) => pr.commitToHead({ 'more.py': 'x = 1\n' })],
    ['deleted the branch', (pr: OpenPullRequest) => pr.deleteHead()],
  ])('is superseded when the author has %s', async (_, act) => {
    const pr = await openPullRequest();
    await act(pr);
    const before = await pr.git('for-each-ref', 'refs/heads');

    const report = await pr.publish(findingWithFix());

    expect(report.fixes[0]?.delivery?.status).toBe('superseded');
    expect(await pr.git('for-each-ref', 'refs/heads')).toBe(before);
  });

  it('is superseded when the author has moved the branch', async () => {
    const pr = await openPullRequest();
    await pr.resetHead('feature^');

    const report = await pr.publish(findingWithFix());

    expect(report.fixes[0]?.delivery?.status).toBe('superseded');
    expect(pr.headSha()).toBe(pr.baseSha());
    expectOnlySuggested(pr, 'Superseded');
  });
});
