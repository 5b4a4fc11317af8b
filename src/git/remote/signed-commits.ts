import { randomBytes } from 'node:crypto';
import type { Patch } from '../../core/records/patch.js';
import type { Remote } from '../../core/records/pull-request.js';
import { listSome } from '../../core/text/format.js';
import { createGit, type Git, TREE_TRAILER } from '../run.js';
import { splitNames } from '../snapshot/tree-listing.js';
import { fetchCommit } from './connection.js';
import { type PushOutcome, toPushRefusal } from './push-outcome.js';

const CLEANUP_TIMEOUT_MS = 20_000;

export interface CommitContent {
  readonly message: string;
  readonly patch: Patch;
}

/** A commit in the local repository, whose tree is the tested one. */
export type UnsignedCommit = CommitContent & { readonly sha: string };

export interface Signer {
  /** Has GitHub create and sign the commits on a new branch. A `pushed` outcome has their ids. */
  sign(branch: string, parent: string, commits: readonly CommitContent[]): Promise<PushOutcome>;
  /** Called if the temporary branch could not be deleted afterwards. */
  onBranchLeft(branch: string): void;
}

export interface SigningRequest {
  readonly remote: Remote;
  readonly signer: Signer;
  readonly parent: string;
  readonly commits: readonly UnsignedCommit[];
}

/**
 * Calls `push` with signed copies of the commits, if their trees are the tested ones. They are made
 * on a temporary branch: the API moves a branch with each commit, before its tree can be checked.
 */
export async function pushSignedCopies(
  git: Git,
  { remote, signer, parent, commits }: SigningRequest,
  push: (shas: string[]) => Promise<PushOutcome>,
): Promise<PushOutcome> {
  const marked: CommitContent[] = [];
  for (const { sha, message, patch } of commits) {
    const tree = await git.text(['rev-parse', `${sha}^{tree}`]);
    marked.push({ patch, message: withTrailer(message, `${TREE_TRAILER}: ${tree}`) });
  }

  const branch = `codecraft/signing-${randomBytes(6).toString('hex')}`;
  const ref = `refs/heads/${branch}`;
  try {
    const signed = await signer.sign(branch, parent, marked);
    if (signed.kind !== 'pushed') return signed;
    const { shas } = signed;
    const last = { commit: shas.at(-1) ?? parent, depth: shas.length + 1 };
    const fetched = await fetchCommit(git, remote, { ...last, fallbackRefs: [ref] });
    if (!fetched.ok) return toPushRefusal(fetched);

    for (const [at, { sha }] of commits.entries()) {
      const diff = ['diff-tree', '-r', '-z', '--name-only', sha, shas[at] ?? parent];
      const paths = splitNames(await git.bytes(diff));
      if (paths.length > 0) return treeMismatch(paths);
    }
    return await push(shas);
  } finally {
    if (!(await deleteBranch(git, remote, ref))) signer.onBranchLeft(branch);
  }
}

/** Git reads trailers only from a message's last paragraph. */
function withTrailer(message: string, trailer: string): string {
  const text = message.trimEnd();
  const gap = /\nCodeCraft-\w+: .*$/.test(text) ? '\n' : '\n\n';
  return `${text}${gap}${trailer}\n`;
}

function treeMismatch(paths: readonly string[]): PushOutcome {
  return {
    kind: 'withheld',
    reason: `Signed commits are required, and the one that GitHub signed differs from the tested one in ${listSome(paths)}. Its API cannot make a file executable or a link.`,
    isFailure: false,
  };
}

/** Returns whether the branch is gone. It has its own timeout, to run even after a cancellation. */
async function deleteBranch({ options }: Git, { url }: Remote, ref: string): Promise<boolean> {
  const git = createGit({ ...options, signal: AbortSignal.timeout(CLEANUP_TIMEOUT_MS) });
  try {
    const { ok } = await git.tryRun(['push', url, `:${ref}`]);
    return ok || (await git.tryText(['ls-remote', url, ref])) === '';
  } catch {
    return false;
  }
}
