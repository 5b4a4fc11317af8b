import { describe, expect, it } from 'vitest';
import { createLogger, type LogEvent } from '../../src/core/ports/log.js';
import type { VerifiedCommit } from '../../src/core/records/patch.js';
import { type Report, VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { newSource, type SourceFile } from '../../src/core/text/source.js';
import { openPullRequestCommits } from '../../src/git/diff/pull-request-commits.js';
import { createGit } from '../../src/git/run.js';
import { publishDraft } from '../../src/publish/draft-pull-request.js';
import { openMemory } from '../../src/store/memory.js';
import type { Fault } from '../support/github/listener.js';
import type { GitHubOptions } from '../support/github/server.js';
import type { SignatureRule } from '../support/github/state.js';
import { sampleReport } from '../support/report.js';
import { commitOf, FIXED, findingWithFix, openPullRequest } from './pull-request-fixture.js';

type OpenPullRequest = Awaited<ReturnType<typeof openPullRequest>>;

const ENV = { PATH: process.env.PATH };
const ON_MAIN: SignatureRule = { branch: 'main', by: 'ruleset' };
const MESSAGE = 'Fix the cart\n\nTests pass.\n\nCodeCraft-Finding: at10\n';
const GRAPHQL = /graphql/;
const RULES = /rules\/branches/;

function openWithRule(rule = ON_MAIN, options: Partial<GitHubOptions> = {}) {
  return openPullRequest({ ...options, signing: { rules: [rule], ...options.signing } });
}

function fixCommit(file: Partial<SourceFile> = {}): VerifiedCommit {
  const after = { ...newSource('cart.py', FIXED), ...file };
  return { ...commitOf('cart.py', FIXED, 'at10'), message: MESSAGE, patch: [{ after }] };
}

function fixWith(...commits: VerifiedCommit[]) {
  return { ...findingWithFix(), [VERIFIED_COMMITS]: commits };
}

function branchesOf(pr: OpenPullRequest) {
  return pr.git('for-each-ref', '--format=%(refname:short)', 'refs/heads');
}

async function expectSignedFix(pr: OpenPullRequest, report: Report) {
  expect(report.fixes[0]?.delivery).toMatchObject({ status: 'pushed', commit: pr.headSha() });
  expect(await pr.isSigned('feature')).toBe(true);
  expect(await pr.git('rev-parse', 'feature^')).toBe(pr.reviewedSha);
  expect(await pr.git('show', 'feature:cart.py')).toBe(FIXED.trimEnd());
  expect(await branchesOf(pr)).toBe('feature\nmain');
}

async function expectOnlySuggested(pr: OpenPullRequest, reason: RegExp) {
  expect(pr.headSha()).toBe(pr.reviewedSha);
  expect(await branchesOf(pr)).toBe('feature\nmain');
  expect(pr.inlineComments()[0]?.body).toContain('```suggestion\nline_10 = 2\n```');
  expect(pr.summary()).toMatch(reason);
  expect(pr.checkRuns()).toMatchObject([{ conclusion: 'failure' }]);
}

describe('a fix where signatures are required', () => {
  it.each<SignatureRule>([
    { branch: 'main', by: 'protection' },
    { branch: 'feature', by: 'ruleset' },
    { branch: 'feature', by: 'protection' },
    { branch: '*', by: 'hidden' },
  ])('is signed by GitHub under %j', async (rule) => {
    const pr = await openWithRule(rule);

    await expectSignedFix(pr, await pr.publish(findingWithFix()));
  });

  it("is signed with an admin's token, which classic protection does not bind", async () => {
    const pr = await openWithRule(
      { branch: 'release/1.x', by: 'protection' },
      { baseRef: 'release/1.x' },
    );

    await pr.publish(findingWithFix(), { token: pr.personalToken });

    expect(await pr.isSigned('feature')).toBe(true);
  });

  it('keeps its commits apart, their bytes exact, and is known as ours afterwards', async () => {
    const pr = await openWithRule();
    const test = commitOf('tests/tést.py', '');
    const after = { ...newSource('tests/tést.py', '# café\r\n'), encoding: 'latin1' };
    const fix = fixWith(fixCommit(), { ...test, patch: [{ after }] });

    const report = await pr.publish(fix);

    const [tip, first] = [pr.headSha(), await pr.git('rev-parse', 'feature^')];
    expect(report.fixes[0]?.delivery?.commit).toBe(first);
    expect([await pr.isSigned(first), await pr.isSigned(tip)]).toEqual([true, true]);
    expect(await pr.git('cat-file', '-s', 'feature:tests/tést.py')).toBe('8');
    const git = createGit({ cwd: await pr.git('rev-parse', '--absolute-git-dir'), env: ENV });
    expect(await openPullRequestCommits(git, tip, ['main']).ownCommits()).toEqual({
      includeHead: true,
      findingIds: ['at10'],
      rounds: 1,
    });

    pr.requests.length = 0;
    expect((await pr.publish(fix)).published?.commit).toBe(tip);
    expect(JSON.stringify(pr.apiCalls())).not.toContain('createCommitOnBranch');
  });

  it.each([
    ['write', 'github-actions[bot]'],
    ['read', 'maintainer'],
  ] as const)(
    'with `push-token` and `contents: %s`, is signed for %s',
    async (contents, author) => {
      const pr = await openWithRule(ON_MAIN, { permissions: { contents } });
      const { remote, github: pushClient } = pr.optionsFor(pr.personalToken);

      const report = await pr.publish(findingWithFix(), {
        remote,
        pushClient,
        usesPushToken: true,
      });

      await expectSignedFix(pr, report);
      expect(await pr.git('log', '-1', '--format=%an', 'feature')).toBe(author);
    },
  );

  it.each<Fault>([
    { match: /git\/refs/, respond: 'drop', when: 'after' },
    { match: GRAPHQL, skip: 1, respond: 'drop', when: 'after' },
    { match: GRAPHQL, skip: 1, respond: { status: 502 }, when: 'before' },
    { match: /POST .*git-receive-pack/, respond: { status: 502 }, when: 'after' },
  ])('is pushed once if the answer to $match is lost $when it takes effect', async (fault) => {
    const pr = await openWithRule();
    const injected = pr.injectFault(fault);

    await expectSignedFix(pr, await pr.publish(findingWithFix()));
    expect(injected.times).toBe(0);
  });

  it('is superseded if the author pushes while it is being signed', async () => {
    const pr = await openWithRule();
    let theirs = '';
    pr.signing.afterCommit = async () => {
      theirs = await pr.commitToHead({ 'more.py': 'x = 1\n' });
    };

    const report = await pr.publish(findingWithFix());

    expect(report.fixes[0]?.delivery?.status).toBe('superseded');
    expect([pr.headSha(), await branchesOf(pr)]).toEqual([theirs, 'feature\nmain']);
  });

  it.each<[string, Partial<GitHubOptions>, Partial<SourceFile>, RegExp]>([
    ['a file is executable', { executable: ['cart.py'] }, { mode: '100755' }, /differs.*cart\.py/],
    ['a file is a link', {}, { mode: '120000' }, /differs.*cart\.py/],
    ['it is too large', { signing: { maxBytes: 100 } }, {}, /Payload too large/],
    ['the server has no key', { signing: { hasKey: false } }, {}, /did not sign/],
    ['the token may not write', { permissions: { contents: 'read' } }, {}, /`contents: write`/],
  ])('is only suggested if %s', async (_, options, file, reason) => {
    const pr = await openWithRule(ON_MAIN, options);

    const report = await pr.publish(fixWith(fixCommit(file)));

    expect(report.status).toBe('findings');
    await expectOnlySuggested(pr, reason);
  });

  it('pushes none of its commits if a later one cannot be made', async () => {
    const pr = await openWithRule();
    pr.injectFault({ match: GRAPHQL, skip: 2, respond: { status: 500 }, times: 3 });

    const report = await pr.publish(fixWith(fixCommit(), commitOf('test_cart.py', 'pass\n')));

    expect(report.status).toBe('incomplete');
    await expectOnlySuggested(pr, /Signed commits are required/);
  });

  it('deletes its temporary branch when the job is cancelled', async () => {
    const pr = await openWithRule();
    const job = new AbortController();
    pr.signing.afterCommit = async () => job.abort();
    const remote = { url: pr.repositoryUrl, token: pr.token, signal: job.signal };

    await pr.publish(findingWithFix(), { remote }).catch(() => undefined);

    expect(job.signal.aborted).toBe(true);
    expect([pr.headSha(), await branchesOf(pr)]).toEqual([pr.reviewedSha, 'feature\nmain']);
  });

  it('names a temporary branch that it may not delete', async () => {
    const pr = await openWithRule();
    pr.refusePushes();
    const events: LogEvent[] = [];

    await pr.publish(findingWithFix(), {
      log: createLogger((event) => events.push(event), String),
    });

    const [left] = (await branchesOf(pr)).split('\n');
    expect(events).toContainEqual(
      expect.objectContaining({ level: 'warn', text: expect.stringContaining(`branch ${left} `) }),
    );
  });
});

describe('the rules on signatures', () => {
  it.each([
    [RULES, 500, 'incomplete'],
    [GRAPHQL, 502, 'incomplete'],
    [RULES, 403, 'findings'],
  ])('keep a fix from being pushed when %s answers %i', async (match, status, runStatus) => {
    const pr = await openPullRequest();
    pr.injectFault({ match, respond: { status }, times: Infinity });

    expect((await pr.publish(findingWithFix())).status).toBe(runStatus);
    await expectOnlySuggested(pr, /not known whether signed commits are required/);
  });

  it.each<[string, Fault['respond']]>([
    ['the server has no rulesets', { status: 404 }],
    [
      'the plan has none',
      { status: 403, message: 'Upgrade to GitHub Pro to enable this feature.' },
    ],
  ])('allow an unsigned push when %s', async (_, respond) => {
    const pr = await openWithRule({ branch: 'release', by: 'protection' });
    pr.injectFault({ match: RULES, respond, times: Infinity });

    await pr.publish(findingWithFix());

    expect(await pr.git('log', '-1', '--format=%cn', 'feature')).toBe('CodeCraft');
  });

  it('do not apply to the memory ref, which is not a branch', async () => {
    const pr = await openWithRule({ branch: '*', by: 'ruleset' });
    const memory = openMemory({ url: pr.repositoryUrl, token: pr.token }, ENV, createRedactor());
    const rule = {
      kind: 'rule',
      id: 'a1',
      text: 'Use cents.',
      by: 'me',
      on: '2026-01-01',
    } as const;

    await memory.add([{ ...rule, pull: pr.number }]);

    expect(await memory.read()).toMatchObject([rule]);
  });
});

it('signs a draft, replaces it without emptying its branch, and leaves an amended one alone', async () => {
  const pr = await openPullRequest();
  const branch = 'codecraft/issue-3';
  const repository = { serverUrl: pr.url, owner: pr.owner, repo: pr.repo };
  async function deliver(text: string) {
    const issue = { title: 'Crash', body: '', address: { ...repository, number: 3 } };
    const subject = { kind: 'issue', issue, base: pr.baseSha(), branch: 'main' } as const;
    const report = sampleReport({ ...fixWith(fixCommit({ text })), subject });
    return (await publishDraft(report, pr.optionsFor(pr.token))).fixes[0]?.delivery;
  }
  await pr.git('config', 'core.logAllRefUpdates', 'true');
  await deliver(FIXED);
  expect(await pr.isSigned(branch)).toBe(false);

  pr.signing.rules.push(ON_MAIN);
  const signed = await deliver(FIXED);
  expect(await pr.isSigned(branch)).toBe(true);
  expect(await deliver(FIXED)).toEqual(signed);

  await pr.commitToBase({ 'README.md': 'Hello.\n' });
  expect(await deliver('x = 1\n')).toMatchObject({ status: 'pushed' });
  expect(await pr.isSigned(branch)).toBe(true);
  expect(await pr.git('rev-parse', `${branch}^`)).toBe(pr.baseSha());
  expect((await pr.git('reflog', '--format=%s', branch)).split('\n')).toEqual(
    Array(3).fill('Fix the cart'),
  );

  const message = await pr.git('log', '-1', '--format=%B', branch);
  const amended = await pr.git('commit-tree', 'feature^{tree}', '-p', 'main', '-m', message);
  await pr.git('update-ref', `refs/heads/${branch}`, amended);
  expect(await deliver(FIXED)).toMatchObject({ status: 'superseded' });
  expect(await branchesOf(pr)).toBe(`${branch}\nfeature\nmain`);
});
