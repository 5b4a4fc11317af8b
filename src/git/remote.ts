import type { Environment } from '../core/ports/environment.js';
import type { Remote } from '../core/records/pull-request.js';
import { createGit, type Git, type GitResult, initBareRepository } from './run.js';
import { inScratch, withOwnIndex } from './scratch.js';

/** The depth that git itself uses for the complete history. */
export const WHOLE_HISTORY = 2 ** 31 - 1;

const NO_REPOSITORY = /not found|does not appear to be a git repository/;
const ONLY_BY_NAME = /unadvertised object|not our ref/;

/** Makes `directory` an empty bare repository for this remote. The token is never stored in it. */
export async function connectRemote(
  directory: string,
  { url, token, signal }: Remote,
  env: Environment,
): Promise<Git> {
  await initBareRepository(directory, env);

  function connect(address: string): Git {
    return createGit({
      cwd: directory,
      env,
      signal,
      remoteUrl: address,
      variables: { GIT_DIR: directory },
      settings: [
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '60'],
        ...(address === url ? [] : [[`url.${address}.insteadOf`, url] as const]),
        ...(token ? authorization(address, token) : []),
      ],
    });
  }

  // GitHub serves a repository with and without `.git`. A mirror or a proxy may know only one.
  const git = connect(url);
  if (!url.endsWith('.git')) return git;
  const probe = await git.attempt(['ls-remote', url, 'HEAD']);
  return !probe.ok && NO_REPOSITORY.test(probe.stderr)
    ? connect(url.slice(0, -'.git'.length))
    : git;
}

/** Runs `work` in a temporary empty repository that can reach the remote and has an index. */
export function withRemote<Result>(
  remote: Remote,
  env: Environment,
  work: (git: Git) => Promise<Result>,
): Promise<Result> {
  return inScratch(async (scratch) =>
    work(withOwnIndex(await connectRemote(scratch, remote, env), scratch)),
  );
}

function authorization(url: string, token: string): [key: string, value: string][] {
  const header = `http.${url}.extraHeader`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  return [
    // An empty value clears any header that the machine's git config would add.
    [header, ''],
    [header, `Authorization: Basic ${credentials}`],
    ['credential.helper', ''],
  ];
}

export interface CommitRequest {
  readonly commit: string;
  readonly depth: number;
  /** Refs that may contain the commit, for a server that does not allow fetching by commit id. */
  readonly holders: readonly string[];
  /** Refspecs to fetch along with it. */
  readonly alongside?: readonly string[];
}

/** Fetches one commit into the local branch `head`, even if its own branch has moved on. */
export async function fetchCommit(
  git: Git,
  { url }: Remote,
  { commit, depth, holders, alongside = [] }: CommitRequest,
): Promise<GitResult> {
  const fetch = (refspec: string, commits: number) =>
    git.attempt(['fetch', '--quiet', `--depth=${commits}`, url, refspec, ...alongside]);

  const byId = await fetch(`+${commit}:refs/heads/head`, depth);
  if (byId.ok || !ONLY_BY_NAME.test(byId.stderr)) return byId;
  for (const holder of holders) {
    await fetch(`+${holder}:refs/heads/holder`, WHOLE_HISTORY);
    const named = await git.attempt(['update-ref', 'refs/heads/head', commit]);
    if (named.ok) return named;
  }
  return byId;
}

/** Git's error text on one line, without its hints and prefixes. */
export function remoteComplaint(stderr: string): string {
  const lines = stderr
    .split('\n')
    .filter((line) => !line.startsWith('hint:'))
    .map((line) => line.replace(/^(remote|fatal|error): ?/, '').trim());
  return lines.filter((line) => line !== '').join(' ');
}

export function isDenial(complaint: string): boolean {
  return /\b40[13]\b|Authentication failed/.test(complaint);
}

/** The commit at a remote ref. Empty if there is no such ref, and undefined on failure. */
export async function readRemoteRef(
  git: Git,
  { url }: Remote,
  ref: string,
): Promise<string | undefined> {
  return (await git.ask(['ls-remote', url, ref]))?.split('\t')[0];
}

/** Needed because a shallow clone rarely has a tag, and a build would then call itself 0.1. */
export async function newestTag(git: Git, remote: Remote): Promise<string | undefined> {
  const tags = await git.ask(['ls-remote', '--tags', '--refs', '--sort=-v:refname', remote.url]);
  return /refs\/tags\/(v?\d+(?:\.\d+)+)$/m.exec(tags ?? '')?.[1];
}
