import { posix } from 'node:path';
import type { Git } from '../run.js';
import { withScratchFolder, withScratchIndex } from '../scratch-folder.js';
import type { TreeEntry } from './tree-listing.js';

/** These files, and the files that links among them lead to, as input for `commitListing`. */
export async function listForIndex(
  git: Git,
  entries: ReadonlyMap<string, TreeEntry>,
  paths: readonly string[],
): Promise<string> {
  const wanted = new Set(paths);
  const rows: string[] = [];
  // The loop also visits the targets that it adds, each once.
  for (const path of wanted) {
    const entry = entries.get(path);
    if (!entry) continue;
    rows.push(`${entry.mode} ${entry.id}\t${path}\0`);
    if (entry.mode !== '120000') continue;
    wanted.add(posix.join(posix.dirname(path), await git.text(['cat-file', 'blob', entry.id])));
  }
  return rows.sort().join('');
}

/** Writes a commit that has no parent, and returns its id. */
export function commitListing(git: Git, listing: string): Promise<string> {
  return withScratchFolder(async (scratch) => {
    const indexed = withScratchIndex(git, scratch);
    await indexed.text(['update-index', '-z', '--index-info'], listing);
    const tree = await indexed.text(['write-tree']);
    return git.text(['commit-tree', '--no-gpg-sign', '-m', 'Some of the files', tree]);
  });
}
