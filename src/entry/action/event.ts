import { explain, usageError } from '../../core/errors.js';
import type { PullRequest } from '../../core/pull-request.js';
import { serverUrlOf } from '../../github/address.js';
import { pullRequestFrom } from '../../github/payload.js';
import type { CommonOptions } from '../options.js';
import { lookUp } from '../subject.js';
import { surroundingsOf } from '../surroundings.js';

export type JobContext = typeof import('@actions/github').context;

/** The toolkit parses the event's file as it loads, so it loads where that can be reported. */
export async function readContext(): Promise<JobContext> {
  const { context } = await import('@actions/github').catch((error: unknown) => {
    throw unreadableEvent(explain(error));
  });
  // To skip it would pass a pull request that nobody has looked at.
  if (context.eventName?.startsWith('pull_request') && !context.payload.pull_request) {
    throw unreadableEvent('it describes no pull request');
  }
  return context;
}

/** From the event or, if that gives only its number, from GitHub. */
export async function readPullRequest(
  { payload }: JobContext,
  options: CommonOptions,
): Promise<PullRequest> {
  const home = payload.repository?.full_name ?? process.env.GITHUB_REPOSITORY;
  const described = { number: payload.number, ...payload.pull_request };
  const { head, base } = { ...payload.pull_request };
  const [owner, repo] = home?.split('/') ?? [];
  if ((head?.sha && head.ref && base?.ref) || !owner || !repo) {
    return pullRequestFrom(described, serverUrlOf(process.env), home);
  }
  return lookUp({ owner, repo, number: described.number }, surroundingsOf(options));
}

function unreadableEvent(fault: string): Error {
  return usageError({
    code: 'event-unreadable',
    message: `The job's event cannot be read (${fault}).`,
    remedy: "Check that GITHUB_EVENT_PATH names the event's JSON file.",
  });
}
