import { usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { IssueAddress } from '../core/records/issue.js';
import type { PullRequestAddress } from '../core/records/pull-request.js';

const NUMBERED_PATH = /^\/([\w.-]+)\/([\w.-]+)\/(pull|issues)\/([1-9]\d{0,9})(?:\/|$)/;
const GIT_REMOTE =
  /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;

function parseWebUrl(text: string | undefined): URL | undefined {
  if (!text || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  if (url.hostname === 'www.github.com') url.hostname = 'github.com';
  return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined;
}

/** Accepts the address of any tab of a pull request. */
export function parsePullRequestUrl(url: string): PullRequestAddress | undefined {
  return parseNumberedUrl(url, 'pull');
}

export function parseIssueUrl(url: string): IssueAddress | undefined {
  return parseNumberedUrl(url, 'issues');
}

function parseNumberedUrl(url: string, wanted: 'pull' | 'issues'): IssueAddress | undefined {
  const parsed = parseWebUrl(url);
  const [, owner, repo, kind, number] = NUMBERED_PATH.exec(parsed?.pathname ?? '') ?? [];
  if (!parsed || !owner || !repo || kind !== wanted) return undefined;
  // GitHub would redirect to HTTPS, but only after the token had been sent unencrypted.
  if (parsed.host === 'github.com') parsed.protocol = 'https:';
  return { serverUrl: parsed.origin, owner, repo, number: Number(number) };
}

/** The repository of an HTTP or SSH git remote, if it is on this server. */
export function parseRemoteUrl(
  remote: string,
  serverUrl: string,
): { owner: string; repo: string } | undefined {
  const [, host, owner, repo] = GIT_REMOTE.exec(remote) ?? [];
  return owner && repo && host === parseWebUrl(serverUrl)?.hostname ? { owner, repo } : undefined;
}

/** The server that the environment names, with no final slash. */
export function serverUrlOf(env: Environment): string {
  return (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/+$/, '');
}

/** `GITHUB_API_URL` is used only if it belongs to this server, so no token goes to another. */
export function apiUrlOf(serverUrl: string, env: Environment): string {
  const server = parseWebUrl(serverUrl);
  const configured = parseWebUrl(env.GITHUB_API_URL);
  const isOwn =
    serverUrl === serverUrlOf(env) || (server && configured && belongsTo(server, configured, env));
  if (configured && isOwn) return configured.href.replace(/\/+$/, '');
  if (!server) {
    throw usageError({
      code: 'api-url-missing',
      message: `The server ${serverUrl} is not a web address, so its API cannot be found.`,
      remedy: 'Correct GITHUB_SERVER_URL, or set GITHUB_API_URL as well.',
    });
  }

  const hasApiHost = server.host === 'github.com' || server.host.endsWith('.ghe.com');
  return hasApiHost ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}

function belongsTo(server: URL, api: URL, env: Environment): boolean {
  if (api.host === server.host || api.host === `api.${server.host}`) return true;
  return parseWebUrl(env.GITHUB_SERVER_URL)?.origin === server.origin;
}
