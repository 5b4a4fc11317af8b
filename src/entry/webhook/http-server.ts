import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { explain, usageError } from '../../core/errors.js';
import type { Logger } from '../../core/ports/log.js';
import {
  handleDelivery,
  refused,
  type WebhookContext,
  type WebhookResponse,
} from './handle-delivery.js';

/** This fits any issue event, which holds at most two texts of 65,536 characters. */
const MAX_BODY_BYTES = 1024 * 1024;
/** GitHub itself gives up after ten seconds. */
const REQUEST_TIMEOUT_MS = 15_000;
const MAX_CONNECTIONS = 100;

const TOO_LARGE = refused(413, 'The body is over 1 MiB.');

/** Takes the port, and answers nothing until `handleRequests`. */
export async function listen(host: string, port: number): Promise<Server> {
  const server = createServer({
    requestTimeout: REQUEST_TIMEOUT_MS,
    headersTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: 1000,
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const message = `Port ${port} of ${host} cannot be used (${explain(error)}).`;
    throw usageError({ code: 'cannot-listen', message, remedy: 'Give another --port or --host.' });
  });
  return server;
}

export function handleRequests(
  server: Server,
  webhook: Promise<WebhookContext>,
  log: Logger,
): void {
  server.on('request', async (request, response) => {
    const { status, body } = await route(request, webhook).catch((error: unknown) => {
      log.warn(`A delivery failed. ${explain(error)}`);
      return refused(503, "The delivery failed. See the server's log, and redeliver it.");
    });
    log.debug(`${request.method} ${status}: ${body.reason ?? body.status}`);
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(`${JSON.stringify(body)}\n`);
  });
}

async function route(
  request: IncomingMessage,
  webhook: Promise<WebhookContext>,
): Promise<WebhookResponse> {
  const [path] = (request.url ?? '').split('?');
  if (request.method === 'GET' && path === '/health') {
    await webhook;
    return { status: 200, body: { status: 'ok' } };
  }
  if (path !== '/webhook') return refused(404, 'Deliveries go to /webhook.');
  if (request.method !== 'POST') return refused(405, 'Deliveries are sent by POST.');
  const text = await readBody(request);
  return text === undefined ? TOO_LARGE : handleDelivery(request.headers, text, await webhook);
}

/** Gives undefined once the body is too large, and drains it so the sender can read our reply. */
function readBody(request: IncomingMessage): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) resolve(undefined);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', reject);
  });
}
