import type { Environment } from '../../core/ports/environment.js';
import type { VerifiedCommit } from '../../core/records/patch.js';
import type { Remote } from '../../core/records/pull-request.js';
import type { Git } from '../run.js';
import { writeCommit } from '../write-commit.js';
import { fetchCommit, readRemoteRef, withRemote } from './connection.js';
import { type PushOutcome, toPushRefusal } from './push-outcome.js';
import { pushSignedCopies, type Signer, type UnsignedCommit } from './signed-commits.js';

export interface PushTarget {
  readonly remote: Remote;
  readonly branch: string;
  /** Set if the commits must be signed. */
  readonly signer?: Signer;
  readonly env: Environment;
}

interface PushOptions extends PushTarget {
  /** The commit that was tested. */
  readonly expectedSha: string;
  readonly commits: readonly VerifiedCommit[];
}

/** Pushes the commits together, and only if the branch is still at the tested commit. */
export function pushCommits(options: PushOptions): Promise<PushOutcome> {
  return withRemote(options.remote, options.env, (git) => commitAndPush(git, options));
}

async function commitAndPush(git: Git, options: PushOptions): Promise<PushOutcome> {
  const { remote, expectedSha: parent, signer } = options;
  const fallbackRefs = [`refs/heads/${options.branch}`];
  const fetched = await fetchCommit(git, remote, { commit: parent, depth: 1, fallbackRefs });
  if (!fetched.ok) return (await outcomeIfMoved(git, options, [])) ?? toPushRefusal(fetched);

  await git.text(['read-tree', parent]);
  const commits: UnsignedCommit[] = [];
  for (const commit of options.commits) {
    commits.push({ ...commit, sha: await writeCommit(git, commit, commits.at(-1)?.sha ?? parent) });
  }
  const shas = commits.map(({ sha }) => sha);
  const push = (ids: string[]) => moveBranch(git, options, ids);
  if (!signer) return push(shas);
  return (
    (await outcomeIfMoved(git, options, shas)) ??
    pushSignedCopies(git, { remote, signer, parent, commits }, push)
  );
}

async function moveBranch(git: Git, options: PushOptions, shas: string[]): Promise<PushOutcome> {
  const { remote, branch, expectedSha } = options;
  const ref = `refs/heads/${branch}`;
  // A plain push would also succeed on a branch that was reset or deleted meanwhile.
  const lease = `--force-with-lease=${ref}:${expectedSha}`;
  const refspec = `${shas.at(-1)}:${ref}`;
  const result = await git.tryRun(['push', '--porcelain', lease, remote.url, refspec]);
  if (result.ok) return { kind: 'pushed', shas };
  return (await outcomeIfMoved(git, options, shas)) ?? toPushRefusal(result);
}

/** Checks where the branch is now, because a push may have succeeded and its reply been lost. */
async function outcomeIfMoved(
  git: Git,
  options: PushOptions,
  shas: string[],
): Promise<PushOutcome | undefined> {
  const tip = await readRemoteRef(git, options.remote, `refs/heads/${options.branch}`);
  if (tip === undefined || tip === options.expectedSha) return undefined;
  if (tip === shas.at(-1)) return { kind: 'pushed', shas };
  const earlier = tip ? await findEarlierPush(git, options, shas) : undefined;
  return earlier ? { kind: 'pushed', shas: earlier } : { kind: 'superseded' };
}

/** Recognises the commits of this job's first run, since a re-run makes the same fixes again. */
async function findEarlierPush(
  git: Git,
  { remote, branch, expectedSha }: PushOptions,
  shas: readonly string[],
): Promise<string[] | undefined> {
  const last = shas.at(-1);
  if (!last) return undefined;
  const refspec = `+refs/heads/${branch}:refs/heads/moved`;
  await git.tryRun(['fetch', '--no-tags', `--depth=${shas.length + 1}`, remote.url, refspec]);

  const log = ['log', '--no-show-signature', '--reverse'];
  const list = (tip: string, format: string) =>
    git.tryText([...log, `--format=${format}`, `${expectedSha}..${tip}`, '--']);
  const ours = await list(last, '%T');
  if (!ours || ours !== (await list('moved', '%T'))) return undefined;
  return (await list('moved', '%H'))?.split('\n');
}
