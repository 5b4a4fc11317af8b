import { bodyProblem, type Call, NOT_FOUND, REPO, type Route, unprocessable } from './routes.js';
import { type Draft, failure } from './state.js';

function getIssue({ state, path }: Call) {
  const isPullRequest = Number(path.issue_number) !== state.issue?.number;
  const body = isPullRequest ? { ...state.pullRequest(), pull_request: {} } : state.issue;
  return { status: 200, body };
}

function listDrafts({ state, url }: Call) {
  const head = url.searchParams.get('head');
  return { status: 200, body: state.drafts.filter((it) => `${state.owner}:${it.head}` === head) };
}

async function createDraft({ state, caller: { user }, body }: Call) {
  const request = body as Omit<Draft, 'number' | 'user'>;
  if (state.barsActionsFromOpening && user.type === 'Bot') {
    return failure(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }
  if (state.lacksDrafts && request.draft) {
    return failure(422, 'Draft pull requests are not supported in this repository.');
  }
  if (state.drafts.some(({ head }) => head === request.head)) {
    return unprocessable(`A pull request already exists for ${state.owner}:${request.head}.`);
  }
  const range = `refs/heads/${request.base}..refs/heads/${request.head}`;
  const commits = await state.repository.git('rev-list', range).catch(() => '');
  const problem = commits ? bodyProblem(request.body) : 'No commits between the branches';
  if (problem) return unprocessable(problem);
  const draft = { ...request, number: state.number + state.drafts.length + 1, user };
  state.drafts.push(draft);
  return { status: 201, body: draft };
}

function updateDraft({ state, path, body }: Call) {
  const draft = state.drafts.find(({ number }) => number === Number(path.pull_number));
  return draft ? { status: 200, body: Object.assign(draft, body) } : NOT_FOUND;
}

export const ISSUE_ROUTES: Record<string, Route> = {
  [`GET ${REPO}/issues/{issue_number}`]: { needs: 'issues', handle: getIssue },
  [`GET ${REPO}/pulls`]: { needs: 'pull-requests', handle: listDrafts },
  [`POST ${REPO}/pulls`]: { needs: 'pull-requests', handle: createDraft },
  [`PATCH ${REPO}/pulls/{pull_number}`]: { needs: 'pull-requests', handle: updateDraft },
};
