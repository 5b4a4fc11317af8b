import { GRAPHQL_PATHS, serveGraphql } from './graphql.js';
import { ISSUE_ROUTES } from './issue-routes.js';
import { findViolation } from './openapi.js';
import { FORBIDDEN, NOT_FOUND, ROUTES, type Route } from './routes.js';
import { SIGNING_ROUTES } from './signing.js';
import { type Caller, failure, type Incoming, type Reply, type State } from './state.js';

/** Enterprise Server has its API under a prefix, and github.com at the root of another host. */
export function apiPath(url: URL) {
  return url.pathname.replace(/^\/api\/v3(?=\/)/, '');
}

function findRoute({ method, url }: Incoming) {
  for (const [name, route] of Object.entries({ ...ROUTES, ...ISSUE_ROUTES, ...SIGNING_ROUTES })) {
    const pattern = new RegExp(`^${name.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    const match = pattern.exec(`${method} ${apiPath(url)}`);
    if (match) return { name, route, path: { ...match.groups } };
  }
  return undefined;
}

function exists(state: State, path: Record<string, string>) {
  const { owner = state.owner, repo = state.repo } = path;
  const number = Number(path.pull_number ?? path.issue_number ?? state.number);
  const isSameRepository = `${owner}/${repo}`.toLowerCase() === `${state.owner}/${state.repo}`;
  const numbers = [state.number, state.issue?.number, ...state.drafts.map((it) => it.number)];
  return isSameRepository && numbers.includes(number);
}

function isAllowed(state: State, { permissions }: Caller, route: Route, method: string) {
  const conversation = state.issue ? 'issues' : 'pull-requests';
  const needs = route.needs === 'conversation' ? conversation : route.needs;
  if (!needs) return true;
  return method === 'GET' ? permissions[needs] !== 'none' : permissions[needs] === 'write';
}

export async function serveRest(state: State, request: Incoming, body: unknown): Promise<Reply> {
  const { method, url } = request;
  const token = /^(?:token|bearer) (\S+)$/i.exec(String(request.headers.authorization))?.[1];
  const caller = state.callers.get(token ?? '');
  if (caller && method === 'POST' && GRAPHQL_PATHS.includes(url.pathname)) {
    return serveGraphql(state, caller, body);
  }

  const found = findRoute(request);
  if (!found) {
    state.violations.push(`${method} ${url.pathname}: no such route`);
    return NOT_FOUND;
  }
  const { name, route, path } = found;
  const violation = findViolation(name, {
    path,
    query: Object.fromEntries(url.searchParams),
    body,
  });
  if (violation) {
    state.violations.push(`${name}: ${violation}`);
    return failure(422, 'Invalid request.', [violation]);
  }

  if (!caller) return failure(401, 'Bad credentials');
  if (!exists(state, path)) return NOT_FOUND;
  if (!isAllowed(state, caller, route, method)) return FORBIDDEN;
  return route.handle({ state, caller, url, path, body: body ?? {} });
}
