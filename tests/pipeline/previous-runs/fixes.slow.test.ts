import { describe, expect, it } from 'vitest';
import { claim, NOTHING, UPHOLD_ALL } from '../../support/analysis.js';
import { MAINTAINER } from '../../support/github/state.js';
import { fromBundle, runJob } from '../../support/job.js';
import { livePullRequest } from '../../support/pushes.js';
import { canConfine } from '../../support/sandbox.js';
import { CAPABLE_MODEL, PROOF, SHOP, WITH_IS_ADULT, WITH_IS_PAID } from '../../support/shop.js';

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

    const reverted = await pr.commitToHead(
      { 'shop.py': WITH_IS_PAID['shop.py'].replace('"paid"', "'paid'") },
      'Format',
    );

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

  it('are not pushed onto our own commit, whoever pushed it, unless a maintainer asks', async () => {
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

  it('keep a proven finding until its test passes, wherever the bug is fixed', async () => {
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

    await pr.commitToHead({ 'people.py': people.replace('    return', '    # Why?\n    return') });
    expect(await kinds()).toEqual(['proven']);

    await pr.commitToHead({ 'limits.py': 'ADULT = 17\n' });
    expect(await kinds()).toEqual([]);
    expect(pr.resolvers()).toEqual(['github-actions[bot]']);
  });
});

describe.skipIf(!(await canConfine()))('pushed fixes', () => {
  it('change one line each, keep endings and modes, and leave a workflow to its author', async () => {
    const shop = WITH_IS_PAID['shop.py'].trimEnd().replaceAll('\n', '\r\n');
    const [path, quote] = ['.github/workflows/ci.yml', 'run: make || true'];
    const findings = [claim({ path, quote, fix: { search: quote, replace: 'run: make' } })];
    const head = { ...WITH_IS_PAID, ...IS_OPEN, 'shop.py': shop, [path]: `${quote}\n` };
    const pr = await livePullRequest(
      { base: SHOP, head, executable: ['shop.py'] },
      { '*': NOTHING, logic: { findings }, judge: UPHOLD_ALL },
    );
    const reviewed = pr.headSha();

    await pr.run({ severity: 'medium' });

    expect(await pr.git('diff', '--numstat', '--summary', reviewed, pr.headSha())).toBe(
      '1\t1\tdoors.py\n1\t1\tshop.py',
    );
    expect(await pr.git('cat-file', '-s', `${pr.headSha()}:shop.py`)).toBe(`${shop.length}`);
    expect(pr.inlineComments().find((it) => it.path === path)?.body).toContain('```suggestion');
  });

  it('include no test that breaks another by running first', async () => {
    const test = `import shop\n${PROOF}    shop.total = None\n`;
    const head = { 'zone.py': WITH_IS_ADULT['people.py'] };
    const [found] = CAPABLE_MODEL.logic.findings;
    const pr = await livePullRequest(
      { base: SHOP, head },
      {
        ...CAPABLE_MODEL,
        logic: { findings: [{ ...found, path: 'zone.py' }] },
        test: { test: test.replace('people', 'zone') },
        coverage: NOTHING,
      },
    );

    const { report } = await pr.run({ severity: 'medium' });

    expect(report.published?.commit).toBeUndefined();
    expect(report.fixes).toMatchObject([{ reason: expect.stringContaining('runs first') }]);
  });
});

describe.skipIf(!(await canConfine()))('a finding of an earlier run', () => {
  const script = { ...CAPABLE_MODEL, coverage: NOTHING, fix: NOTHING };

  it('is tested once tests can run, and a later review does not undo the proof', async () => {
    const pr = await livePullRequest({ base: SHOP, head: WITH_IS_ADULT }, script);
    const inputs = { agents: 'logic', cache: 'false', severity: 'medium', ...pr.modelInputs };
    function review() {
      const comment = pr.addComment('/codecraft review', { user: MAINTAINER });
      const event = { action: 'created', comment, issue: { number: pr.number, pull_request: {} } };
      return runJob(fromBundle, pr, { eventName: 'issue_comment', event, inputs });
    }
    const conclusions = () => pr.checkRuns().map(({ conclusion }) => conclusion);

    await review();
    expect(conclusions()).toEqual(['neutral']);

    await runJob(fromBundle, pr, { inputs });
    expect(conclusions()).toEqual(['failure']);

    await review();
    expect(conclusions()).toEqual(['failure']);
    expect(pr.resolvers()).toEqual([undefined]);
  });

  it('is closed once its test is updated, although another test was failing all along', async () => {
    const base = { ...SHOP, 'tests/test_old.py': 'def test_old():\n    assert 0\n' };
    const head = { 'shop.py': SHOP['shop.py'].replace('sum(prices)', 'sum(prices) + 1') };
    const pr = await livePullRequest({ base, head });
    expect((await pr.run()).titles).toHaveLength(1);

    await pr.commitToHead({ 'tests/test_shop.py': SHOP['tests/test_shop.py'].replace('3', '4') });

    expect((await pr.run()).titles).toEqual([]);
    expect(pr.resolvers()).toEqual(['github-actions[bot]']);
  });
});
