import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../src/core/ports/log.js';
import { connectGitHub } from '../../src/github/client.js';
import type { GitHubConnection } from '../../src/github/octokit.js';
import { parsePullRequest } from '../../src/github/parse-pull-request.js';
import { withMarker } from '../../src/store/comment-marker.js';
import { type GitHubOptions, startGitHub } from '../support/github/server.js';

async function connect(options: Partial<GitHubOptions> = {}) {
  const server = await startGitHub({ base: {}, head: { 'a.py': 'a = 1\n' }, ...options });
  const logged: string[] = [];
  const log = createLogger((event) => logged.push('text' in event ? event.text : ''), String);
  const client = (overrides: Partial<GitHubConnection> = {}) =>
    connectGitHub({
      apiUrl: server.apiUrl,
      token: server.token,
      log,
      redact: String,
      backoffMs: 1,
      ...overrides,
    });
  return {
    server,
    client,
    logged,
    pull: parsePullRequest(server.event().pull_request, server.url),
  };
}

describe('the GitHub client', () => {
  it('redacts the text of every post, and leaves markers, paths and ids exact', async () => {
    const { server, client, pull } = await connect();
    const github = client({ redact: (text) => text.replaceAll(/secret|a\.py/g, '***') });
    const marker = { kind: 'summary', state: 'secret' } as const;
    const check = { name: 'A', externalId: 'secret', commit: pull.headSha, conclusion: 'success' };

    await github.createComment(pull, withMarker(marker, 'a secret'));
    await github.createReview(pull, 'a secret', [
      { path: 'a.py', line: 1, endLine: 1, body: 'a secret' },
    ]);
    await github.postCheck(pull, { ...check, title: 'a secret', summary: 'a secret' } as never);

    expect(server.issueComments()).toMatchObject([{ body: withMarker(marker, 'a ***') }]);
    expect(server.reviews()).toMatchObject([{ body: 'a ***' }]);
    expect(server.inlineComments()).toMatchObject([{ path: 'a.py', body: 'a ***' }]);
    expect(server.checkRuns()).toMatchObject([
      { external_id: 'secret', output: { title: 'a ***', summary: 'a ***' } },
    ]);
  });

  it('reads a pull request, with the API under a prefix or at the root', async () => {
    const { server, client, pull } = await connect({ title: 'Add a', body: 'Because.' });

    for (const apiUrl of [server.apiUrl, server.url]) {
      expect(await client({ apiUrl }).getPullRequest(pull)).toEqual({
        serverUrl: server.url,
        owner: 'acme',
        repo: 'shop',
        number: 7,
        title: 'Add a',
        body: 'Because.',
        baseRef: 'main',
        baseSha: server.baseSha(),
        headRef: 'feature',
        headSha: server.headSha(),
        isFork: false,
      });
    }
  });

  it('tells a bad token, a denied one and a wrong address apart', async () => {
    const { server, client, pull } = await connect({
      permissions: { contents: 'none', 'pull-requests': 'none' },
    });
    const usage = (code: string) => ({ kind: 'usage', code });

    await expect(client({ token: 'wrong' }).getPullRequest(pull)).rejects.toMatchObject(
      usage('github-bad-token'),
    );
    await expect(client().getPullRequest(pull)).rejects.toMatchObject(usage('github-forbidden'));
    await expect(client().getPullRequest({ ...pull, number: 8 })).rejects.toMatchObject({
      ...usage('github-not-found'),
      message: expect.stringContaining('acme/shop#8'),
    });
    expect(server.requests).toHaveLength(3);
  });

  it('reads again after an error or a lost connection, a bounded number of times', async () => {
    const { server, client, pull } = await connect();
    server.injectFault({ match: /^GET/, respond: { status: 502 } });
    server.injectFault({ match: /^GET/, respond: 'drop' });
    expect(await client().getPullRequest(pull)).toEqual(pull);

    server.injectFault({ match: /^GET/, respond: 'drop', times: Infinity });
    await expect(client().getPullRequest(pull)).rejects.toMatchObject({
      code: 'github-unavailable',
      kind: 'failure',
    });
    expect(server.requests).toHaveLength(6);
  });

  it('gives up on a server that never answers', async () => {
    const { server, client, pull } = await connect();
    server.injectFault({ match: /^GET/, respond: 'hang', times: Infinity });

    await expect(client({ timeoutMs: 30 }).getPullRequest(pull)).rejects.toThrow('timeout');
  });

  it('does not take a list that was cut off for an empty one', async () => {
    const { client, pull } = await connect();
    const cutter = createServer((_, response) => {
      response.writeHead(200, { 'content-type': 'application/json' });
      response.write('[{"id":', () => response.destroy());
    });
    await once(cutter.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void cutter.close());
    const apiUrl = `http://127.0.0.1:${(cutter.address() as AddressInfo).port}`;

    await expect(client({ apiUrl }).listComments(pull)).rejects.toThrow('no usable answer');
  });

  it('never repeats a POST that may have been applied', async () => {
    const { server, client, pull } = await connect();
    server.injectFault({ match: /^POST/, respond: { status: 502 }, when: 'after' });

    await expect(client().createComment(pull, 'Hello.')).rejects.toMatchObject({
      code: 'github-unconfirmed',
    });
    expect(server.issueComments()).toHaveLength(1);
  });

  it('waits as Retry-After says, whatever the wording, and only twice', async () => {
    const { server, client, pull, logged } = await connect();
    const respond = { status: 403, message: 'Slow down.', headers: { 'retry-after': '1' } };
    server.injectFault({ match: /^POST/, respond, times: Infinity });

    await expect(client().createComment(pull, 'Hello.')).rejects.toMatchObject({
      code: 'github-rate-limited',
    });
    expect(server.requests).toHaveLength(3);
    expect(logged.filter((line) => line.endsWith('Waiting 1 s.'))).toHaveLength(2);
  });

  it('neither waits an hour for its quota nor asks again meanwhile', async () => {
    const { server, client, pull } = await connect();
    const reset = String(Math.floor(Date.now() / 1000) + 3600);
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset };
    server.injectFault({ match: /^GET/, respond: { status: 403, headers } });
    const github = client();

    await expect(github.getPullRequest(pull)).rejects.toThrow('rate limit');
    await expect(github.listComments(pull)).rejects.toThrow('rate limit');
    expect(server.requests).toHaveLength(1);
  });
});
