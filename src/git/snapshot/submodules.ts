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
  if (!folder.startsWith(join(checkout, '/'))) return undefined;
  // Git must not search for the repository. It would take files that the change put in the folder
  // for a bare one, and obey their config. No commit can hold a `.git`.
  const variables = { GIT_DIR: join(folder, '.git'), GIT_WORK_TREE: folder };
  const git = createGit({ cwd: folder, checkout: folder, env, variables });
  const isCheckedOut = (await realpath(variables.GIT_DIR).catch(() => undefined)) !== undefined;
  const hasCommit = isCheckedOut && (await git.tryRun(['cat-file', '-e', `${commit}^{tree}`])).ok;
  return hasCommit ? git : undefined;
}
