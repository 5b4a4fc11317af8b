import type { VerifiedCommit } from '../../core/records/patch.js';
import { COMMITTER_NAME, type Git, TREE_TRAILER, trailerFormat } from '../run.js';
import { writeCommit } from '../write-commit.js';
import { fetchCommit, readRemoteRef, withRemote } from './connection.js';
import type { PushTarget } from './push.js';
import { type PushOutcome, toPushRefusal } from './push-outcome.js';
import { pushSignedCopies, type UnsignedCommit } from './signed-commits.js';

/** Marks the single commit of a branch that we created, and may therefore replace. */
const BRANCH_TRAILER = 'CodeCraft-Branch';

interface BranchOptions extends PushTarget {
  /** The commit that was tested, and the branch that it was on. */
  readonly base: { readonly commit: string; readonly branch: string };
  readonly commit: VerifiedCommit;
}

/** Resets the branch to this one commit on the base. `superseded` if someone else pushed to it. */
export function replaceBranch(options: BranchOptions): Promise<PushOutcome> {
  const { remote, branch, base, commit, env } = options;
  return withRemote(remote, env, async (git) => {
    const fallbackRefs = [`refs/heads/${base.branch}`];
    const fetched = await fetchCommit(git, remote, { commit: base.commit, depth: 1, fallbackRefs });
    if (!fetched.ok) return toPushRefusal(fetched);
    await git.text(['read-tree', base.commit]);
    const message = `${commit.message}${BRANCH_TRAILER}: ${branch}\n`;
    const marked = { patch: commit.patch, message };
    const sha = await writeCommit(git, marked, base.commit);
    return replaceTip(git, { ...marked, sha }, options);
  });
}

async function replaceTip(
  git: Git,
  commit: UnsignedCommit,
  options: BranchOptions,
): Promise<PushOutcome> {
  const { remote, branch, base, signer } = options;
  const { sha } = commit;
  const ref = `refs/heads/${branch}`;
  const listing = await git.tryRun(['ls-remote', remote.url, ref]);
  if (!listing.ok) return toPushRefusal(listing);

  const [tip = ''] = listing.stdout.toString().split('\t');
  if (tip) {
    const earlier = await fetchCommit(git, remote, { commit: tip, depth: 2, fallbackRefs: [ref] });
    if (!earlier.ok) return toPushRefusal(earlier);
    const { isOwn, isSigned } = await readOwnership(git, tip, branch);
    if (!isOwn) return { kind: 'superseded' };
    const isUpToDate = (isSigned || !signer) && (await haveSameContent(git, tip, sha));
    if (isUpToDate) return { kind: 'pushed', shas: [tip] };
  }

  if (!signer) return moveBranch(git, tip, sha, options);
  const request = { remote, signer, parent: base.commit, commits: [commit] };
  return pushSignedCopies(git, request, ([signed = sha]) => moveBranch(git, tip, signed, options));
}

async function moveBranch(
  git: Git,
  tip: string,
  sha: string,
  { remote, branch }: BranchOptions,
): Promise<PushOutcome> {
  const ref = `refs/heads/${branch}`;
  const lease = `--force-with-lease=${ref}:${tip}`;
  const push = await git.tryRun(['push', '--porcelain', lease, remote.url, `${sha}:${ref}`]);
  // After a failed push, check the branch: the push may have succeeded and its reply been lost.
  const now = push.ok ? sha : await readRemoteRef(git, remote, ref);
  if (now === undefined || now === tip) return toPushRefusal(push);
  return now === sha ? { kind: 'pushed', shas: [sha] } : { kind: 'superseded' };
}

/** An amended or rebased commit keeps its author and trailers, but not its committer or tree. */
async function readOwnership(git: Git, commit: string, branch: string) {
  const format = `--format=%cn%x00%T%x00${trailerFormat(BRANCH_TRAILER)}%x00${trailerFormat(TREE_TRAILER)}`;
  const marks = await git.text(['log', '--no-show-signature', '--max-count=1', format, commit]);
  const [committer, tree, markedBranch, signedTree] = marks.split('\0');
  const isSigned = signedTree === tree;
  return { isOwn: markedBranch === branch && (committer === COMMITTER_NAME || isSigned), isSigned };
}

async function haveSameContent(git: Git, a: string, b: string): Promise<boolean> {
  const shapeOf = (commit: string) => git.text(['rev-parse', `${commit}^{tree}`, `${commit}^@`]);
  return (await shapeOf(a)) === (await shapeOf(b));
}
