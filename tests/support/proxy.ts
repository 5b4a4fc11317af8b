import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, request, type Server } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { temporaryDirectory } from './directory.js';

export interface ProxyOptions {
  /** `user:password`, not encoded. */
  readonly credentials?: string;
  /** With it, `https://` works: the proxy ends TLS itself, and speaks plain http to the server. */
  readonly certificate?: { readonly key: Buffer; readonly cert: Buffer };
  readonly closesTunnels?: boolean;
}

/** Listens on loopback until the test ends, and gives `127.0.0.1:PORT`. */
export async function listenOnLoopback(server: Server): Promise<string> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** A proxy that reaches only the test's own loopback servers, by made-up host names. */
export async function startProxy(servers: Record<string, string>, options: ProxyOptions = {}) {
  const { credentials, certificate, closesTunnels } = options;
  /** Such as `CONNECT github.test` and `POST model.test`. */
  const requests: string[] = [];

  function admit({ method, headers }: IncomingMessage, { hostname }: URL) {
    requests.push(`${method} ${hostname}`);
    if (credentials && headers['proxy-authorization'] !== `Basic ${btoa(credentials)}`) return 407;
    const server = servers[hostname];
    return server ? { host: '127.0.0.1', port: Number(new URL(server).port) } : 403;
  }

  const proxy = createServer((incoming, response) => {
    const url = new URL(incoming.url ?? '');
    const target = admit(incoming, url);
    if (typeof target === 'number') {
      response.writeHead(target, { 'proxy-authenticate': 'Basic' }).end();
      return;
    }
    const { method, headers } = incoming;
    const outgoing = request({ ...target, method, headers, path: url.pathname + url.search });
    outgoing.on('response', (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });

  proxy.on('connect', (incoming, socket: Socket) => {
    const target = admit(incoming, new URL(`https://${incoming.url}`));
    if (closesTunnels) return void socket.end();
    if (typeof target === 'number') {
      const headers = 'Proxy-Authenticate: Basic\r\nContent-Length: 0\r\nConnection: close';
      return void socket.end(`HTTP/1.1 ${target} Refused\r\n${headers}\r\n\r\n`);
    }
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const client = new TLSSocket(socket, { isServer: true, ...certificate });
    const server = connect(target).on('error', () => client.destroy());
    client.on('error', () => {}).on('close', () => server.destroy());
    client.pipe(server).pipe(client);
  });

  const host = await listenOnLoopback(proxy);
  const login = credentials ? `${credentials.split(':').map(encodeURIComponent).join(':')}@` : '';
  return {
    host,
    url: `http://${login}${host}`,
    requests,
    stop: () => once(proxy.close(), 'close'),
  };
}

/** A self-signed certificate, and the file that makes a program trust it. */
export async function makeCertificate(hosts: readonly string[]) {
  const cwd = await temporaryDirectory();
  const names = `subjectAltName=${hosts.map((host) => `DNS:${host}`).join(',')}`;
  const args = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem';
  await execa('openssl', [...args.split(' '), '-addext', names], { cwd });
  const path = join(cwd, 'cert.pem');
  return { path, key: await readFile(join(cwd, 'key.pem')), cert: await readFile(path) };
}
