import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Request {
  readonly method: string;
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export interface Reply {
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** Bytes are sent as they are, and anything else as JSON. */
  readonly body: unknown;
}

/** Serves until the process ends, and gives its address. An error in `answer` ends the process. */
export async function serve(answer: (request: Request) => Promise<Reply>): Promise<string> {
  const server = createServer(async (message, response) => {
    const { method = 'GET', headers } = message;
    const url = new URL(message.url ?? '/', `http://${headers.host}`);
    const reply = await answer({ method, url, headers, body: await buffer(message) });
    const type = { 'Content-Type': 'application/json' };
    response.writeHead(reply.status ?? 200, { ...type, ...reply.headers });
    response.end(Buffer.isBuffer(reply.body) ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
