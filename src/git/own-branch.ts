import type { Environment } from '../core/environment.js';
import type { VerifiedCommit } from '../core/patch.js';
import type { Remote } from '../core/pull-request.js';
import { inPushScratch, type PushOutcome, refusalOf } from './push.js';
import { fetchCommit } from './remote.js';
import { type Git, OWN_NAME } from './run.js';
import { writeCommit } from './write.js';

/** Marks the one commit of a branch that we made, and may therefore replace. */
const TRAILER = 'CodeCraft-Branch';

export interface BranchOptions {
  readonly remote: Remote;
  readonly branch: string;
  /** The commit that was tested, and the branch that had it. */
  readonly base: { readonly commit: string; readonly branch: string };
  readonly commit: VerifiedCommit;
  readonly env: Environment;
}

/** Makes the branch hold this commit alone, on the base. `superseded`: someone else has pushed to it. */
export function replaceBranch(options: BranchOptions): Promise<PushOutcome> {
  const { remote, branch, base, commit, env } = options;
  return inPushScratch(remote, env, async (git) => {
    const holders = [`refs/heads/${base.branch}`];
    const fetched = await fetchCommit(git, remote, { commit: base.commit, depth: 1, holders });
    if (!fetched.ok) return refusalOf(fetched);
    await git.text(['read-tree', base.commit]);
    const message = `${commit.message}${TRAILER}: ${branch}\n`;
    return replaceTip(git, await writeCommit(git, { ...commit, message }, base.commit), options);
  });
}

async function replaceTip(git: Git, sha: string, options: BranchOptions): Promise<PushOutcome> {
  const { remote, branch } = options;
  const ref = `refs/heads/${branch}`;
  const listing = await git.attempt(['ls-remote', remote.url, ref]);
  if (!listing.ok) return refusalOf(listing);

  const tip = tipIn(listing.stdout.toString());
  if (tip) {
    const earlier = await fetchCommit(git, remote, { commit: tip, depth: 2, holders: [ref] });
    if (!earlier.ok) return refusalOf(earlier);
    if (!(await isOwn(git, tip, branch))) return { kind: 'superseded' };
    if (await areAlike(git, tip, sha)) return { kind: 'pushed', shas: [tip] };
  }

  const lease = `--force-with-lease=${ref}:${tip}`;
  const push = await git.attempt(['push', '--porcelain', lease, remote.url, `${sha}:${ref}`]);
  // The branch itself says what happened, even when the server's answer was lost.
  const now = push.ok ? sha : await git.ask(['ls-remote', remote.url, ref]);
  if (now === undefined || tipIn(now) === tip) return refusalOf(push);
  return tipIn(now) === sha ? { kind: 'pushed', shas: [sha] } : { kind: 'superseded' };
}

/** Empty if there is no such branch. */
function tipIn(listing: string): string {
  return listing.split('\t')[0] ?? '';
}

/** An amended or rebased commit keeps its author and its trailer, but not its committer. */
async function isOwn(git: Git, commit: string, branch: string): Promise<boolean> {
  const format = `--format=%cn%x00%(trailers:key=${TRAILER},valueonly,separator=%x00)`;
  const marks = await git.text(['log', '--no-show-signature', '--max-count=1', format, commit]);
  return marks === `${OWN_NAME}\0${branch}`;
}

async function areAlike(git: Git, a: string, b: string): Promise<boolean> {
  const shapeOf = (commit: string) => git.text(['rev-parse', `${commit}^{tree}`, `${commit}^@`]);
  return (await shapeOf(a)) === (await shapeOf(b));
}
