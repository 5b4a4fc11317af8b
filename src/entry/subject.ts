import { realpath, stat } from 'node:fs/promises';
import { usageError } from '../core/errors.js';
import type { PullRequest, PullRequestAddress } from '../core/records/pull-request.js';
import type { Subject, Workflow } from '../core/records/report.js';
import { openBranch } from '../git/branch.js';
import { openPaths } from '../git/paths.js';
import { openPullRequest } from '../git/pull-request.js';
import type { OpenChange } from '../git/scratch.js';
import { parsePullRequestUrl, serverUrlOf } from '../github/address.js';
import { STEPS } from '../pipeline/job.js';
import { CONFIG_FILES } from '../pipeline/policy.js';
import { connectTo, remoteOf } from './github.js';
import type { RunOptions } from './options.js';
import type { Surroundings } from './surroundings.js';

const SETTINGS_FILES = [...CONFIG_FILES, 'pyproject.toml', 'ruff.toml', '.ruff.toml'];

export interface OpenSubject extends OpenChange {
  readonly subject: Subject;
}

/** Reads whichever of paths, a branch and a pull request the caller named. */
export async function openSubject(
  command: Workflow,
  options: RunOptions,
  surroundings: Surroundings,
): Promise<OpenSubject> {
  const { paths = [], base } = options;
  const { env } = surroundings;
  if ([paths[0], base, options.pullRequest].filter((given) => given !== undefined).length > 1) {
    throw usageError({
      code: 'several-subjects',
      message: 'Paths, a base and a pull request are three different things to check.',
      remedy: 'Give only one of them.',
    });
  }
  const directory = await findDirectory(options.repoPath ?? '.');

  if (options.pullRequest !== undefined) {
    const pullRequest = await lookUp(options.pullRequest, surroundings);
    const remote = remoteOf(pullRequest, surroundings.githubToken(), surroundings.signal);
    const localClone = options.repoPath === undefined ? undefined : directory;
    const opened = await openPullRequest({ pullRequest, remote, localClone, env });
    return {
      ...opened,
      subject: { kind: 'pull-request', base: opened.change.base?.commit, pullRequest },
    };
  }
  if (paths.length > 0) {
    const alsoRead = STEPS[command].runsTests ? 'everything' : SETTINGS_FILES;
    return {
      ...(await openPaths({ directory, paths, alsoRead, env })),
      subject: { kind: 'paths' },
    };
  }
  const opened = await openBranch({ directory, base, env });
  return { ...opened, subject: { kind: 'branch', base: opened.change.base?.commit } };
}

export async function findDirectory(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (stats?.isDirectory()) return realpath(path);
  throw usageError({
    code: 'repo-path-not-found',
    message: `The repository path "${path}" is not a folder.`,
    remedy: "Give the folder that holds the project's files.",
  });
}

/** The first request, and so also the check of the token. */
async function lookUp(
  given: NonNullable<RunOptions['pullRequest']>,
  surroundings: Surroundings,
): Promise<PullRequest> {
  if (typeof given === 'object' && 'headSha' in given) return given;
  // The parts are checked as a URL's are. The server itself may be a folder of mirrors.
  const address =
    typeof given === 'string'
      ? addressOf(given)
      : {
          ...addressOf(`https://github.com/${given.owner}/${given.repo}/pull/${given.number}`),
          serverUrl: serverUrlOf(surroundings.env),
        };

  return (await connectTo(address, surroundings)).getPullRequest(address);
}

function addressOf(url: string): PullRequestAddress {
  const address = parsePullRequestUrl(url);
  if (address) return address;
  throw usageError({
    code: 'bad-pull-request',
    message: `${url} is not the address of a pull request.`,
    remedy: 'It should look like https://github.com/OWNER/REPO/pull/NUMBER.',
  });
}
