import { execa } from 'execa';
import { GIT_TEST_ENV } from '../repository.js';
import type { Caller, Incoming, Reply, State } from './state.js';

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/info\/refs|\/git-(?:upload|receive)-pack)$/;

function refusal(status: number, text: string, headers = {}): Reply {
  const body = Buffer.from(`${text}\n`);
  return { status, headers: { 'content-type': 'text/plain', ...headers }, body };
}

/** Git's endpoints take a token only by basic authentication, as the password or the name. */
function authenticate(state: State, request: Incoming): Caller | undefined {
  const encoded = /^basic (\S+)$/i.exec(String(request.headers.authorization))?.[1] ?? '';
  const [name = '', password = ''] = Buffer.from(encoded, 'base64').toString().split(':');
  return state.callers.get(password) ?? state.callers.get(name);
}

function parseCgiReply(output: Buffer): Reply {
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(Status, 10), headers, body: output.subarray(end + 4) };
}

export async function serveGit(state: State, request: Incoming): Promise<Reply> {
  const [, name, pathInfo = ''] = GIT_PATH.exec(request.url.pathname) ?? [];
  const caller = authenticate(state, request);
  if (!caller) {
    const challenge = { 'www-authenticate': 'Basic realm="GitHub"' };
    return refusal(401, 'Invalid username or token.', challenge);
  }
  if (name !== `${state.owner}/${state.repo}` || caller.permissions.contents === 'none') {
    return refusal(404, 'Repository not found.');
  }
  const isPush = request.url.href.endsWith('git-receive-pack');
  if (isPush && caller.permissions.contents !== 'write') {
    return refusal(403, `Permission to ${name}.git denied to ${caller.user.login}.`);
  }

  const { stdout } = await execa('git', ['http-backend'], {
    input: request.body,
    encoding: 'buffer',
    stripFinalNewline: false,
    reject: false,
    env: {
      ...GIT_TEST_ENV,
      GIT_PROJECT_ROOT: state.repository.path,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
      PATH_INFO: pathInfo,
      QUERY_STRING: request.url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: String(request.headers['content-type'] ?? ''),
      CONTENT_LENGTH: String(request.body.length),
      HTTP_CONTENT_ENCODING: String(request.headers['content-encoding'] ?? ''),
      PUSH_REFUSAL: state.pushRefusal ?? '',
      SIGNED_BRANCHES: state.signing.rules.map(({ branch }) => branch).join(' '),
      MAY_EDIT_WORKFLOWS: caller.user.type === 'User' ? '1' : '',
    },
  });
  if (isPush && request.method === 'POST') await state.repository.refresh();
  return parseCgiReply(Buffer.from(stdout));
}
