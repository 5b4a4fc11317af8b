import { explain, usageError } from '../../core/errors.js';
import type { PullRequest, RepositoryAddress } from '../../core/records/pull-request.js';
import type { GitHub } from '../../github/client.js';
import { parseMergeGroup, parsePullRequest } from '../../github/parse-pull-request.js';
import { serverUrlOf } from '../../github/urls.js';

export type ActionEvent = typeof import('@actions/github').context;

/** `@actions/github` parses the event on import, so it is imported where errors can be caught. */
export async function readEvent(): Promise<ActionEvent> {
  const { context: event } = await import('@actions/github').catch((error: unknown) => {
    throw unreadableEvent(explain(error));
  });
  // A malformed event fails the job, because skipping it would pass an unreviewed pull request.
  if (event.eventName?.startsWith('pull_request') && !event.payload.pull_request) {
    throw unreadableEvent('it has no pull request');
  }
  if (event.eventName === 'merge_group' && !event.payload.merge_group) {
    throw unreadableEvent('it has no merge group');
  }
  return event;
}

export function repositoryOfEvent({ payload }: ActionEvent): RepositoryAddress {
  const name: unknown =
    payload.pull_request?.base?.repo?.full_name ??
    payload.repository?.full_name ??
    process.env.GITHUB_REPOSITORY;
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(String(name)) ?? [];
  if (!owner || !repo) throw unreadableEvent('it names no repository');
  return { serverUrl: serverUrlOf(process.env), owner, repo };
}

/** Takes the pull request from the event, or fetches it if the event gives only its number. */
export async function readPullRequest(event: ActionEvent, github: GitHub): Promise<PullRequest> {
  const { payload } = event;
  const address = repositoryOfEvent(event);
  if (!payload.pull_request)
    return withPullRequestDetails(parseMergeGroup(payload.merge_group, address), github);

  const eventPull = { number: payload.number, ...(payload.pull_request as object) };
  const { head, base } = payload.pull_request;
  const isComplete = head?.sha && head.ref && base?.ref;
  if (!isComplete && Number.isInteger(eventPull.number)) {
    return github.getPullRequest({ ...address, number: eventPull.number });
  }
  const pull = parsePullRequest(eventPull, address.serverUrl, `${address.owner}/${address.repo}`);
  if (!isRerun(event)) return pull;
  // A re-run replays the old event, which may have a skip label or a base that is gone by now.
  const { title, body, labels, baseRef, baseSha } = await github.getPullRequest(pull);
  return { ...pull, title, body, labels, baseRef, baseSha };
}

export function isRerun({ runAttempt }: ActionEvent): boolean {
  return runAttempt > 1;
}

/** An `edited` event means that the title, the description or the base branch changed. */
export function isLabelOrEdit({ payload: { action = '' } }: ActionEvent): boolean {
  return ['labeled', 'unlabeled', 'edited'].includes(action);
}

/** Adds the title, body and labels that a merge group's event lacks, if they can be fetched. */
async function withPullRequestDetails(group: PullRequest, github: GitHub): Promise<PullRequest> {
  if (group.number === 0) return group;
  const { title, body, labels } = await github.getPullRequest(group).catch(() => group);
  return { ...group, title, body, labels };
}

export function unreadableEvent(problem: string): Error {
  return usageError({
    code: 'event-unreadable',
    message: `The job's event cannot be read (${problem}).`,
    remedy: "Check that GITHUB_EVENT_PATH names the event's JSON file.",
  });
}
