import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { createGit, type Git } from '../run.js';

/** Opens the user's checkout of a submodule, if it has the recorded commit. */
export async function openSubmodule(
  { options: { checkout, env } }: Git,
  path: string,
  commit: string,
): Promise<Git | undefined> {
  if (checkout === undefined) return undefined;
  const folder = join(checkout, path);
  // The path comes from the change, and must not lead through a link to another repository.
  if ((await realpath(folder).catch(() => undefined)) !== folder) return undefined;
  const git = createGit({
    cwd: folder,
    checkout: folder,
    env,
    settings: [['safe.directory', folder]],
  });
  // In the empty folder of a submodule that is not checked out, git finds the outer repository.
  const isCheckedOut = (await git.tryText(['rev-parse', '--show-toplevel'])) === folder;
  const hasCommit = isCheckedOut && (await git.tryRun(['cat-file', '-e', `${commit}^{tree}`])).ok;
  return hasCommit ? git : undefined;
}
