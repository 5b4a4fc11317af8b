import { CodeCraftError, usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Remote } from '../../core/records/pull-request.js';
import { connectRemote, fetchCommit, gitErrorText } from '../remote/connection.js';
import { openHistorySource } from '../remote/history-source.js';
import { createGit, type Git, type GitResult, initBareRepository } from '../run.js';
import { type OpenChange, openInScratch } from '../scratch-folder.js';
import { type GitSnapshot, openSnapshot, openUncommitted } from '../snapshot/snapshot.js';
import {
  commitWorkTree,
  findWorkflowCheckout,
  findWorkTree,
  openReadOnlyGit,
} from '../work-tree.js';

/** A branch or a commit. With neither, the repository's default branch. */
export type RemoteRevision = { readonly branch?: string } | { readonly commit: string };

/** Opens one commit of a remote repository, with an empty diff and nothing that came later. */
export async function openRemoteCommit(
  remote: Remote,
  revision: RemoteRevision,
  env: Environment,
): Promise<OpenChange & { readonly branch?: string }> {
  let branch: string | undefined;
  const opened = await openInScratch(async (scratch) => {
    const git = await connectRemote(scratch, remote, env);
    if ('commit' in revision) {
      const request = { ...revision, depth: 1, fallbackRefs: ['HEAD'] };
      orThrow(await fetchCommit(git, remote, request), remote);
    } else {
      branch = revision.branch ?? (await defaultBranch(git, remote));
      const refspec = `+refs/heads/${branch}:refs/heads/head`;
      orThrow(await git.tryRun(['fetch', '--quiet', '--depth=1', remote.url, refspec]), remote);
    }
    const commit = await git.text(['rev-parse', 'refs/heads/head']);
    const withCheckout = createGit({ ...git.options, checkout: await findWorkflowCheckout(env) });
    const server = openHistorySource(git, remote, commit);
    return emptyChange(openSnapshot(withCheckout, commit, { server }));
  });
  return { ...opened, branch };
}

/** Opens the work tree as it is, inside a repository or not, with an empty diff. */
export async function openWorkTree(directory: string, env: Environment): Promise<OpenChange> {
  const workTree = await findWorkTree(directory, env);
  return openInScratch(async (scratch) => {
    const git = await openReadOnlyGit(workTree, scratch, env);
    const head = openUncommitted(git, await commitWorkTree(git));
    return { ...emptyChange(head), workTree: workTree.root };
  });
}

/** Opens a commit with no files, for a project that is yet to be written. */
export function openEmptyCommit(env: Environment): Promise<OpenChange> {
  return openInScratch(async (scratch) => {
    const git = createGit({ cwd: scratch, env, variables: { GIT_DIR: scratch } });
    await initBareRepository(scratch, env);
    const tree = await git.text(['mktree']);
    const commit = await git.text(['commit-tree', '--no-gpg-sign', '-m', 'Nothing', tree]);
    return emptyChange(openSnapshot(git, commit));
  });
}

function emptyChange(head: GitSnapshot): Pick<OpenChange, 'change'> {
  return { change: { head, files: [], unreviewed: [], touchedPaths: [] } };
}

async function defaultBranch(git: Git, remote: Remote): Promise<string> {
  const listing = orThrow(await git.tryRun(['ls-remote', '--symref', remote.url, 'HEAD']), remote);
  const branch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(listing.stdout.toString())?.[1];
  if (branch) return branch;
  throw usageError({
    code: 'base-not-found',
    message: `${remote.url} has no default branch.`,
    remedy: 'Name a branch with --base.',
  });
}

function orThrow(result: GitResult, { url }: Remote): GitResult {
  if (result.ok) return result;
  throw new CodeCraftError({
    code: 'fetch-failed',
    message: `The code could not be fetched from ${url}. git said: ${gitErrorText(result.stderr)}`,
    remedy: '\nCheck the branch or commit, and that the token has `contents: read`.',
  });
}
