import { realpath, stat } from 'node:fs/promises';
import { usageError } from '../../core/errors.js';
import type { PullRequest, PullRequestAddress } from '../../core/records/pull-request.js';
import type { ReportCommand, Subject } from '../../core/records/report.js';
import { openBranch } from '../../git/open/branch.js';
import { openPaths } from '../../git/open/paths.js';
import { openPullRequest } from '../../git/open/pull-request.js';
import type { OpenChange } from '../../git/scratch-folder.js';
import { parsePullRequestUrl, serverUrlOf } from '../../github/urls.js';
import { COMMAND_STAGES } from '../job.js';
import type { RunOptions } from '../options.js';
import { CONFIG_FILES } from './repository-policy.js';
import type { RunContext } from './run-context.js';

const SETTINGS_FILES = [...CONFIG_FILES, 'pyproject.toml', 'ruff.toml', '.ruff.toml'];

/** The checked-out code of a run, with the description of it that the report shows. */
export interface OpenSubject extends OpenChange {
  readonly subject: Subject;
}

/** Opens the code to review: the paths, the branch or the pull request that the caller named. */
export async function openSubject(
  command: ReportCommand,
  options: RunOptions,
  context: RunContext,
): Promise<OpenSubject> {
  const { paths = [], base } = options;
  const { env } = context;
  if ([paths[0], base, options.pullRequest].filter((given) => given !== undefined).length > 1) {
    throw usageError({
      code: 'several-subjects',
      message: 'Paths, a base and a pull request are three different things to check.',
      remedy: 'Give only one of them.',
    });
  }
  const directory = await resolveDirectory(options.repoPath);

  if (options.pullRequest !== undefined) {
    const pullRequest = await fetchPullRequest(options.pullRequest, context);
    const remote = context.gitRemote(pullRequest);
    const localClone = options.repoPath === undefined ? undefined : directory;
    const opened = await openPullRequest({ pullRequest, remote, localClone, env });
    const subject: Subject = {
      kind: 'pull-request',
      base: opened.change.base?.commit,
      pullRequest,
    };
    return { ...opened, subject };
  }
  if (paths.length > 0) {
    const alsoRead = COMMAND_STAGES[command].runsTests ? 'everything' : SETTINGS_FILES;
    const opened = await openPaths({ directory, paths, alsoRead, env });
    return { ...opened, subject: { kind: 'paths' } };
  }
  const opened = await openBranch({ directory, base, env });
  return { ...opened, subject: { kind: 'branch', base: opened.change.base?.commit } };
}

export async function resolveDirectory(path = '.'): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (stats?.isDirectory()) return realpath(path);
  throw usageError({
    code: 'repo-path-not-found',
    message: `The repository path "${path}" is not a folder.`,
    remedy: "Give the folder that holds the project's files.",
  });
}

/** This is the run's first request to GitHub, so it also checks the token. */
async function fetchPullRequest(
  given: NonNullable<RunOptions['pullRequest']>,
  context: RunContext,
): Promise<PullRequest> {
  if (typeof given === 'object' && 'headSha' in given) return given;
  // The parts are validated as a github.com URL, since the real server may be a folder of mirrors.
  const address =
    typeof given === 'string'
      ? requirePullRequestAddress(given)
      : {
          ...requirePullRequestAddress(
            `https://github.com/${given.owner}/${given.repo}/pull/${given.number}`,
          ),
          serverUrl: serverUrlOf(context.env),
        };

  return (await context.connectToGitHub(address)).getPullRequest(address);
}

function requirePullRequestAddress(url: string): PullRequestAddress {
  const address = parsePullRequestUrl(url);
  if (address) return address;
  throw usageError({
    code: 'bad-pull-request',
    message: `${url} is not the address of a pull request.`,
    remedy: 'It should look like https://github.com/OWNER/REPO/pull/NUMBER.',
  });
}
