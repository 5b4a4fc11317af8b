import { describe, expect, it } from 'vitest';
import { NOTHING } from '../../support/analysis.js';
import { MAINTAINER } from '../../support/github/state.js';
import { fromBundle, runJob } from '../../support/job.js';
import { livePullRequest } from '../../support/pushes.js';
import { canConfine } from '../../support/sandbox.js';
import { CAPABLE_MODEL, SHOP, WITH_IS_ADULT, WITH_IS_PAID } from '../../support/shop.js';

const IS_OPEN = {
  'doors.py': 'def is_open(state):\n    return state is "open"\n',
  'tests/test_doors.py': 'import doors\n\n\ndef test_open():\n    assert doors.is_open("open")\n',
};

describe.skipIf(!(await canConfine()))('fixes over several pushes', () => {
  it('are not applied again once reverted, even if our commit is gone, and have a cap', async () => {
    const pr = await livePullRequest({ base: SHOP, head: WITH_IS_PAID });
    const authors = pr.headSha();
    const settings = { 'max-fix-rounds': 1, severity: 'medium' } as const;
    const reasons = async () => (await pr.run(settings)).report.fixes.map(({ reason }) => reason);
    expect((await pr.run(settings)).report.published?.commit).toBe(pr.headSha());

    const reverted = await pr.commitToHead({ 'shop.py': WITH_IS_PAID['shop.py'] }, 'Format');

    expect(await reasons()).toEqual([expect.stringContaining('reverted')]);
    expect(pr.headSha()).toBe(reverted);

    await pr.resetHead(authors);
    const more = await pr.commitToHead(IS_OPEN);

    expect(await reasons()).toEqual([
      expect.stringContaining('max-fix-rounds'),
      expect.stringContaining('reverted'),
    ]);
    expect(pr.headSha()).toBe(more);
  });

  it('are not pushed onto our own commit, whoever pushed it, unless a writer asks', async () => {
    const pr = await livePullRequest({ base: SHOP, head: {} });
    const own = await pr.commitToHead(
      WITH_IS_PAID,
      'Fix it\n\nCodeCraft-Finding: 0123456789abcdef',
    );

    const { report } = await pr.run({ severity: 'medium' });

    expect(report.fixes).toMatchObject([
      { status: 'suggested', reason: expect.stringContaining('own') },
    ]);
    expect(pr.headSha()).toBe(own);

    const comment = pr.addComment('/codecraft FIX', { user: MAINTAINER });
    const event = { action: 'created', comment, issue: { number: pr.number, pull_request: {} } };
    await runJob(fromBundle, pr, { eventName: 'issue_comment', event });

    expect(await pr.git('rev-parse', `${pr.headSha()}^`)).toBe(own);
    expect(pr.issueComments().at(-1)?.body).toContain(`Pushed \`${pr.headSha().slice(0, 7)}\``);
  });

  it('are remembered once merged, and shown to the fix agent on the next pull request', async () => {
    const pr = await livePullRequest({ base: SHOP, head: WITH_IS_ADULT }, CAPABLE_MODEL);
    await pr.run();
    const merged = { ...pr.event().pull_request, merged: true, merged_by: MAINTAINER };
    await runJob(fromBundle, pr, { event: { ...pr.event('closed'), pull_request: merged } });

    const next = await livePullRequest({ base: SHOP, head: WITH_IS_ADULT }, CAPABLE_MODEL);
    await next.git(
      'fetch',
      '--quiet',
      await pr.git('rev-parse', '--absolute-git-dir'),
      'refs/codecraft/*:refs/codecraft/*',
    );
    const { requests } = await next.run();

    const promptOf = (name: string) => requests.find(({ agent }) => agent === name)?.prompt;
    expect(promptOf('fix')).toMatch(/<accepted-fixes>.*\+ {4}return age >= 18/s);
    expect(promptOf('logic')).toContain('people.py: 18 is not counted as adult');
  });

  it('keep a proven finding until its test passes, wherever the bug is mended', async () => {
    const people =
      'from limits import ADULT\n\n\ndef is_adult(age):\n    """18 counts."""\n    return age > ADULT\n';
    const [claim] = CAPABLE_MODEL.logic.findings;
    const logic = [{ findings: [{ ...claim, line: 6, quote: 'return age > ADULT' }] }, NOTHING];
    const pr = await livePullRequest(
      { base: SHOP, head: { 'people.py': people, 'limits.py': 'ADULT = 18\n' } },
      { ...CAPABLE_MODEL, logic, coverage: NOTHING, fix: NOTHING },
    );
    const kinds = async () =>
      (await pr.run({ severity: 'medium' })).report.findings.map(({ evidence }) => evidence.kind);
    expect(await kinds()).toEqual(['proven']);

    await pr.commitToHead({ 'limits.py': 'ADULT = 18\nOLD = 65\n' });
    expect(await kinds()).toEqual(['proven']);

    await pr.commitToHead({ 'limits.py': 'ADULT = 17\n' });
    expect(await kinds()).toEqual([]);
    expect(pr.resolvers()).toEqual(['github-actions[bot]']);
  });
});
