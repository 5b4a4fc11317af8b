import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../support/directory.js';
import { createRepository, GIT_TEST_ENV, runGit } from '../support/repository.js';

const SCRIPT = fileURLToPath(new URL('../../.ci/tag-release.sh', import.meta.url));
const ACTION = await readFile(new URL('../../action.yml', import.meta.url), 'utf8');
const imageOf = (digit: string) => `ghcr.io/acme/codecraft@sha256:${digit.repeat(64)}`;

it('moves the major tag to each release, never retags one, and leaves main building its image', async () => {
  const origin = await temporaryDirectory();
  await runGit(origin, 'init', '--bare');
  const { path, git, commit } = await createRepository({ 'action.yml': ACTION });
  await git('remote', 'add', 'origin', origin);
  async function release(version: string, image: string) {
    await git('switch', 'main');
    await commit({ 'package.json': JSON.stringify({ version, image }) });
    return (await execa(SCRIPT, [image], { cwd: path, env: GIT_TEST_ENV, reject: false })).exitCode;
  }

  const codes = [
    await release('1.0.0', imageOf('a')),
    await release('1.1.0', imageOf('b')),
    await release('1.1.0', imageOf('c')),
    await release('1.2.0', 'ghcr.io/acme/codecraft:latest'),
  ];

  expect(codes).toEqual([0, 0, 1, 2]);
  expect(await runGit(origin, 'show', 'v1.0.0:action.yml')).toContain(
    `image: docker://${imageOf('a')}`,
  );
  expect(await runGit(origin, 'show', 'v1:action.yml')).toContain(
    `image: docker://${imageOf('b')}`,
  );
  expect(await git('show', 'main:action.yml')).toContain('image: Dockerfile');
});
