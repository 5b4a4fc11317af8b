import { constants } from 'node:fs';
import { chmod, copyFile, lstat, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { memoizeWeakly } from '../../core/memoize.js';
import { createGit, type Git } from '../run.js';
import { splitAtNul } from './tree-listing.js';

const MAX_POINTER_BYTES = 1024;
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([\da-f]{64})\r?\nsize (\d+)\s*$/;

/** The folder of the checkout's LFS objects. We read it ourselves, so git-lfs is not needed. */
const findStore = memoizeWeakly(async ({ options: { checkout, env } }: Git) => {
  if (checkout === undefined) return undefined;
  const git = createGit({ cwd: checkout, env, variables: { GIT_DIR: join(checkout, '.git') } });
  const gitFolder = await git.tryText(['rev-parse', '--git-common-dir']);
  const storage = (await git.tryText(['config', 'lfs.storage'])) ?? 'lfs';
  return gitFolder && resolve(checkout, gitFolder, storage, 'objects');
});

/** The file that an LFS pointer stands for, if `bytes` are one and the checkout has the file. */
export async function findLfsObject(git: Git, bytes: Uint8Array) {
  if (bytes.length > MAX_POINTER_BYTES) return undefined;
  const [, id, size] = POINTER.exec(Buffer.from(bytes).toString()) ?? [];
  const store = id && (await findStore(git));
  if (!id || !store) return undefined;
  const path = join(store, id.slice(0, 2), id.slice(2, 4), id);
  const stats = await lstat(path).catch(() => undefined);
  return stats?.isFile() && stats.size === Number(size) ? { path, size: stats.size } : undefined;
}

/** Puts the content of LFS files into a new copy, in which no code has run. */
export async function replaceLfsPointers(source: Git, { options }: Git): Promise<void> {
  if (source.options.checkout === undefined) return;
  const variables = { ...options.variables, GIT_LITERAL_PATHSPECS: '0' };
  const copy = createGit({ ...options, variables });
  const replaced: string[] = [];
  for (const path of splitAtNul(await copy.text(['ls-files', '-z', ':(attr:filter=lfs)']))) {
    const file = join(options.cwd, path);
    const stats = await lstat(file).catch(() => undefined);
    if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES) continue;
    const object = await findLfsObject(source, await readFile(file));
    if (!object) continue;
    await copyFile(object.path, file, constants.COPYFILE_FICLONE);
    await chmod(file, stats.mode);
    replaced.push(`${path}\0`);
  }
  if (replaced.length === 0) return;
  // The copy has no LFS filter, so git would otherwise call these files modified.
  await copy.text(['update-index', '--assume-unchanged', '-z', '--stdin'], replaced.join(''));
}
