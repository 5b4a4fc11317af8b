import { type Patch, patchWrites } from '../core/records/patch.js';
import type { Git } from './run.js';

/** Applies the patch to the index, commits it, and returns the commit's id. */
export async function writeCommit(
  git: Git,
  { patch, message }: { readonly patch: Patch; readonly message: string },
  parent: string,
): Promise<string> {
  for (const { path, state } of patchWrites(patch)) {
    const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], state.bytes);
    await git.text(['update-index', '-z', '--index-info'], `${state.mode} ${blob}\t${path}\0`);
  }
  const tree = await git.text(['write-tree']);
  return git.text(['commit-tree', '--no-gpg-sign', '-p', parent, tree], message);
}
