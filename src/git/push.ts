import type { Environment } from '../core/environment.js';
import type { VerifiedCommit } from '../core/patch.js';
import type { Remote } from '../core/pull-request.js';
import { truncate } from '../core/words.js';
import { connectRemote, fetchCommit, isDenial, remoteComplaint } from './remote.js';
import type { Git, GitResult } from './run.js';
import { inScratch, withOwnIndex } from './scratch.js';
import { writeCommit } from './write.js';

export interface PushOptions {
  readonly remote: Remote;
  readonly branch: string;
  /** The commit that was tested. */
  readonly expectedSha: string;
  readonly commits: readonly VerifiedCommit[];
  readonly env: Environment;
}

export type PushOutcome =
  | { readonly kind: 'pushed'; readonly shas: string[] }
  | { readonly kind: 'superseded' }
  | { readonly kind: 'refused'; readonly reason: string; readonly forbidden: boolean };

/** Pushes the commits together, and only if the branch is still at the tested commit. */
export function pushCommits(options: PushOptions): Promise<PushOutcome> {
  return inPushScratch(options.remote, options.env, (git) => commitAndPush(git, options));
}

/** An empty repository that can reach the remote, with an index in which to make commits. */
export function inPushScratch(
  remote: Remote,
  env: Environment,
  push: (git: Git) => Promise<PushOutcome>,
): Promise<PushOutcome> {
  return inScratch(async (scratch) => {
    const git = await connectRemote(scratch, remote, env);
    return push(withOwnIndex(git, scratch));
  });
}

async function commitAndPush(git: Git, options: PushOptions): Promise<PushOutcome> {
  const { remote, expectedSha } = options;
  const ref = `refs/heads/${options.branch}`;
  const shas: string[] = [];

  let result = await fetchCommit(git, remote, { commit: expectedSha, depth: 1, holders: [ref] });
  if (result.ok) {
    await git.text(['read-tree', expectedSha]);
    for (const commit of options.commits) {
      shas.push(await writeCommit(git, commit, shas.at(-1) ?? expectedSha));
    }
    // A plain push would also succeed on a branch that was reset or deleted meanwhile.
    const lease = `--force-with-lease=${ref}:${expectedSha}`;
    result = await git.attempt(['push', '--porcelain', lease, remote.url, `${shas.at(-1)}:${ref}`]);
    if (result.ok) return { kind: 'pushed', shas };
  }

  // The branch itself says what happened, even when the server's answer was lost.
  const listing = await git.ask(['ls-remote', remote.url, ref]);
  const tip = listing?.split('\t')[0];
  if (tip && tip === shas.at(-1)) return { kind: 'pushed', shas };
  if (tip !== undefined && tip !== expectedSha) {
    const earlier = tip ? await findEarlierPush(git, options, shas) : undefined;
    return earlier ? { kind: 'pushed', shas: earlier } : { kind: 'superseded' };
  }

  return refusalOf(result);
}

export function refusalOf(result: GitResult): PushOutcome {
  const rejection = /^!\t.*\t(.+)$/m.exec(result.stdout.toString())?.[1];
  const reason = rejection ?? remoteComplaint(result.stderr);
  // The server's own lines name the rule that declined it.
  const said = remoteComplaint(result.stderr.match(/^remote:.*/gm)?.join('\n') ?? '');
  const whole = rejection && said ? `${rejection} ${truncate(said, 500)}` : reason;
  return { kind: 'refused', reason: whole, forbidden: isDenial(reason) };
}

/** A job that is run again makes the same fixes, and finds the branch moved by its own first run. */
async function findEarlierPush(
  git: Git,
  { remote, branch, expectedSha }: PushOptions,
  shas: readonly string[],
): Promise<string[] | undefined> {
  const last = shas.at(-1);
  if (!last) return undefined;
  const refspec = `+refs/heads/${branch}:refs/heads/moved`;
  await git.attempt(['fetch', '--no-tags', `--depth=${shas.length + 1}`, remote.url, refspec]);

  const list = (tip: string, format: string) =>
    git.ask([
      'log',
      '--no-show-signature',
      '--reverse',
      `--format=${format}`,
      `${expectedSha}..${tip}`,
      '--',
    ]);
  const ours = await list(last, '%T');
  if (!ours || ours !== (await list('moved', '%T'))) return undefined;
  return (await list('moved', '%H'))?.split('\n');
}
