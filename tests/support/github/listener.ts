import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { GIT_PATH, serveGit } from './git-http.js';
import { apiPath, serveRest } from './rest.js';
import { failure, type Incoming, type Reply, type State } from './state.js';

export interface RecordedRequest {
  kind: 'api' | 'git';
  method: string;
  /** Without `/api/v3` and the query. */
  path: string;
  body?: unknown;
  /** Absent if no answer was sent. */
  status?: number;
}

export interface Fault {
  /** Tested against a line such as `POST /repos/acme/shop/pulls/7/reviews`. */
  match: RegExp;
  /** An error to answer with. Or `drop` closes the connection, and `hang` never answers. */
  respond: { status: number; message?: string; headers?: Record<string, string> } | 'drop' | 'hang';
  /** With `after`, the request takes effect first. By default `before`. */
  when?: 'before' | 'after';
  /** By default once. */
  times?: number;
  /** How many matching requests are let through first. */
  skip?: number;
}

function send(response: ServerResponse, { status, headers, body }: Reply) {
  const isRaw = Buffer.isBuffer(body);
  const type = isRaw ? {} : { 'content-type': 'application/json; charset=utf-8' };
  response.writeHead(status, { ...type, ...headers });
  response.end(isRaw ? body : JSON.stringify(body));
}

function takeFault(faults: Fault[], { method, path }: RecordedRequest) {
  const fault = faults.find(({ match, times = 1 }) => times > 0 && match.test(`${method} ${path}`));
  if (fault?.skip) {
    fault.skip -= 1;
    return undefined;
  }
  if (fault) fault.times = (fault.times ?? 1) - 1;
  return fault;
}

/** Serves git and REST on a free loopback port until the test ends. */
export async function listen(state: State) {
  const requests: RecordedRequest[] = [];
  const faults: Fault[] = [];

  function record({ method, url, body }: Incoming): RecordedRequest {
    const kind = GIT_PATH.test(url.pathname) ? 'git' : 'api';
    const json = kind === 'api' && body.length > 0 ? JSON.parse(body.toString()) : undefined;
    const recorded = { kind, method, path: apiPath(url), body: json } as const;
    requests.push(recorded);
    return recorded;
  }

  async function answer(request: Incoming, recorded: RecordedRequest) {
    const act = () =>
      recorded.kind === 'git' ? serveGit(state, request) : serveRest(state, request, recorded.body);
    const fault = takeFault(faults, recorded);
    if (!fault) return act();
    if (fault.when === 'after') await act();
    if (typeof fault.respond === 'string') return fault.respond;
    const { status, message = 'Server Error', headers } = fault.respond;
    return { ...failure(status, message), headers };
  }

  async function handle(message: IncomingMessage, response: ServerResponse) {
    const body = await buffer(message).catch(() => undefined);
    if (!body) return;
    const url = new URL(message.url ?? '/', `http://${message.headers.host}`);
    const request = { method: message.method ?? 'GET', url, headers: message.headers, body };
    const recorded = record(request);
    const reply = await answer(request, recorded);
    if (reply === 'drop') response.destroy();
    if (typeof reply === 'string') return;
    recorded.status = reply.status;
    send(response, reply);
  }

  const server = createServer((message, response) => {
    handle(message, response).catch((error) => {
      state.violations.push(`${message.method} ${message.url}: ${error}`);
      send(response, failure(500, 'Server Error'));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    server.closeAllConnections();
    await once(server, 'close');
    if (state.violations.length === 0) return;
    throw new Error(`GitHub would not accept:\n${state.violations.join('\n')}`);
  });

  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, faults };
}
