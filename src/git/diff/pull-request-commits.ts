import type { OwnCommits } from '../../core/records/previous-runs.js';
import { COMMITTER_NAME, type Git, TREE_TRAILER, trailerFormat } from '../run.js';
import { splitNames } from '../snapshot/tree-listing.js';

const FINDING_TRAILER = 'CodeCraft-Finding';

export interface PullRequestCommits {
  /** The paths that differ from an earlier head. Undefined if a force-push has replaced it. */
  changedSince(commit: string): Promise<string[] | undefined>;
  ownCommits(): Promise<OwnCommits>;
}

/** The pull request's commits are those reachable from `head` and from none of `bases`. */
export function openPullRequestCommits(
  git: Git,
  head: string,
  bases: readonly string[],
): PullRequestCommits {
  return {
    async changedSince(commit) {
      const ancestry = await git.tryRun(['merge-base', '--is-ancestor', commit, head]);
      if (!ancestry.ok) return undefined;
      const diff = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', commit, head];
      return splitNames(await git.bytes(diff));
    },

    async ownCommits() {
      const format = `--format=%cn%x00${trailerFormat(TREE_TRAILER)}%x00${trailerFormat(FINDING_TRAILER, '%x00')}`;
      const range = [head, ...bases.map((base) => `^${base}`), '--'];
      const log = await git.text(['log', '--no-show-signature', '--topo-order', format, ...range]);
      const commits = log.split('\n').map((row) => {
        const [committer, signedTree, ...trailers] = row.split('\0');
        const findingIds = trailers.filter(Boolean);
        // Any one sign suffices: rebasing or signing changes the committer, and a commit of tests
        // names no finding.
        const isOwn = committer === COMMITTER_NAME || Boolean(signedTree) || findingIds.length > 0;
        return { findingIds, isOwn };
      });
      return {
        includeHead: commits[0]?.isOwn ?? false,
        findingIds: commits.flatMap(({ findingIds }) => findingIds),
        rounds: commits.filter(({ isOwn }, at) => isOwn && !commits[at + 1]?.isOwn).length,
      };
    },
  };
}
