import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import {
  type Answer,
  actionOf,
  type Completion,
  type Fault,
  httpError,
  type Provider,
  type ReceivedRequest,
} from './model-server/answers.js';
import { anthropicWire } from './model-server/anthropic-wire.js';
import { groqWire, openAiWire } from './model-server/chat-wire.js';
import { geminiWire } from './model-server/gemini-wire.js';
import { responsesWire } from './model-server/responses-wire.js';
import type { HttpReply, Wire, WireRequest } from './model-server/wire.js';

export type { Answer, Provider, ReceivedRequest } from './model-server/answers.js';
export {
  callTools,
  cutOff,
  dropConnection,
  hang,
  httpError,
  quotaSpent,
  rateLimited,
  rawText,
  refusal,
  tooLarge,
} from './model-server/answers.js';
export { REASONING_MODEL } from './model-server/chat-wire.js';

/** Answers by agent; `*` is the default. A list is served in order, and its last is repeated. */
export type Script = Record<
  string,
  ((request: ReceivedRequest) => Answer | Promise<Answer>) | Answer[] | Answer
>;

export interface ModelServerOptions {
  readonly host?: string;
  /** What `GET /v1/models` lists. `null` is a server without that route. */
  readonly listed?: readonly string[] | null;
  /** Asks for no key, as a local server does. */
  readonly keyless?: boolean;
}

export interface ModelServer {
  readonly url: string;
  readonly key: string;
  /** Every well-formed request for a completion, those refused for their key or model included. */
  readonly requests: ReceivedRequest[];
  /** The variables that point CodeCraft at this server. */
  env(provider?: Provider): Record<string, string>;
}

const WIRES = [openAiWire, responsesWire, groqWire, geminiWire, anthropicWire];

/** A scripted model that speaks every provider's format until the test ends. */
export async function startModelServer(
  script: Script,
  { host = '127.0.0.1', listed = ['scripted'], keyless = false }: ModelServerOptions = {},
): Promise<ModelServer> {
  const key = `made-up-${randomUUID()}`;
  const requests: ReceivedRequest[] = [];
  const nextAnswer = followScript(script);

  function isAllowed(wire: Wire, incoming: IncomingMessage) {
    return keyless || wire.key(incoming.headers) === key;
  }

  async function complete(wire: Wire, incoming: IncomingMessage): Promise<HttpReply | undefined> {
    const body = (await json(incoming)) as Record<string, unknown>;
    const request = identify(wire.read(incoming.url ?? '', body));
    requests.push(request);
    if (!isAllowed(wire, incoming)) return wire.fail({ type: 'bad-key' });
    if (wire.retired.includes(request.model)) return wire.fail({ type: 'unknown-model' });

    const action = actionOf(await nextAnswer(request), request);
    if (action.type === 'drop') incoming.socket.destroy();
    if (action.type === 'drop' || action.type === 'hang') return undefined;
    if (action.type !== 'completion') return wire.fail(action);
    return { status: 200, body: wire.complete(action, tokensOf(request, action), request) };
  }

  async function route(incoming: IncomingMessage): Promise<HttpReply | undefined> {
    if (incoming.method === 'GET' && incoming.url === '/v1/models' && listed) {
      if (!isAllowed(openAiWire, incoming)) return openAiWire.fail({ type: 'bad-key' });
      return { status: 200, body: { object: 'list', data: listed.map((id) => ({ id })) } };
    }
    const wire = WIRES.find((candidate) => candidate.route.test(incoming.url ?? ''));
    if (!wire || incoming.method !== 'POST') return openAiWire.fail(fault(404, 'No such route.'));
    return complete(wire, incoming).catch((error) => wire.fail(fault(400, String(error))));
  }

  const server = createServer(async (incoming, response) => {
    const reply = await route(incoming);
    if (!reply) return;
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body));
  });
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  const url = `http://${host}:${(server.address() as AddressInfo).port}`;
  const variables = {
    gemini: { GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: url },
    groq: { GROQ_API_KEY: key, GROQ_BASE_URL: url },
    anthropic: { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: url },
    openai: { ...(!keyless && { OPENAI_API_KEY: key }), OPENAI_BASE_URL: `${url}/v1` },
  };
  return { url, key, requests, env: (provider = 'openai') => ({ ...variables[provider] }) };
}

function followScript(script: Script) {
  const served = new Map<string, number>();
  return (request: ReceivedRequest): Answer | Promise<Answer> => {
    const entry = script[request.agent] ?? script['*'];
    if (!entry) return httpError(400, `Nothing is scripted for the agent "${request.agent}".`);
    if (typeof entry === 'function') return entry(request);
    if (!Array.isArray(entry)) return entry;
    const position = served.get(request.agent) ?? 0;
    served.set(request.agent, position + 1);
    return entry[Math.min(position, entry.length - 1)];
  };
}

/** Without a schema on the wire, the copy in the system prompt names the agent. */
function identify(request: WireRequest): ReceivedRequest {
  const { title } = (request.schema ?? {}) as { title?: string };
  const userTurns = request.messages.filter(({ role }) => role === 'user');
  const prompt = userTurns.map(({ content }) => content).join('\n\n');
  // The reviewers share one schema, and differ only in the brief that ends their prompt.
  const reviewer = /^<reviewer name="(\w+)">$/m.exec(prompt)?.[1];
  const named = title ?? /^\{"title":"([^"]*)".*$(?!\n)/m.exec(request.system)?.[1];
  return { ...request, agent: reviewer ?? named ?? '', prompt };
}

function fault(status: number, message: string): Fault {
  return { type: 'http', status, error: { message } };
}

/** What an earlier step of a conversation with tools has sent counts as cached. */
function tokensOf({ system, messages, format }: ReceivedRequest, { text, calls }: Completion) {
  const sent = [system, ...messages.map(({ content }) => content)];
  const cached =
    format === 'tools' && messages.length > 1 ? countTokens(sent.slice(0, -2).join('')) : 0;
  return {
    input: countTokens(sent.join('')),
    cached,
    output: countTokens(calls ? JSON.stringify(calls) : text),
  };
}

function countTokens(text: string) {
  return Math.ceil(text.length / 4);
}
