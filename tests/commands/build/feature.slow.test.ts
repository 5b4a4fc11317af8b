import { expect, it } from 'vitest';
import { build, exitCode } from '../../../src/index.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { codecraft, sandboxFlags } from '../../support/cli.js';
import { temporaryDirectory } from '../../support/directory.js';
import { MAINTAINER } from '../../support/github/state.js';
import { BRANCH, liveIssue, STATS } from '../../support/issues.js';
import { fromBundle, modelInputs, runJob } from '../../support/job.js';
import { type Script, startModelServer } from '../../support/model-server.js';
import { createRepository, runGit } from '../../support/repository.js';
import { canConfine } from '../../support/sandbox.js';

const sandbox = await canConfine();

const CODE =
  'def spread(prices):\n    if not prices:\n        return 0\n    return max(prices) - min(prices)\n';
const HALF_TEST =
  'from spread import spread\n\n\ndef test_spread():\n    assert spread([1, 4]) == 3\n';
const TEST = `${HALF_TEST}    assert spread([]) == 0\n`;

const planOf = (...paths: string[]) => ({
  title: 'Add the spread',
  summary: 'The highest price less the lowest.',
  files: paths.map((path) => ({ path, purpose: 'The spread.' })),
});
const draft = (test: string, edits: object[] = []) => ({
  summary: 'Written.',
  files: [
    { path: 'spread.py', content: CODE },
    { path: 'tests/test_spread.py', content: test },
  ],
  edits,
});
const BUILDING_MODEL = { planner: planOf('spread.py'), builder: draft(TEST) };

async function buildLocally(script: Script, files: Record<string, string> = STATS) {
  const repository = await createRepository(files);
  const model = await startModelServer({ ...BUILDING_MODEL, ...script });
  const env = { ...CLEAN_ENV, ...model.env() };
  const report = await build('Add the spread.', {
    repoPath: repository.path,
    write: true,
    sandbox,
    env,
  });
  return { report, status: await repository.git('status', '--short') };
}

it('writes a feature once its test fails without it, and runs all of it', async () => {
  const { report, status } = await buildLocally({ builder: [draft(HALF_TEST), draft(TEST)] });

  expect(report.build?.attempts.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('line 3'),
    undefined,
  ]);
  expect(status).toBe('?? spread.py\n?? tests/test_spread.py');
  expect(exitCode(report)).toBe(0);
});

it('refuses a test that passes anyway, and a feature that breaks an old test', async () => {
  const idle = draft('def test_nothing():\n    assert 1 + 1 == 2\n');
  const harmful = draft(TEST, [
    { path: 'stats.py', search: 'total / count', replace: 'total // count' },
  ]);

  const { report, status } = await buildLocally({
    planner: planOf('spread.py', 'stats.py'),
    builder: [idle, harmful, draft(TEST)],
  });

  expect(report.build?.attempts.map(({ reason }) => reason).join(' ')).toMatch(
    /pass without.*It breaks/,
  );
  expect([status, report.build?.outcome, exitCode(report)]).toEqual(['', 'failed', 1]);
});

it('refuses a plan that edits a test or a setting', async () => {
  const { report } = await buildLocally({
    planner: [planOf('tests/test_stats.py'), planOf('spread.py', 'conftest.py')],
  });

  expect(report.build?.reason).toContain('conftest.py is a test or a setting');
});

it('refuses a module that the package would leave out', async () => {
  const manifest =
    '[project]\nname = "stats"\nversion = "1"\n[tool.setuptools]\npy-modules = ["stats"]\n[tool.pytest.ini_options]\npythonpath = ["."]\n';
  const edit = {
    path: 'stats.py',
    search: 'def ratio',
    replace: 'from spread import spread as spread\n\n\ndef ratio',
  };
  const giveUp = { summary: 'None.', files: [{ path: 'other.py', content: '' }], edits: [] };

  const { report, status } = await buildLocally(
    { planner: planOf('spread.py', 'stats.py'), builder: [draft(TEST, [edit]), giveUp] },
    { ...STATS, 'pyproject.toml': manifest },
  );

  expect([report.build?.attempts[0]?.reason, status]).toEqual([
    expect.stringContaining('leaves out spread.py'),
    '',
  ]);
});

it.skipIf(!sandbox)('turns `/codecraft build` on an issue into a draft pull request', async () => {
  const issue = await liveIssue(BUILDING_MODEL);
  const comment = issue.addComment('/codecraft build the spread of the prices', {
    user: MAINTAINER,
  });
  const event = issue.issueEvent({ action: 'created', comment });

  const job = await runJob(fromBundle, issue, {
    eventName: 'issue_comment',
    event,
    inputs: issue.model && modelInputs(issue.model),
  });

  expect(job.exitCode, job.output).toBe(0);
  expect(issue.model?.requests[0]?.prompt).toMatch(/the spread of the prices.*empty basket/s);
  expect(issue.drafts()).toMatchObject([
    {
      draft: true,
      head: BRANCH,
      title: 'Add the spread',
      body: expect.stringMatching(/^Closes #3.*passed 3 times/s),
    },
  ]);
  expect(issue.issueComments().at(-1)?.body).toContain('/pull/8');
  expect(job.outputs['pull-request']).toContain('/pull/8');
});

it("opens a draft on a clone's origin, with no issue", async () => {
  const github = await liveIssue(BUILDING_MODEL);
  const cwd = await temporaryDirectory();
  await runGit(cwd, 'init');
  await runGit(cwd, 'remote', 'add', 'origin', `${github.repositoryUrl}.git`);

  const { exitCode: code, all } = await codecraft(
    ['build', 'the spread', '--publish', ...(await sandboxFlags())],
    { cwd, env: github.env },
  );

  expect(code, all).toBe(0);
  expect(github.drafts()).toMatchObject([{ head: expect.stringMatching(/^codecraft\/build-/) }]);
});

it('says on the issue that a feature needs a model', async () => {
  const issue = await liveIssue();

  await codecraft(['build', '--issue-url', issue.issueUrl, '--publish'], { env: issue.env });

  expect(issue.issueComments()).toMatchObject([{ body: expect.stringContaining('GEMINI') }]);
});
