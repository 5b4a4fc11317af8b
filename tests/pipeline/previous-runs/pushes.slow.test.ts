import { describe, expect, it } from 'vitest';
import { parsePullRequest } from '../../../src/github/parse-pull-request.js';
import { publish, review } from '../../../src/index.js';
import { claim, NOTHING, UPHOLD_ALL } from '../../support/analysis.js';
import { CONTRIBUTOR, MAINTAINER, OTHER_APP } from '../../support/github/state.js';
import { quotaSpent } from '../../support/model-server.js';
import { AGE_CLAIM, AGES, ALERT_MODEL, livePullRequest } from '../../support/pushes.js';

const BOT = 'github-actions[bot]';
const NAMES = 'export const shout = (name) => name.toUpperCase();\n';
const FILES = { base: { 'README.md': 'Hello.\n' }, head: { 'ages.js': AGES, 'names.js': NAMES } };
const FIXED = AGES.replace('>', '>=');

describe('a later push', () => {
  it('reviews only the files it changed, keeps open findings, and resolves fixed ones', async () => {
    const pr = await livePullRequest(FILES, ALERT_MODEL);
    expect((await pr.run()).read).toEqual(['ages.js', 'names.js']);

    await pr.commitToHead({ 'names.js': `${NAMES}// More.\n` });
    const second = await pr.run();

    expect(second).toMatchObject({ read: ['names.js'], titles: ['Off by one'] });
    expect(second.report).toMatchObject({
      status: 'findings',
      score: expect.toSatisfy((n) => n < 100),
    });
    expect(pr.summary()).toContain('Off by one');
    expect(pr.resolvers()).toEqual([undefined]);

    pr.addComment('Good catch.', { replyTo: pr.inlineComments()[0]?.id });
    await pr.commitToHead({ 'ages.js': FIXED });

    expect(await pr.run()).toMatchObject({ read: ['ages.js'], titles: [] });
    expect(pr.resolvers()).toEqual([BOT]);

    await pr.commitToHead({ 'ages.js': AGES });
    await pr.run();

    expect(pr.resolvers()).toEqual([undefined]);
    expect(pr.inlineComments()).toHaveLength(2);
    expect(pr.issueComments()).toHaveLength(1);
  });

  it('reviews unchanged files again only after a force-push or a change of policy', async () => {
    const pr = await livePullRequest(FILES, ALERT_MODEL);
    await pr.run();

    expect(await pr.run()).toMatchObject({ requests: [], titles: ['Off by one'] });
    expect((await pr.run({ 'custom-prompt': 'Be strict.' })).read).toHaveLength(2);

    await pr.resetHead(pr.baseSha());
    await pr.commitToHead(FILES.head, 'Say it otherwise');

    expect((await pr.run({ 'custom-prompt': 'Be strict.' })).read).toHaveLength(2);
    expect(pr.inlineComments()).toHaveLength(1);
  });

  it('reviews the files that an earlier run left out, and loses no finding to a failing model', async () => {
    const logic = [{ findings: [AGE_CLAIM] }, quotaSpent(), NOTHING];
    const pr = await livePullRequest(FILES, { ...ALERT_MODEL, logic });
    await pr.run();
    await pr.commitToHead({ 'ages.js': `// One.\n// Two.\n${AGES}` });

    const failed = await pr.run();

    expect(failed.report).toMatchObject({ status: 'incomplete', findings: [{ line: 5 }] });

    await pr.commitToHead({ 'names.js': `${NAMES}// More.\n` });

    // The model now says nothing, but the function is as it was.
    expect(await pr.run()).toMatchObject({ read: ['ages.js', 'names.js'], titles: ['Off by one'] });
    expect(pr.resolvers()).toEqual([undefined]);
  });

  it('keeps one thread for a bug that the model quotes differently, or that cannot be judged', async () => {
    const wider = { ...AGE_CLAIM, line: 2, quote: 'function isAdult(age) {\n  return age > 18' };
    const logic = [{ findings: [AGE_CLAIM] }, { findings: [wider] }];
    const judge = [UPHOLD_ALL, UPHOLD_ALL, quotaSpent()];
    const pr = await livePullRequest(FILES, { ...ALERT_MODEL, logic, judge });
    await pr.run();

    for (const comment of ['// One.', '// Two.']) {
      await pr.commitToHead({ 'ages.js': `${AGES}${comment}\n` });
      expect((await pr.run()).titles).toEqual(['Off by one']);
      expect(pr.resolvers()).toEqual([undefined]);
    }
  });

  it('does not count the bugs that a syntax error hides as fixed', async () => {
    const code = 'def greet():\n    return nmae\n';
    const pr = await livePullRequest({ ...FILES, head: { 'app.py': code } });
    const run = async () => publish(await review(pr.options), pr.options);
    await run();

    await pr.commitToHead({ 'app.py': `${code}\n\ndef (:\n` });
    await run();
    expect(pr.resolvers()).toEqual([undefined, undefined]);

    await pr.commitToHead({ 'app.py': `from names import nmae\n\n\n${code}` });
    await run();
    expect(pr.resolvers()).toEqual([BOT, BOT]);
  });

  it('obeys the settings that the base branch has now', async () => {
    const pr = await livePullRequest(FILES, ALERT_MODEL);
    await pr.commitToBase({ '.codecraft.yml': 'ignore: [ages.js]\n' });

    expect((await pr.run()).read).toEqual(['names.js']);
  });

  it('does not change a thread that a person resolved or reopened', async () => {
    const pr = await livePullRequest(FILES, ALERT_MODEL);
    await pr.run();
    const id = pr.inlineComments()[0]?.id ?? 0;
    pr.resolveThread(id, CONTRIBUTOR);

    for (const text of [FIXED, AGES]) {
      await pr.commitToHead({ 'ages.js': text });
      await pr.run();
      expect(pr.resolvers()).toEqual([CONTRIBUTOR.login]);
    }
    await pr.commitToHead({ 'ages.js': FIXED });
    await pr.run();
    pr.resolveThread(id);
    await pr.run();

    expect(pr.resolvers()).toEqual([undefined]);
    expect(pr.inlineComments()).toHaveLength(1);
  });

  it('marks a thread fixed in its text when the token may not resolve it', async () => {
    const pr = await livePullRequest({ ...FILES, permissions: { contents: 'read' } }, ALERT_MODEL);
    await pr.run();
    const [before] = pr.inlineComments();
    const fixed = await pr.commitToHead({ 'ages.js': FIXED });

    expect((await pr.run()).report.status).toBe('clean');
    expect(pr.inlineComments()[0]?.body).toContain(`Fixed as of ${fixed.slice(0, 7)}`);

    await pr.commitToHead({ 'ages.js': AGES });
    await pr.run();

    expect(pr.inlineComments()).toEqual([before]);
  });

  it('is not overwritten when an older job is run again', async () => {
    const pr = await livePullRequest(FILES, ALERT_MODEL);
    const old = parsePullRequest(pr.event().pull_request, pr.url);
    await pr.commitToHead({ 'ages.js': FIXED });
    await pr.run();
    const summary = pr.summary();

    await pr.run({}, old);

    expect(pr.summary()).toBe(summary);
    expect(pr.inlineComments()).toEqual([]);
    expect(pr.checkRuns().map(({ head_sha }) => head_sha)).toContain(old.headSha);
  });
});

describe('the state', () => {
  it.each([CONTRIBUTOR, MAINTAINER, OTHER_APP])('is not taken from $login', async (user) => {
    const genuine = await livePullRequest(FILES, ALERT_MODEL);
    await genuine.run();
    const pr = await livePullRequest(FILES, { '*': NOTHING });
    pr.addComment(genuine.summary() ?? '', { user });

    expect(await pr.run()).toMatchObject({ read: ['ages.js', 'names.js'], titles: [] });
    expect(pr.issueComments()).toMatchObject([
      { body: genuine.summary() },
      { user: { login: BOT } },
    ]);
  });

  it("is taken from an App's own comment", async () => {
    const pr = await livePullRequest({ ...FILES, app: OTHER_APP }, ALERT_MODEL);
    await pr.run();

    expect(await pr.run()).toMatchObject({ requests: [], titles: ['Off by one'] });
    expect(pr.issueComments()).toHaveLength(1);
  });
});

it('posts a claim on a changed line inline, and lists those beside or across the hunks', async () => {
  const lines = Array.from({ length: 70 }, (_, at) => `export const n${at + 1} = 0;`);
  const edited = lines.map((text, at) =>
    [9, 59].includes(at) ? text.replace('= 0', '= 1') : text,
  );
  const at = (title: string, line: number, endLine = line) =>
    claim({
      path: 'cart.js',
      line,
      title,
      message: title,
      quote: edited.slice(line - 1, endLine).join('\n'),
    });
  const findings = [at('First', 10), at('Between', 35), at('Across', 9, 60)];
  const pr = await livePullRequest(
    { base: { 'cart.js': `${lines.join('\n')}\n` }, head: { 'cart.js': `${edited.join('\n')}\n` } },
    { ...ALERT_MODEL, logic: { findings } },
  );

  await pr.run();

  expect(pr.inlineComments()).toMatchObject([{ line: 10, body: expect.stringContaining('First') }]);
  expect(pr.summary()).toMatch(/cart\.js#L35\)/);
  expect(pr.summary()).toMatch(/cart\.js#L9-L60\)/);
});
