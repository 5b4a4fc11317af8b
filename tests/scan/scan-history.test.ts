import { execa } from 'execa';
import { expect, it, onTestFinished } from 'vitest';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { openBranch } from '../../src/git/open/branch.js';
import { openPullRequest } from '../../src/git/open/pull-request.js';
import { parsePullRequest } from '../../src/github/parse-pull-request.js';
import { withoutIgnored } from '../../src/pipeline/setup/repository-policy.js';
import { scanHistory } from '../../src/scan/scan-history.js';
import { TEST_ENV } from '../support/change.js';
import { startGitHub } from '../support/github/server.js';
import { createRepository, type TestRepository } from '../support/repository.js';
import { githubToken, noise } from '../support/secrets.js';

const leak = (seed = '') => `\ntoken = "${githubToken(seed)}"\n`;

async function scan({ path }: TestRepository, ignore: string[] = []) {
  const opened = await openBranch({ directory: path, base: 'main', env: TEST_ENV });
  onTestFinished(opened.dispose);
  const redactor = createRedactor();
  return { redactor, ...(await scanHistory(withoutIgnored(opened.change, ignore), redactor)) };
}

it('reports a removed secret once, at the commit that added it, and hides its value', async () => {
  const password = noise(24);
  const line = `\ndb_password = "${password}"\n`;
  const repository = await createRepository({}, {});
  const commit = await repository.commit({ 'a.py': line });
  await repository.commit({ 'a.py': `\n${line}`, 'b.py': line });
  await repository.commit({ 'a.py': null, 'b.py': null });

  const { findings, redactor } = await scan(repository);

  expect(findings).toMatchObject([{ path: 'a.py', line: 2, commit }]);
  expect(JSON.stringify(findings)).not.toContain(password);
  expect(redactor.redact(password)).not.toContain(password);
  expect(await scan(repository, ['*.py'])).toMatchObject({ findings: [] });

  await repository.commit({ 'other.txt': 'x' });
  expect((await scan(repository)).findings).toEqual(findings);
});

it("leaves out the base's secrets, merged in or not, and those that the head still has", async () => {
  const repository = await createRepository(
    { 'old.py': leak('old') },
    { 'old.py': `${leak('old')}x = 1\n`, 'kept.py': leak('kept') },
  );
  await repository.git('switch', 'main');
  await repository.commit({ 'merged.py': leak('merged') });
  await repository.git('switch', 'feature');
  await repository.git('merge', '--no-commit', 'main');
  const commit = await repository.commit({ 'in-merge.py': leak('in merge') });
  await repository.commit({
    'old.py': null,
    'merged.py': null,
    'in-merge.py': null,
    'kept.py': `${leak('kept')}x = 1\n`,
  });

  expect(await scan(repository)).toMatchObject({
    findings: [{ path: 'in-merge.py', commit }],
    skipped: [],
  });
});

it('reads a pull request that is longer than the first fetch, and says which commits it left out', async () => {
  const github = await startGitHub({ base: {}, head: { 'a.py': leak() } });
  await github.commitToHead({ 'a.py': null });
  const commit = 'commit refs/heads/feature\ncommitter T <t@example.com> 0 +0000\ndata 0\n';
  const input = `${commit}from refs/heads/feature^0\n${commit.repeat(250)}`;
  const directory = await github.git('rev-parse', '--absolute-git-dir');
  await execa('git', ['--git-dir', directory, 'fast-import', '--quiet'], { input });
  const pullRequest = parsePullRequest(github.event().pull_request, github.url);

  const opened = await openPullRequest({
    pullRequest: { ...pullRequest, headSha: await github.git('rev-parse', 'feature') },
    remote: { url: `${github.repositoryUrl}.git`, token: github.token },
    env: TEST_ENV,
  });
  onTestFinished(opened.dispose);

  expect(await scanHistory(opened.change, createRedactor())).toMatchObject({
    findings: [{ path: 'a.py', rule: 'secret/github-token' }],
    skipped: [{ incomplete: true, reason: expect.stringContaining('left out 3 commits of 253') }],
  });
});
