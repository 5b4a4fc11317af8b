import { memoizeWeakly } from '../../core/memoize.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Remote } from '../../core/records/pull-request.js';
import { createGit, type Git, type GitResult, initBareRepository } from '../run.js';
import { withScratchFolder, withScratchIndex } from '../scratch-folder.js';

/** The depth that git itself uses for the complete history. */
export const WHOLE_HISTORY = 2 ** 31 - 1;

const NO_REPOSITORY = /not found|does not appear to be a git repository/;
const FETCH_BY_ID_REFUSED = /unadvertised object|not our ref/;

/** A run connects several times, and each probe is a request to the server. */
const answeringUrls = memoizeWeakly((_: Environment) => new Set<string>());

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
  if (answeringUrls(env).has(url)) return git;
  const probe = await git.tryRun(['ls-remote', url, 'HEAD']);
  if (probe.ok) answeringUrls(env).add(url);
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
  return withScratchFolder(async (scratch) =>
    work(withScratchIndex(await connectRemote(scratch, remote, env), scratch)),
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
  readonly fallbackRefs: readonly string[];
  /** Refspecs to fetch along with it. */
  readonly extraRefspecs?: readonly string[];
}

/** Fetches one commit into the local branch `head`, even if its own branch has moved on. */
export async function fetchCommit(
  git: Git,
  { url }: Remote,
  { commit, depth, fallbackRefs, extraRefspecs = [] }: CommitRequest,
): Promise<GitResult> {
  const fetch = (refspec: string, commits: number) =>
    git.tryRun(['fetch', '--quiet', `--depth=${commits}`, url, refspec, ...extraRefspecs]);

  const byId = await fetch(`+${commit}:refs/heads/head`, depth);
  if (byId.ok || !FETCH_BY_ID_REFUSED.test(byId.stderr)) return byId;
  for (const ref of fallbackRefs) {
    await fetch(`+${ref}:refs/heads/holder`, WHOLE_HISTORY);
    const named = await git.tryRun(['update-ref', 'refs/heads/head', commit]);
    if (named.ok) return named;
  }
  return byId;
}

/** Git's error text on one line, without its hints and prefixes. */
export function gitErrorText(stderr: string): string {
  const lines = stderr
    .split('\n')
    .filter((line) => !line.startsWith('hint:'))
    .map((line) => line.replace(/^(remote|fatal|error): ?/, '').trim());
  return lines.filter((line) => line !== '').join(' ');
}

export function isAccessDenied(errorText: string): boolean {
  return /\b40[13]\b|Authentication failed/.test(errorText);
}

/** The commit at a remote ref. Empty if there is no such ref, and undefined on failure. */
export async function readRemoteRef(
  git: Git,
  { url }: Remote,
  ref: string,
): Promise<string | undefined> {
  return (await git.tryText(['ls-remote', url, ref]))?.split('\t')[0];
}
