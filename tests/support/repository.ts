import { execa } from 'execa';
import { type Files, temporaryDirectory, writeFiles } from './directory.js';

/** Keeps the machine's git settings, and its lack of a name, out of the tests. */
export const GIT_TEST_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export async function runGit(cwd: string, ...args: string[]) {
  const { stdout } = await execa('git', args, { cwd, env: GIT_TEST_ENV });
  return stdout;
}

/** A real repository with `base` committed on `main`, and `head`, if given, on `feature`. */
export async function createRepository(base: Files, head?: Files) {
  const path = await temporaryDirectory();
  const git = (...args: string[]) => runGit(path, ...args);

  async function commit(files: Files, message = 'Change things') {
    await writeFiles(path, files);
    await git('add', '--all');
    await git('commit', '--quiet', '--allow-empty', '--message', message);
    return git('rev-parse', 'HEAD');
  }

  await git('init', '--quiet', '--initial-branch=main');
  await commit(base, 'Start');
  if (head) {
    await git('switch', '--quiet', '--create', 'feature');
    await commit(head);
  }
  return { path, git, commit };
}

export type TestRepository = Awaited<ReturnType<typeof createRepository>>;
