import { isDeepStrictEqual } from 'node:util';
import { contains } from '../../../src/core/text/lines.js';
import {
  type Anchor,
  type Caller,
  type CheckRun,
  failure,
  type IssueComment,
  MAINTAINER,
  type Permission,
  type Reply,
  type State,
} from './state.js';

/** The parts have passed GitHub's schema for the route. */
export interface Call {
  state: State;
  caller: Caller;
  url: URL;
  path: Record<string, string>;
  body: unknown;
}

export interface Route {
  /** To read for a GET, and to write for anything else. */
  needs?: Permission | 'conversation';
  handle(call: Call): Reply | Promise<Reply>;
}

interface ReviewRequest {
  commit_id?: string;
  body?: string;
  event?: 'APPROVE' | 'REQUEST_CHANGES' | 'COMMENT';
  comments?: (Anchor & { body: string })[];
}

const REVIEW_STATES = {
  APPROVE: 'APPROVED',
  REQUEST_CHANGES: 'CHANGES_REQUESTED',
  COMMENT: 'COMMENTED',
};
export const FORBIDDEN = failure(403, 'Resource not accessible by integration');
const NOT_AN_APP = failure(403, 'You must authenticate via a GitHub App.');
export const NOT_FOUND = failure(404, 'Not Found');

export function unprocessable(problem: string) {
  return failure(422, 'Unprocessable Entity', [problem]);
}

function page<Item>(url: URL, items: Item[], wrap = (shown: Item[]): unknown => shown): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const number = Number(url.searchParams.get('page') ?? 1);
  const body = wrap(items.slice((number - 1) * size, number * size));
  if (number * size >= items.length) return { status: 200, body };
  const next = new URL(url);
  next.searchParams.set('page', String(number + 1));
  return { status: 200, headers: { link: `<${next}>; rel="next"` }, body };
}

export function bodyProblem(body: string | undefined) {
  if (!body?.trim()) return 'Body cannot be blank';
  return body.length > 65_536 ? 'Body is too long (maximum is 65536 characters)' : undefined;
}

async function anchorProblem(state: State, commit: string, anchor: Anchor) {
  const hunks = await state.repository.hunks(commit, anchor.path);
  if (!hunks) return 'Path could not be resolved';
  const { line, start_line: start, side = 'RIGHT', start_side: startSide } = anchor;
  // Only the head's side is modelled.
  const isWellFormed =
    side === 'RIGHT' && (start === undefined || (start < line && startSide === 'RIGHT'));
  const isShown = hunks.some((hunk) => contains(hunk, { line: start ?? line, endLine: line }));
  return isWellFormed && isShown ? undefined : 'Line could not be resolved';
}

async function createReview({ state, caller: { user }, body: request }: Call) {
  const { tips, hasCommit } = state.repository;
  const { commit_id = tips.head, body = '', event, comments = [] } = request as ReviewRequest;
  if (!(await hasCommit(commit_id))) return unprocessable('The commit could not be resolved');
  const problems = await Promise.all([
    event && event !== 'APPROVE' ? bodyProblem(body) : undefined,
    ...comments.map(
      (comment) => bodyProblem(comment.body) ?? anchorProblem(state, commit_id, comment),
    ),
  ]);
  const problem = problems.find(Boolean);
  if (problem) return unprocessable(problem);

  const id = state.nextId();
  const review = { id, user, body, commit_id, state: event ? REVIEW_STATES[event] : 'PENDING' };
  state.reviews.push(review);
  for (const comment of comments) {
    const origin = { user, commit_id, pull_request_review_id: id };
    state.inlineComments.push({ id: state.nextId(), ...origin, ...comment });
  }
  return { status: 200, body: review };
}

function createComment({ state, caller, body: request }: Call) {
  const { body } = request as { body: string };
  const problem = bodyProblem(body);
  if (problem) return unprocessable(problem);
  const comment = { id: state.nextId(), user: caller.user, body };
  state.issueComments.push(comment);
  return { status: 201, body: comment };
}

/** As on GitHub, whoever may write may edit anyone's comment. */
function updateComment(comments: IssueComment[], { path, body: request }: Call) {
  const { body } = request as { body: string };
  const comment = comments.find(({ id }) => id === Number(path.comment_id));
  if (!comment) return NOT_FOUND;
  const problem = bodyProblem(body);
  if (problem) return unprocessable(problem);
  return { status: 200, body: Object.assign(comment, { body }) };
}

function reply({ state, caller: { user }, path, body: request }: Call) {
  const { body } = request as { body: string };
  const opening = state.inlineComments.find(({ id }) => id === Number(path.comment_id));
  if (!opening) return NOT_FOUND;
  const problem = opening.in_reply_to_id
    ? 'Replies to replies are not supported'
    : bodyProblem(body);
  if (problem) return unprocessable(problem);
  const comment = { ...opening, id: state.nextId(), user, body, in_reply_to_id: opening.id };
  state.inlineComments.push(comment);
  return { status: 201, body: comment };
}

function react(comments: IssueComment[], { state, caller: { user }, path, body }: Call) {
  const reaction = { commentId: Number(path.comment_id), user, ...(body as { content: string }) };
  if (!comments.some(({ id }) => id === reaction.commentId)) return NOT_FOUND;
  const isNew = !state.reactions.some((other) => isDeepStrictEqual(other, reaction));
  if (isNew) state.reactions.push(reaction);
  return { status: isNew ? 201 : 200, body: reaction };
}

/** Anyone may read a public repository, so GitHub gives strangers `read`. */
function permissionOf({ path }: Call) {
  const permission = path.username === MAINTAINER.login ? 'write' : 'read';
  return { status: 200, body: { permission, role_name: permission } };
}

function checkProblem({ status, conclusion, output }: Partial<CheckRun>) {
  if (status === 'completed' && !conclusion) return 'A completed run needs a conclusion';
  // The description says characters, but a check's summary is measured in bytes.
  const isTooLong = Buffer.byteLength(output?.summary ?? '') > 65_535;
  return isTooLong ? 'summary exceeds a maximum bytesize of 65535' : undefined;
}

async function createCheckRun({ state, caller, body }: Call) {
  const request = body as Omit<CheckRun, 'id'>;
  if (caller.user.type !== 'Bot') return NOT_AN_APP;
  const hasCommit = await state.repository.hasCommit(request.head_sha);
  const problem = hasCommit ? checkProblem(request) : 'No commit found for SHA';
  if (problem) return unprocessable(problem);
  const status = request.conclusion ? 'completed' : (request.status ?? 'queued');
  const run = { id: state.nextId(), ...request, status };
  state.checkRuns.push(run);
  return { status: 201, body: run };
}

function updateCheckRun({ state, caller, path, body }: Call) {
  const request = body as Partial<CheckRun>;
  if (caller.user.type !== 'Bot') return NOT_AN_APP;
  const run = state.checkRuns.find(({ id }) => id === Number(path.check_run_id));
  if (!run) return NOT_FOUND;
  const problem = checkProblem(request);
  if (problem) return unprocessable(problem);
  Object.assign(run, request, request.conclusion && { status: 'completed' });
  return { status: 200, body: run };
}

function listCheckRuns({ state, url, path }: Call) {
  const name = url.searchParams.get('check_name');
  const runs = state.checkRuns
    .filter((run) => run.head_sha === path.ref && (name === null || run.name === name))
    .toReversed();
  const latest = runs.filter((run) => run === runs.find((other) => other.name === run.name));
  const listed = url.searchParams.get('filter') === 'all' ? runs : latest;
  return page(url, listed, (check_runs) => ({ total_count: listed.length, check_runs }));
}

function listAnnotations({ state, url, path }: Call) {
  const run = state.checkRuns.find(({ id }) => id === Number(path.check_run_id));
  return run ? page(url, run.annotations ?? []) : NOT_FOUND;
}

export const REPO = '/repos/{owner}/{repo}';

/** Each key is an operation of GitHub's OpenAPI description. */
export const ROUTES: Record<string, Route> = {
  'GET /user': {
    handle: ({ caller: { user } }) =>
      user.type === 'User' ? { status: 200, body: user } : FORBIDDEN,
  },
  [`GET ${REPO}/pulls/{pull_number}`]: {
    handle: ({ state, caller: { permissions } }) =>
      permissions.contents === 'none' && permissions['pull-requests'] === 'none'
        ? FORBIDDEN
        : { status: 200, body: state.pullRequest() },
  },
  [`GET ${REPO}/pulls/{pull_number}/comments`]: {
    needs: 'pull-requests',
    handle: ({ state, url }) => page(url, state.inlineComments),
  },
  [`POST ${REPO}/pulls/{pull_number}/reviews`]: { needs: 'pull-requests', handle: createReview },
  [`GET ${REPO}/issues/{issue_number}/comments`]: {
    needs: 'conversation',
    handle: ({ state, url }) => page(url, state.issueComments),
  },
  [`POST ${REPO}/issues/{issue_number}/comments`]: {
    needs: 'conversation',
    handle: createComment,
  },
  [`PATCH ${REPO}/issues/comments/{comment_id}`]: {
    needs: 'conversation',
    handle: (call) => updateComment(call.state.issueComments, call),
  },
  [`PATCH ${REPO}/pulls/comments/{comment_id}`]: {
    needs: 'pull-requests',
    handle: (call) => updateComment(call.state.inlineComments, call),
  },
  [`POST ${REPO}/pulls/{pull_number}/comments/{comment_id}/replies`]: {
    needs: 'pull-requests',
    handle: reply,
  },
  [`POST ${REPO}/issues/comments/{comment_id}/reactions`]: {
    needs: 'conversation',
    handle: (call) => react(call.state.issueComments, call),
  },
  [`POST ${REPO}/pulls/comments/{comment_id}/reactions`]: {
    needs: 'pull-requests',
    handle: (call) => react(call.state.inlineComments, call),
  },
  [`GET ${REPO}/collaborators/{username}/permission`]: { handle: permissionOf },
  [`GET ${REPO}/commits/{ref}/check-runs`]: { needs: 'checks', handle: listCheckRuns },
  [`GET ${REPO}/check-runs/{check_run_id}/annotations`]: {
    needs: 'checks',
    handle: listAnnotations,
  },
  [`POST ${REPO}/check-runs`]: { needs: 'checks', handle: createCheckRun },
  [`PATCH ${REPO}/check-runs/{check_run_id}`]: { needs: 'checks', handle: updateCheckRun },
};
