import { expect, it, onTestFinished } from 'vitest';
import { openPullRequest } from '../../../src/git/open/pull-request.js';
import { parsePullRequest } from '../../../src/github/parse-pull-request.js';
import { TEST_ENV } from '../../support/change.js';
import { temporaryDirectory } from '../../support/directory.js';
import { type LoopbackGitHub, startGitHub } from '../../support/github/server.js';
import { runGit } from '../../support/repository.js';

async function open(
  github: LoopbackGitHub,
  options: { localClone?: string; event?: { pull_request: object } } = {},
) {
  const opened = await openPullRequest({
    pullRequest: parsePullRequest((options.event ?? github.event()).pull_request, github.url),
    remote: { url: `${github.repositoryUrl}.git`, token: github.token },
    localClone: options.localClone,
    env: TEST_ENV,
  });
  onTestFinished(opened.dispose);
  return opened;
}

it("reads the event's own commit, although the author has pushed again", async () => {
  const github = await startGitHub({ base: {}, head: { 'first.py': '1\n' }, title: 'Add one' });
  const event = github.event();
  await github.commitToHead({ 'second.py': '2\n' });

  const { change } = await open(github, { event });

  expect(change).toMatchObject({
    touchedPaths: ['first.py'],
    intent: 'Add one',
    titles: ['Add one'],
  });
});

it('fetches only when the local clone lacks the base or the head', async () => {
  const github = await startGitHub({ base: { 'a.py': 'a\n' }, head: { 'b.py': 'b\n' } });
  const [full, shallow] = [await temporaryDirectory(), await temporaryDirectory()];
  await github.git('clone', '--quiet', '--branch=feature', '.', full);
  await github.checkOut(shallow);

  expect(await open(github, { localClone: full })).toMatchObject({ workTree: full });
  expect(github.requests).toEqual([]);
  expect((await open(github, { localClone: shallow })).change.touchedPaths).toEqual(['b.py']);
});

it('tags the private copy with the newest release, so that a build knows its version', async () => {
  const github = await startGitHub({ base: { 'a.py': 'a\n' }, head: { 'b.py': 'b\n' } });
  const elsewhere = await github.git('commit-tree', '-m', 'Release', 'main^{tree}');
  for (const tag of ['v2.9.0', 'v2.10.0', 'nightly']) await github.git('tag', tag, elsewhere);
  const copy = await temporaryDirectory();

  await (await open(github)).change.head.checkOut(copy);

  expect(await runGit(copy, 'describe')).toBe('v2.10.0');
});
