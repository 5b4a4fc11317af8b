import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { splitLines } from '../../core/text/lines.js';
import { readCommitHistory } from '../diff/commit-history.js';
import { compareSnapshots } from '../diff/compare-snapshots.js';
import type { Git } from '../run.js';
import { type OpenChange, openInScratch } from '../scratch-folder.js';
import { openSnapshot, openUncommitted } from '../snapshot/snapshot.js';
import { commitWorkTree, findWorkTree, openReadOnlyGit } from '../work-tree.js';

const DEFAULT_BRANCHES = [
  'refs/remotes/origin/HEAD',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
  'refs/heads/main',
  'refs/heads/master',
  'refs/heads/trunk',
];

/** Opens the work tree's change since its merge base with `base`, or with the default branch. */
export async function openBranch(options: {
  readonly directory: string;
  readonly base: string | undefined;
  readonly env: Environment;
}): Promise<OpenChange> {
  const workTree = await findWorkTree(options.directory, options.env);
  if (!workTree.isRepository) {
    throw usageError({
      code: 'not-a-repository',
      message: `${options.directory} is not in a git repository, so there is no change to compare.`,
      remedy:
        'Name the files or folders to check, as in `codecraft review .`, or pass --repo-path.',
    });
  }

  return openInScratch(async (scratch) => {
    const git = await openReadOnlyGit(workTree, scratch, options.env);
    const { base, tip } = await findMergeBase(git, options.base);
    const head = await commitWorkTree(git);
    const [change, intent, titles] = await Promise.all([
      compareSnapshots(git, openSnapshot(git, base), openUncommitted(git, head)),
      git.text(['log', '--no-show-signature', '--max-count=20', '--format=%B', `${base}..HEAD`]),
      readSubjects(git, base, head),
    ]);
    const history = () => readCommitHistory(git, `${head}^`, [base, tip]);
    return {
      change: { ...change, history, intent: intent.trim() || undefined, titles },
      workTree: workTree.root,
    };
  });
}

/** Undefined if there are uncommitted edits, which no subject describes. New files do not count. */
async function readSubjects(git: Git, base: string, head: string): Promise<string[] | undefined> {
  const [edited, subjects] = await Promise.all([
    git.text(['diff-tree', '-r', '--name-only', '--diff-filter=a', 'HEAD', head]),
    git.text(['log', '--no-show-signature', '--no-merges', '--format=%s', `${base}..HEAD`]),
  ]);
  return edited ? undefined : splitLines(subjects);
}

async function findMergeBase(
  git: Git,
  ref: string | undefined,
): Promise<{ base: string; tip: string }> {
  // A checkout in CI often has the base only as a remote branch.
  const candidates = ref === undefined ? DEFAULT_BRANCHES : [ref, `refs/remotes/origin/${ref}`];
  const tip = await firstCommit(git, candidates);
  if (!tip) {
    throw usageError({
      code: 'base-not-found',
      message: ref
        ? `The base "${ref}" is no branch, tag or commit of this repository.`
        : 'This repository has no default branch to compare with.',
      remedy: 'Pass --base with one that exists (fetch it first), or name the files to check.',
    });
  }

  const mergeBase = await git.tryText(['merge-base', tip, 'HEAD']);
  if (mergeBase) return { base: mergeBase, tip };
  throw usageError({
    code: 'no-merge-base',
    message: `HEAD shares no history with ${ref ?? 'the default branch'}.`,
    remedy: 'In a shallow clone, run `git fetch --unshallow`. Otherwise pass another --base.',
  });
}

async function firstCommit(git: Git, refs: readonly string[]): Promise<string | undefined> {
  const verify = ['rev-parse', '--verify', '--end-of-options'];
  for (const ref of refs) {
    const commit = await git.tryText([...verify, `${ref}^{commit}`]);
    if (commit) return commit;
  }
  return undefined;
}
