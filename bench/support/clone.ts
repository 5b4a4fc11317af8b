import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { git } from './repository.js';

/** `owner/name` on GitHub. */
export const repositoryName = z.string().regex(/^\w[\w.-]*\/\w[\w.-]*$/);
export const commitId = z.string().regex(/^[0-9a-f]{40}$/);

export interface Pin {
  readonly name: string;
  readonly base: string;
  readonly commit: string;
}

/** `owner+name`, which names a repository's clone and the files about it. */
export function fileNameOf({ name }: Pick<Pin, 'name'>): string {
  return name.replace('/', '+');
}

/** The words that select a repository: its name with and without the owner. */
export function namesOf({ name }: Pick<Pin, 'name'>): string[] {
  return [name, ...name.split('/').slice(1)];
}

/** The plain or bare clone in `owner+name` or `owner+name/repo`, if it has the pinned commit. */
export async function findClone(clones: string, pin: Pin): Promise<string | undefined> {
  const folder = join(clones, fileNameOf(pin));
  // Without this check, git would take a repository that merely surrounds the folder.
  const clone = [folder, join(folder, 'repo')].find((path) =>
    ['.git', 'HEAD'].some((name) => existsSync(join(path, name))),
  );
  if (!clone) return undefined;
  return git(clone, 'cat-file', '-e', pin.commit).then(
    () => clone,
    () => undefined,
  );
}

/**
 * Makes `repository` look as it did on the day of the commit: the base on `main`, the commit checked
 * out, and no later branch or tag. Returns the files that were left out because the clone lacks them.
 */
export async function checkOutPin(clone: string, pin: Pin, repository: string): Promise<string[]> {
  await git(
    dirname(repository),
    'clone',
    '--quiet',
    '--shared',
    '--no-checkout',
    clone,
    repository,
  );
  await git(repository, 'remote', 'remove', 'origin');
  const later = await git(repository, 'tag', '--no-merged', pin.commit);
  if (later) await git(repository, 'tag', '--delete', ...later.split('\n'));

  const missing = await listMissingFiles(repository, pin);
  const { base, commit } = missing.length > 0 ? await leaveOut(repository, pin, missing) : pin;
  await git(repository, 'checkout', '--quiet', '--force', '--detach', commit);
  const branches = await git(repository, 'for-each-ref', '--format=%(refname)', 'refs/heads');
  for (const ref of branches.split('\n').filter(Boolean)) {
    await git(repository, 'update-ref', '-d', ref);
  }
  await git(repository, 'branch', 'main', base);
  await git(repository, 'switch', '--quiet', '--create', 'change');
  return missing;
}

/** Archives of repositories often drop large files, and git cannot check out a commit without them. */
async function listMissingFiles(repository: string, { base, commit }: Pin): Promise<string[]> {
  const flags = ['--objects', '--no-walk', '--missing=print'];
  const objects = new Set((await git(repository, 'rev-list', ...flags, base, commit)).split('\n'));
  const paths = new Set<string>();
  for (const side of [base, commit]) {
    const tree = await git(repository, 'ls-tree', '-r', '-z', side);
    for (const [, id, path] of tree.matchAll(/\d+ blob (\w+)\t([^\0]+)/g)) {
      if (path && objects.has(`?${id}`)) paths.add(path);
    }
  }
  return [...paths];
}

/** Rewrites both commits without `paths`. Their dates, messages, history and tags are kept. */
async function leaveOut(repository: string, pin: Pin, paths: readonly string[]) {
  async function rewrite(id: string, edit = (text: string) => text): Promise<string> {
    await git(repository, 'read-tree', id);
    await git(repository, 'update-index', '--force-remove', '--', ...paths);
    const tree = await git(repository, 'write-tree');
    const original = await git(repository, 'cat-file', 'commit', id);
    const draft = join(repository, '.git', 'COMMIT_DRAFT');
    await writeFile(draft, `${edit(original.replace(/^tree \w+/, `tree ${tree}`))}\n`);
    const rewritten = await git(repository, 'hash-object', '-w', '-t', 'commit', draft);
    const tags = await git(repository, 'tag', '--points-at', id);
    for (const tag of tags.split('\n').filter(Boolean)) {
      await git(repository, 'tag', '--force', '--annotate', '--message', tag, tag, rewritten);
    }
    return rewritten;
  }

  const base = await rewrite(pin.base);
  return { base, commit: await rewrite(pin.commit, (text) => text.replace(pin.base, base)) };
}
