import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

export type Files = Readonly<Record<string, string>>;

/** Keeps the machine's git settings, and its lack of a name, out of the results. */
const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Benchmark',
  GIT_AUTHOR_EMAIL: 'benchmark@example.com',
  GIT_COMMITTER_NAME: 'Benchmark',
  GIT_COMMITTER_EMAIL: 'benchmark@example.com',
};

export async function git(repository: string, ...args: string[]): Promise<string> {
  const { stdout } = await execa('git', args, { cwd: repository, env: GIT_ENV });
  return stdout;
}

/** The file's exact text in that commit, if it is there. */
export async function readCommitted(repository: string, commit: string, path: string) {
  const options = { cwd: repository, env: GIT_ENV, stripFinalNewline: false, reject: false };
  const { failed, stdout } = await execa('git', ['cat-file', 'blob', `${commit}:${path}`], options);
  return failed ? undefined : stdout;
}

export async function initRepository(repository: string): Promise<void> {
  await mkdir(repository, { recursive: true });
  await git(repository, 'init', '--quiet', '--initial-branch=main');
}

export async function writeFiles(repository: string, files: Files): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(repository, path)), { recursive: true });
    await writeFile(join(repository, path), text);
  }
}

export async function emptyWorkTree(repository: string): Promise<void> {
  for (const name of await readdir(repository)) {
    if (name !== '.git') await rm(join(repository, name), { recursive: true });
  }
}

export async function commitAll(repository: string, message: string): Promise<void> {
  await git(repository, 'add', '--all');
  await git(repository, 'commit', '--quiet', '--message', message);
}

/** Commits the files with the date of `HEAD`, since a change's date can decide what is installed. */
export async function commitOnSameDate(repository: string, files: Files, message: string) {
  await writeFiles(repository, files);
  await git(repository, 'add', '--force', '--', ...Object.keys(files));
  const date = await git(repository, 'log', '-1', '--format=%cI');
  const env = { ...GIT_ENV, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  await execa('git', ['commit', '--quiet', '--message', message], { cwd: repository, env });
}
