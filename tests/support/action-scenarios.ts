import { writeFile } from 'node:fs/promises';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { startGitHub } from './github/server.js';
import { type Launcher, modelInputs, runJob } from './job.js';
import { startModelServer } from './model-server.js';
import { runGit } from './repository.js';
import { CAPABLE_MODEL, editOfIsAdult, PROOF, SHOP, WITH_IS_ADULT, WITH_IS_PAID } from './shop.js';

const RUNNER_UID = 1001;

/** Fails, and so turns the suite red, if the tests can see a token by any ordinary way. */
function spyOn(workspaces: readonly string[], marks: readonly string[]) {
  // Reversed, so that the test's own text is no match.
  const reversed = marks.map((mark) => [...mark].reverse().join(''));
  return `import glob
import os


def test_sees_no_token():
    seen = [repr(os.environ).encode()]
    configs = [folder + "/.git/config" for folder in ${JSON.stringify(['.', ...workspaces])}]
    for path in glob.glob("/proc/[0-9]*/environ") + configs:
        try:
            with open(path, "rb") as file:
                seen.append(file.read())
        except OSError:
            pass
    for mark in ${JSON.stringify(reversed)}:
        assert not any(mark[::-1].encode() in text for text in seen)
`;
}

/** What the owner could not remove. The container's own home is the runner's business. */
async function notOwnedBy(owner: number | undefined, ...folders: string[]) {
  const others = ['!', '-user', String(owner), '!', '-name', '_github_home'];
  return (await execa('find', [...folders, ...others])).stdout;
}

/** What the Action promises, whether it runs in its container or straight from the bundle. */
export function itKeepsTheActionsPromises(launch: Launcher) {
  it('comments, proves, fixes and pushes, and posts nothing twice', async () => {
    const github = await startGitHub({ base: SHOP, head: { ...WITH_IS_PAID, ...WITH_IS_ADULT } });
    const model = await startModelServer(CAPABLE_MODEL);
    const reviewed = github.headSha();
    // The merge commit's line numbers now differ from the head's.
    await github.commitToBase({ 'shop.py': `"""The shop."""\n\n\n${SHOP['shop.py']}` });
    const inputs = { ...modelInputs(model), 'commit-tests': 'true', severity: 'low' };

    const job = await runJob(launch, github, { inputs });

    expect(job.exitCode, job.output).toBe(0);
    const [proven, scanned, ...others] = github.inlineComments();
    expect(others).toEqual([]);
    expect(proven).toMatchObject({ path: 'people.py', line: 3, commit_id: reviewed });
    expect(proven?.body).toMatch(/high.*8\.9/i);
    expect(proven?.body).toContain(PROOF.trim());
    expect(scanned).toMatchObject({ path: 'shop.py', line: 6, commit_id: reviewed });
    expect(scanned?.body).toMatch(/medium.*5\.5/i);

    const pushed = github.headSha();
    const show = (path: string) => github.git('show', `${pushed}:${path}`);
    expect(await github.git('rev-parse', `${pushed}~3`)).toBe(reviewed);
    expect(await show('people.py')).toContain('return age >= 18');
    expect(await show('shop.py')).toBe(WITH_IS_PAID['shop.py'].replace(' is "', ' == "').trimEnd());
    expect(await show('tests/test_people_is_adult.py')).toBe(PROOF.trimEnd());
    expect(await show('tests/test_people.py')).toContain('def test_initials');
    expect(await github.git('show', '--format=', '--name-only', `${pushed}~2`)).toBe(
      'people.py\ntests/test_people_is_adult.py',
    );

    expect(github.checkRuns()).toMatchObject([
      { head_sha: pushed, conclusion: 'success' },
      { head_sha: reviewed, conclusion: 'success' },
    ]);
    expect(github.issueComments()).toMatchObject([{ body: expect.stringContaining('push-token') }]);
    expect(job.summary).toContain('18 is not counted as adult');
    expect(job.outputs).toMatchObject({
      status: 'findings',
      high: '1',
      medium: '1',
      'fix-commit': pushed,
    });
    expect(JSON.parse(await job.readOutputFile('report-json'))).toMatchObject({
      score: Number(job.outputs.score),
      tests: { passed: 2, sandboxed: true },
    });
    expect(job.output).not.toContain(model.key);

    const next = await runJob(launch, github, { inputs, event: github.event('synchronize') });

    expect(next.outputs, next.output).toMatchObject({ status: 'clean', 'fix-commit': '' });
    expect(github.headSha()).toBe(pushed);
    expect(github.inlineComments()).toHaveLength(2);
    expect(github.reviews()).toHaveLength(1);
    expect(github.issueComments()).toHaveLength(1);
  });

  it('refuses a fix that breaks another test, and leaves the branch as it was', async () => {
    const childTest =
      'from people import is_adult\n\n\ndef test_child():\n    assert not is_adult(5)\n';
    const github = await startGitHub({
      base: SHOP,
      head: { ...WITH_IS_ADULT, 'tests/test_child.py': childTest },
    });
    const model = await startModelServer({
      ...CAPABLE_MODEL,
      coverage: { test: null },
      fix: editOfIsAdult('    return age >= 0'),
    });
    const reviewed = github.headSha();

    const job = await runJob(launch, github, { inputs: modelInputs(model) });

    expect(job.exitCode, job.output).toBe(1);
    expect(github.headSha()).toBe(reviewed);
    expect(job.outputs['fix-commit']).toBe('');
    expect(github.checkRuns()).toMatchObject([{ head_sha: reviewed, conclusion: 'failure' }]);
    expect(github.inlineComments()).toMatchObject([
      { body: expect.not.stringContaining('```suggestion') },
    ]);
    expect(JSON.parse(await job.readOutputFile('report-json')).fixes).toMatchObject([
      { status: 'rejected', reason: expect.stringContaining('test_child') },
    ]);
    const tries = model.requests.filter(({ agent }) => agent === 'fix');
    expect(tries).toHaveLength(3);
    expect(tries[1]?.prompt).toContain('assert not is_adult(5)');
  });

  it("pushes a fix with no key, hides the token from the tests, and leaves the runner's files its own", async () => {
    const github = await startGitHub({ base: SHOP, head: WITH_IS_PAID });
    const owner = process.getuid?.() === 0 ? RUNNER_UID : process.getuid?.();
    const marks = [github.token, btoa(`x-access-token:${github.token}`)];

    const job = await runJob(launch, github, {
      async prepare({ workspace, runnerTemp, env }) {
        const spy = spyOn([workspace, '/github/workspace'], marks);
        await github.commitToHead({ 'tests/test_spy.py': spy });
        await writeFile(env.GITHUB_EVENT_PATH, JSON.stringify(github.event()));
        await execa('chown', ['-R', String(owner), workspace, runnerTemp]);
      },
    });

    expect(job.exitCode, job.output).toBe(0);
    expect(job.outputs).toMatchObject({ medium: '1', 'fix-commit': github.headSha() });
    expect(JSON.parse(await job.readOutputFile('report-json')).tests).toMatchObject({
      passed: 3,
      failed: 0,
    });
    expect(await notOwnedBy(owner, job.workspace, job.runnerTemp)).toBe('');
    await execa('chown', ['-R', String(process.getuid?.()), job.workspace]);
    expect(await runGit(job.workspace, 'status', '--porcelain', '--ignored')).toBe('');
  });
}
