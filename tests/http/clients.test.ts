import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { getGlobalDispatcher } from 'undici';
import { describe, expect, it, vi } from 'vitest';
import { checkGitHubToken } from '../../src/commands/doctor/check-github-token.js';
import { explain } from '../../src/core/errors.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { connectRemote, isAccessDenied } from '../../src/git/remote/connection.js';
import { createFetch } from '../../src/http/fetch.js';
import { connectMcp } from '../../src/mcp/client.js';
import { createRunContext } from '../../src/pipeline/setup/run-context.js';
import { withTrace } from '../../src/telemetry/with-trace.js';
import { askModel, faultOf, firstModel } from '../model/ask-model.js';
import { NOTHING } from '../support/analysis.js';
import { codecraft } from '../support/cli.js';
import { temporaryDirectory } from '../support/directory.js';
import { startGitHub } from '../support/github/server.js';
import { type ModelServer, type Provider, startModelServer } from '../support/model-server.js';
import { listenOnLoopback, makeCertificate, startProxy } from '../support/proxy.js';

const PASSWORD = 'Xk29#vQm7/Lp';
const credentials = `bob:${PASSWORD}`;
const PULL_REQUEST = {
  base: { 'a.js': 'export {};\n' },
  head: { 'b.js': 'export const b = 1;\n' },
};

function modelEnv(server: ModelServer, provider: Provider, address: string) {
  return JSON.parse(JSON.stringify(server.env(provider)).replace(server.url, address));
}

/** Each makes a proxy that gives no connection to `https://server.test`. */
const FAULTS: [reason: RegExp, open: () => Promise<{ url: string; host: string }>][] = [
  [/valid user and password/, () => startProxy({}, { credentials: 'bob:another' })],
  [/does not allow that host/, () => startProxy({})],
  [/closed|aborted/, () => startProxy({}, { closesTunnels: true })],
  [/ECONNREFUSED|to connect/, () => startProxy({}).then((it) => it.stop().then(() => it))],
];

describe.each(['gemini', 'groq', 'openai'] as const)('%s', (provider) => {
  it('goes through the proxy of the given env, and changes nothing global', async () => {
    const server = await startModelServer({ '*': {} });
    const proxy = await startProxy({ 'model.test': server.url }, { credentials });
    const env = { ...modelEnv(server, provider, 'http://model.test'), HTTP_PROXY: proxy.url };
    vi.stubEnv('NO_PROXY', '*');
    const globals = [globalThis.fetch, getGlobalDispatcher()];

    await askModel(firstModel(env, `${provider}/first`));

    expect(proxy.requests).toEqual(['POST model.test']);
    expect(globalThis.fetch).toBe(globals[0]);
    expect(getGlobalDispatcher()).toBe(globals[1]);
  });

  it('reaches a server on this machine directly', async () => {
    const [server, proxy] = [await startModelServer({ '*': {} }), await startProxy({})];
    await askModel(firstModel({ ...server.env(provider), http_proxy: proxy.url }));
    expect([server.requests.length, proxy.requests.length]).toEqual([1, 0]);
  });

  it.each(FAULTS)('names a proxy that fails with %s', async (reason, open) => {
    const [server, { host }] = [await startModelServer({}), await open()];
    const HTTPS_PROXY = `http://bob:${encodeURIComponent(PASSWORD)}@${host}`;

    const env = { ...modelEnv(server, provider, 'https://server.test'), HTTPS_PROXY };
    const error = await faultOf(firstModel(env));

    expect(error.message).toContain(`The proxy in HTTPS_PROXY (${host})`);
    expect(error.message).toMatch(reason);
    expect(explain(error)).not.toContain('Xk29');
  });
});

it('names the proxy when it requires a password for plain http', async () => {
  const { host } = await startProxy({}, { credentials });
  const send = createFetch('http://server.test', { HTTP_PROXY: host });
  await expect(send('http://server.test')).rejects.toThrow(/HTTP_PROXY.*valid user and password/);
});

it('says how to trust a proxy that inspects TLS', async () => {
  const certificate = await makeCertificate(['server.test']);
  const server = await startModelServer({});
  const proxy = await startProxy({ 'server.test': server.url }, { certificate });
  const send = createFetch('https://server.test', { HTTPS_PROXY: proxy.url });
  expect(await send('https://server.test').catch(explain)).toContain('NODE_EXTRA_CA_CERTS');
});

describe('GitHub', () => {
  async function gitFor(url: string, token: string, env: Record<string, string>) {
    const folder = await temporaryDirectory();
    return connectRemote(folder, { url, token }, { PATH: process.env.PATH, ...env });
  }

  it('is fetched from and pushed to through HTTP_PROXY, which git itself ignores', async () => {
    const github = await startGitHub(PULL_REQUEST);
    const proxy = await startProxy({ 'github.test': github.url }, { credentials });
    const url = 'http://github.test/acme/shop.git';
    const git = await gitFor(url, github.token, { HTTP_PROXY: proxy.url });

    await git.text(['fetch', url, 'feature:feature']);
    await git.text(['push', url, 'feature:refs/heads/copy']);

    expect(await github.git('rev-parse', 'copy')).toBe(github.headSha());
  });

  it('is reached directly by git when it is on this machine', async () => {
    const [github, proxy] = [await startGitHub(PULL_REQUEST), await startProxy({})];
    const git = await gitFor(github.repositoryUrl, github.token, { http_proxy: proxy.url });
    expect(await git.text(['ls-remote', github.repositoryUrl])).toContain(github.headSha());
    expect(proxy.requests).toEqual([]);
  });

  it.each(FAULTS)(
    'names the proxy, and not the token, in the git error when it fails with %s',
    async (reason, open) => {
      const { host } = await open();
      const url = 'https://server.test/acme/shop';
      const git = await gitFor(url, 'made-up-token', { HTTPS_PROXY: host });

      const { stderr } = await git.tryRun(['ls-remote', url]);

      expect(stderr).toContain(`The proxy in HTTPS_PROXY (${host})`);
      expect(stderr).toMatch(reason);
      expect(isAccessDenied(stderr)).toBe(false);
    },
  );

  it('names a failing or malformed proxy in the API error', async () => {
    const { host } = await startProxy({});
    const env = { GITHUB_TOKEN: 'made-up-token', GITHUB_SERVER_URL: 'https://server.test' };
    const examine = (HTTPS_PROXY: string) =>
      checkGitHubToken({}, createRunContext({ env: { ...env, HTTPS_PROXY } }));

    await expect(examine(host)).rejects.toThrow(`The proxy in HTTPS_PROXY (${host})`);
    await expect(examine('http://')).rejects.toMatchObject({ code: 'bad-proxy' });
  });
});

it('sends a trace through the proxy, and only warns of one that fails', async () => {
  const posts: string[] = [];
  const collector = createServer(async (request, response) => {
    posts.push(`${request.url} ${request.headers.team} ${await buffer(request)}`);
    response.end();
  });
  const proxy = await startProxy({ 'traces.test': `http://${await listenOnLoopback(collector)}` });
  const onEvent = vi.fn();
  function trace(OTEL_EXPORTER_OTLP_ENDPOINT: string) {
    const env = { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_HEADERS: 'team=a' };
    const proxies = { http_proxy: proxy.url, https_proxy: proxy.url };
    return withTrace(
      'review',
      createRunContext({ env: { ...env, ...proxies }, onEvent }),
      async () => {},
    );
  }

  await trace('http://traces.test:4318');
  await trace('https://server.test');

  expect(posts).toEqual([expect.stringMatching(/^\/v1\/traces a .*codecraft review/s)]);
  expect(onEvent.mock.calls).toMatchObject([[{ text: expect.stringContaining('https_proxy') }]]);
});

it('calls an MCP server through the proxy', async () => {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'search', version: '1.0.0' });
    server.registerTool('search', {}, () => ({ content: [{ type: 'text', text: 'Found it.' }] }));
    return server;
  });
  const listener = createServer(async (incoming, response) => {
    const { method, headers } = incoming as { method: string; headers: Record<string, string> };
    const body = method === 'POST' ? await buffer(incoming) : undefined;
    const reply = await handler.fetch(new Request('http://mcp.test', { method, headers, body }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  const proxy = await startProxy({ 'mcp.test': `http://${await listenOnLoopback(listener)}` });

  const { tools, problems, close } = await connectMcp(
    [{ name: 'hub', url: 'http://mcp.test', headers: {}, tools: ['search'] }],
    { env: { HTTP_PROXY: proxy.url }, redactor: createRedactor() },
  );

  expect(problems).toEqual([]);
  expect(await tools[0]?.run({})).toContain('Found it.');
  await close();
});

it('reviews and publishes over TLS from the bundle, when only the proxy is reachable', async () => {
  const github = await startGitHub(PULL_REQUEST);
  const model = await startModelServer({ '*': NOTHING });
  const servers = { 'github.test': github.url, 'model.test': model.url };
  const certificate = await makeCertificate(Object.keys(servers));
  const proxy = await startProxy(servers, { credentials, certificate });

  const { exitCode, all } = await codecraft(
    ['review', 'https://github.test/acme/shop/pull/7', '--publish', '--no-cache'],
    {
      cwd: await temporaryDirectory(),
      env: {
        ...modelEnv(model, 'gemini', 'https://model.test'),
        GITHUB_SERVER_URL: 'https://github.test',
        GITHUB_TOKEN: github.token,
        https_proxy: proxy.url,
        NO_PROXY: '',
        no_proxy: '',
        NODE_EXTRA_CA_CERTS: certificate.path,
        GIT_SSL_CAINFO: certificate.path,
        LOG_LEVEL: 'debug',
      },
    },
  );

  expect(exitCode, all).toBe(0);
  expect(github.issueComments()).toHaveLength(1);
  expect(model.requests).toHaveLength(6);
  expect(all).not.toContain('Xk29');
});
