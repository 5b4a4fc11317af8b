import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

interface Entry {
  key: string;
  version: string;
  data?: Buffer;
  isFinal?: boolean;
}

interface Call {
  key: string;
  version: string;
  restore_keys?: string[];
}

type Reply = readonly [status: number, body: object];

function serveBlob(entry: Entry | undefined, { method }: IncomingMessage, body: Buffer): Reply {
  if (!entry) return [404, {}];
  if (method !== 'PUT') return [200, entry.data ?? {}];
  entry.data = body;
  return [201, Buffer.alloc(0)];
}

/**
 * github.com's cache service on loopback, with the entries of one pull request. It has only the
 * current API, and keeps its blobs itself.
 */
export async function startCacheService() {
  const token = `made-up-${randomUUID()}`;
  const entries: Entry[] = [];
  const calls: string[] = [];
  const state = { isReadOnly: false, isDown: false };
  const blobUrl = (entry: Entry) => `${url}/account/blobs/${entries.indexOf(entry)}?sig=signed`;

  const methods: Record<string, (call: Call) => object> = {
    GetCacheEntryDownloadURL({ key, version, restore_keys = [] }) {
      const newestFirst = entries.filter((it) => it.isFinal && it.version === version).toReversed();
      const [entry] = [key, ...restore_keys].flatMap((prefix) =>
        newestFirst.filter((it) => it.key.startsWith(prefix)),
      );
      if (!entry) return { ok: false };
      return { ok: true, matched_key: entry.key, signed_download_url: blobUrl(entry) };
    },
    CreateCacheEntry({ key, version }) {
      if (state.isReadOnly) return { ok: false, message: 'cache write denied: it is read-only' };
      if (entries.some((it) => it.key === key)) return { ok: false };
      const entry = { key, version };
      entries.push(entry);
      return { ok: true, signed_upload_url: blobUrl(entry) };
    },
    FinalizeCacheEntryUpload({ key }) {
      const entry = entries.find((it) => it.key === key && it.data);
      if (entry) entry.isFinal = true;
      return { ok: entry !== undefined, entry_id: '1' };
    },
  };

  async function answer(request: IncomingMessage): Promise<Reply> {
    const body = await buffer(request);
    const path = new URL(request.url ?? '', url).pathname;
    const name = path.split('/').at(-1) ?? '';
    if (path.startsWith('/account/blobs/')) return serveBlob(entries[Number(name)], request, body);

    calls.push(name);
    if (state.isDown) return [503, { msg: 'unavailable' }];
    if (request.headers.authorization !== `Bearer ${token}`) return [401, { msg: 'bad token' }];
    const method = path.startsWith('/twirp/') ? methods[name] : undefined;
    return method ? [200, method(JSON.parse(body.toString()))] : [404, { msg: 'no such route' }];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
    response.writeHead(status, { 'content-length': bytes.length }).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    entries,
    calls,
    state,
    token,
    /** What the runner gives a Docker action, which is not told which API to call. */
    env: { ACTIONS_RUNTIME_TOKEN: token, ACTIONS_RESULTS_URL: url, ACTIONS_CACHE_URL: `${url}/` },
  };
}
