import { describe, expect, it } from 'vitest';
import { temporaryDirectory, writeFiles } from '../directory.js';
import { runGit } from '../repository.js';
import { type LoopbackGitHub, startGitHub } from './server.js';

const LINES = Array.from({ length: 40 }, (_, index) => `line_${index + 1} = 0\n`).join('');
const FILES = {
  base: { 'cart.py': LINES },
  head: { 'cart.py': LINES.replace('line_10 = 0', 'line_10 = 1').replace('30 = 0', '30 = 1') },
};

function post(github: LoopbackGitHub, path: string, body: object) {
  return fetch(`${github.url}/repos/acme/shop${path}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${github.token}` },
    body: JSON.stringify(body),
  });
}

async function workOnBranch(github: LoopbackGitHub) {
  const directory = await temporaryDirectory();
  await github.checkOut(directory);
  await runGit(directory, 'fetch', '--quiet', 'origin', 'feature');
  await runGit(directory, 'checkout', '--quiet', 'FETCH_HEAD');
  return async function push(path: string) {
    await writeFiles(directory, { [path]: 'new\n' });
    await runGit(directory, 'add', '--all');
    await runGit(directory, 'commit', '--quiet', '--message', 'Add a file');
    await runGit(directory, 'push', '--quiet', 'origin', 'HEAD:refs/heads/feature');
    return runGit(directory, 'rev-parse', 'HEAD');
  };
}

describe('the loopback GitHub', () => {
  it('checks out the merge commit alone, as it is after the base moved', async () => {
    const github = await startGitHub(FILES);
    await github.commitToBase({ 'cart.py': `import os\n${LINES}` });
    const directory = await temporaryDirectory();

    await github.checkOut(directory);

    expect(await runGit(directory, 'rev-list', 'HEAD')).toBe(github.mergeSha());
    expect(await runGit(directory, 'show', 'HEAD:cart.py')).toMatch(/^import os\n.*line_10 = 1/s);
  });

  it("takes a push and moves the pull request's refs, but not one that edits a workflow", async () => {
    const github = await startGitHub(FILES);
    const push = await workOnBranch(github);

    const pushed = await push('notes.txt');

    await expect(push('.github/workflows/ci.yml')).rejects.toThrow('`workflows` permission');
    expect(github.headSha()).toBe(pushed);
    expect(await github.git('rev-parse', 'refs/pull/7/head', 'refs/pull/7/merge^2')).toBe(
      `${pushed}\n${pushed}`,
    );
  });

  it('wants a token to fetch, and write access to push', async () => {
    const github = await startGitHub({ ...FILES, permissions: { contents: 'read' } });
    const push = await workOnBranch(github);

    const anonymous = await fetch(`${github.repositoryUrl}.git/info/refs?service=git-upload-pack`);

    expect(anonymous.status).toBe(401);
    await expect(push('notes.txt')).rejects.toThrow('403');
  });

  it('rejects a whole review for one comment outside a hunk', async () => {
    const github = await startGitHub(FILES);
    const good = { path: 'cart.py', body: 'Here.', line: 13 };
    const review = (...comments: object[]) =>
      post(github, '/pulls/7/reviews', { event: 'COMMENT', body: 'Review.', comments });

    for (const bad of [
      { line: 14 },
      { start_line: 10, start_side: 'RIGHT', line: 30 },
      { path: 'x' },
    ]) {
      expect((await review(good, { ...good, ...bad })).status).toBe(422);
    }
    expect(github.inlineComments()).toEqual([]);
    expect((await review(good)).status).toBe(200);
  });

  it("records what breaks GitHub's description", async () => {
    const github = await startGitHub(FILES);

    await post(github, '/check-runs', { name: 'x', head_sha: 'x', conclusion: 'fine' });
    await post(github, '/issues/7/comments', { body: 'Hello.', bodyy: '' });
    await post(github, '/issues/7/comments?draft=1', { body: 'Hello.' });
    await post(github, '/issues/seven/comments', { body: 'Hello.' });
    await post(github, '/nowhere', {});

    expect(github.takeViolations()).toEqual(
      ['conclusion', 'bodyy', 'draft', 'issue_number must be integer', 'no such route'].map(
        (text) => expect.stringContaining(text),
      ),
    );
  });

  it.fails('fails a test that ignores a violation', async () => {
    await post(await startGitHub(FILES), '/nowhere', {});
  });
});
