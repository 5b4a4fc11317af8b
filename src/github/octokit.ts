import { setTimeout as sleep } from 'node:timers/promises';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck';
import type { Environment } from '../core/ports/environment.js';
import type { Logger } from '../core/ports/log.js';
import { redactFields } from '../core/secrets/redact.js';
import { createFetch } from '../http/fetch.js';
import { rateLimitOf, StillRateLimitedError } from './errors.js';

export interface GitHubConnection {
  readonly apiUrl: string;
  readonly token: string;
  readonly log: Logger;
  /** Applied to the text of every request, so that no post can forget it. */
  readonly redact: (text: string) => string;
  /** Read only for its proxy variables. */
  readonly env?: Environment;
  /** The timeout for one attempt at one request. */
  readonly timeoutMs?: number;
  /** The first wait after a server error. Later ones are longer. */
  readonly backoffMs?: number;
  readonly signal?: AbortSignal;
}

export const DEFAULT_BACKOFF_MS = 500;
const DEFAULT_TIMEOUT_MS = 30_000;
const RETRIES = 2;
/** The total wait for rate limits, over all of a run's requests. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 150;

/** The throttling plugin detects a secondary limit only by its wording, not by `Retry-After`. */
function labelSecondaryLimits(octokit: Pick<Octokit, 'hook'>): void {
  octokit.hook.error('request', (error) => {
    if (rateLimitOf(error) === 'secondary') error.message = 'secondary rate limit';
    throw error;
  });
}

function fetchWithTimeout(connection: GitHubConnection): typeof fetch {
  const { apiUrl, env = {}, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = connection;
  const send = createFetch(apiUrl, env);
  return async (url, init) => {
    signal?.throwIfAborted();
    const request = new AbortController();
    const stop = (): void => request.abort(new Error(`timeout after ${timeoutMs / 1000} s`));
    const timer = setTimeout(stop, timeoutMs);
    signal?.addEventListener('abort', stop);
    try {
      const response = await send(url, { ...init, signal: request.signal });
      // Read the body here, because Octokit takes a cut-off body for an empty list of comments.
      await response.clone().arrayBuffer();
      return response;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  };
}

function createRateLimitPolicy(log: Logger) {
  let secondsLeft = MAX_RATE_LIMIT_WAIT_SECONDS;
  let resumeAt = 0;

  function mayWait(seconds: number): boolean {
    if (seconds > secondsLeft) return false;
    secondsLeft -= seconds;
    log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
    return true;
  }

  return {
    shouldRetry(seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean {
      if (retries < RETRIES && mayWait(seconds)) return true;
      resumeAt = Date.now() + seconds * 1000;
      return false;
    },
    /** A rate limit that one request gave up waiting for still applies to the next request. */
    async waitIfLimited(): Promise<void> {
      const seconds = Math.ceil((resumeAt - Date.now()) / 1000);
      if (seconds <= 0) return;
      if (!mayWait(seconds)) throw new StillRateLimitedError(`${seconds} s remain`);
      await sleep(seconds * 1000);
    },
  };
}

/** The fields of GitHub's API that people read. Ids, refs and file contents must stay exact. */
const TEXT_FIELDS = ['title', 'body', 'summary', 'text', 'message', 'description'];
/** A comment's markers hold only ids and compressed state, which redaction could corrupt. */
const MARKER_LINES = /^(?:<!-- codecraft:(?:v1|state) [^\n]* -->\n){0,2}/;

function redactParameters(parameters: object, { redact }: GitHubConnection): object {
  return redactFields(parameters, TEXT_FIELDS, (text) => {
    const markers = MARKER_LINES.exec(text)?.[0] ?? '';
    return markers + redact(text.slice(markers.length));
  });
}

export function createOctokit(connection: GitHubConnection): Octokit {
  const { log, backoffMs = DEFAULT_BACKOFF_MS } = connection;
  const rateLimit = createRateLimitPolicy(log);
  // The plugin's own groups space writes by up to three seconds. A run makes only a handful.
  const noDelay = new Bottleneck.Group({ maxConcurrent: 1 });
  const trace = (text: string) => log.debug(`GitHub: ${text}`);

  const octokit = new (Octokit.plugin(labelSecondaryLimits, throttling, retry))({
    baseUrl: connection.apiUrl,
    auth: connection.token,
    userAgent: 'codecraft',
    log: { debug() {}, info: trace, warn: trace, error: trace },
    request: { fetch: fetchWithTimeout(connection) },
    retry: {
      retries: RETRIES,
      retryAfterBaseValue: backoffMs,
      doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451],
    },
    throttle: {
      write: noDelay,
      notifications: noDelay,
      onRateLimit: rateLimit.shouldRetry,
      onSecondaryRateLimit: rateLimit.shouldRetry,
    },
  });
  octokit.hook.before('request', async (options) => {
    const { request, ...parameters } = options;
    Object.assign(options, redactParameters(parameters, connection));
    // A failed POST is never retried here: it may have been applied, which only its caller can
    // check.
    options.request = { ...request, ...(options.method === 'POST' && { retries: 0 }) };
    await rateLimit.waitIfLimited();
  });
  return octokit;
}
