import { git } from '../../support/repository.js';
import { type HostedChange, serveGit } from './hosted-change.js';
import { type Reply, type Request, serve } from './loopback.js';

type Item = Readonly<Record<string, unknown>>;
type Route = (request: Request, ...parts: string[]) => Reply | Promise<Reply>;

export interface GitHub {
  readonly apiUrl: string;
  readonly pullRequestUrl: string;
  /** Every call to the API so far. Git's own requests are not among them. */
  readonly calls: readonly Request[];
  change: HostedChange;
  pullRequest(): Item;
}

const REPO = '/repos/acme/shop';
const USER = { id: 1, login: 'reviewer', type: 'User' };
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const NO_THREADS = { repository: { pullRequest: { reviewThreads: { nodes: [] } } } };

/** As much of GitHub as the two reviewers use. Unlike the tests' own, it checks no request. */
export async function startGitHub(change: HostedChange): Promise<GitHub> {
  const calls: Request[] = [];
  const comments: Record<string, unknown>[] = [];
  const url = await serve(answer);
  const apiUrl = `${url}/api/v3`;
  const api = `${apiUrl}${REPO}`;
  const pullRequestUrl = `${url}/acme/shop/pull/1`;
  const github = { apiUrl, pullRequestUrl, calls, change, pullRequest };
  const repo = {
    url: api,
    name: 'shop',
    full_name: 'acme/shop',
    owner: { login: 'acme' },
    html_url: `${url}/acme/shop`,
    default_branch: 'main',
  };

  function pullRequest(): Item {
    return {
      number: 1,
      state: 'open',
      draft: false,
      title: 'The next release',
      body: '',
      url: `${api}/pulls/1`,
      issue_url: `${api}/issues/1`,
      html_url: pullRequestUrl,
      user: { id: 2, login: 'author', type: 'User' },
      labels: [],
      changed_files: github.change.files.length,
      base: { ref: 'main', sha: github.change.base, repo },
      head: { ref: 'release', sha: github.change.head, repo },
    };
  }

  function commit(sha: string): Item {
    const details = { message: 'The next release', author: { date: '2026-01-01T00:00:00Z' } };
    return { sha, url: `${api}/commits/${sha}`, html_url: `${url}/${sha}`, commit: details };
  }

  function addComment(request: Request): Reply {
    const id = comments.length + 1;
    const links = { url: `${api}/issues/comments/${id}`, html_url: `${pullRequestUrl}#${id}` };
    comments.push({ id, user: USER, ...links, ...fieldsOf(request) });
    return { status: 201, body: comments.at(-1) };
  }

  function changeComment(id: string, fields: Item): Reply {
    return { body: Object.assign(comments[Number(id) - 1] ?? {}, fields) };
  }

  async function contents({ url: { searchParams } }: Request, path: string): Promise<Reply> {
    const object = `${searchParams.get('ref') ?? 'main'}:${decodeURIComponent(path)}`;
    const text = await git(github.change.repository, 'show', object).catch(() => undefined);
    if (text === undefined) return NOT_FOUND;
    const content = Buffer.from(`${text}\n`).toString('base64');
    return { body: { type: 'file', path, encoding: 'base64', content } };
  }

  const routes: Record<string, Route> = {
    'GET /user': () => ({ body: USER }),
    'POST /api/graphql': () => ({ body: { data: NO_THREADS } }),
    'GET ': () => ({ body: repo }),
    'GET /languages': () => ({ body: { Python: 100_000 } }),
    'GET /contents/(.*)': contents,
    'GET /branches/main': () => ({ body: { name: 'main', commit: commit(github.change.base) } }),
    'GET /commits/main': () => ({ body: commit(github.change.base) }),
    'GET /commits/\\w+/check-runs': () => ({ body: { total_count: 0, check_runs: [] } }),
    'POST /check-runs': () => ({ status: 201, body: { id: 1 } }),
    'GET /compare/.*': () => ({ body: { merge_base_commit: commit(github.change.base) } }),
    '(?:GET|PATCH) /pulls/1': () => ({ body: pullRequest() }),
    'GET /pulls/1/commits': () => ({ body: [commit(github.change.head)] }),
    'GET /pulls/1/files': (request) => page(request, github.change.files),
    'GET /(?:pulls/1/comments|issues/1/labels)': () => ({ body: [] }),
    'PUT /issues/1/labels': () => ({ body: [] }),
    'POST /pulls/1/reviews': () => ({ body: { id: 1 } }),
    'GET /issues/1/comments': () => ({ body: comments.filter(({ isDeleted }) => !isDeleted) }),
    'POST /issues/1/comments': addComment,
    'PATCH /issues/comments/(\\d+)': (request, id = '') => changeComment(id, fieldsOf(request)),
    'DELETE /issues/comments/(\\d+)': (_, id = '') => changeComment(id, { isDeleted: true }),
  };

  async function answer(request: Request): Promise<Reply> {
    const { pathname } = request.url;
    if (!pathname.startsWith('/api/')) return serveGit(github.change, request);
    calls.push(request);
    const line = `${request.method} ${pathname.replace('/api/v3', '').replace(REPO, '')}`;
    for (const [pattern, route] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(line);
      if (match) return route(request, ...match.slice(1));
    }
    console.error(`No route for ${line}`);
    return NOT_FOUND;
  }

  return github;
}

function fieldsOf({ body }: Request): Item {
  return JSON.parse(body.toString());
}

function page({ url }: Request, items: readonly unknown[]): Reply {
  const size = Number(url.searchParams.get('per_page') ?? 30);
  const number = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(number + 1));
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : undefined;
  return { headers, body: items.slice((number - 1) * size, number * size) };
}
