import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { createLogger, type Logger, type LogSink } from '../core/ports/log.js';
import { createRedactor, type Redactor } from '../core/secrets/redact.js';
import { proxyPasswords } from '../http/proxy.js';
import type { CommonOptions } from '../pipeline/options.js';

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;

/** What every call of the library starts from. */
export interface RunContext {
  readonly env: Environment;
  readonly redactor: Redactor;
  readonly sink: LogSink;
  readonly log: Logger;
  readonly signal?: AbortSignal;
  /** Throws if there is none. */
  githubToken(): string;
}

export function surroundingsOf(
  options: CommonOptions & { readonly pushToken?: string },
): RunContext {
  const { env = process.env, onEvent: sink = () => {}, signal } = options;
  const redactor = createRedactor();
  const secretVariables = Object.entries(env).filter(([name]) => SECRET_NAME.test(name));
  for (const secret of [
    options.token,
    options.pushToken,
    ...secretVariables.map(([, value]) => value),
  ]) {
    if (secret) redactor.add(secret);
  }
  for (const password of proxyPasswords(env)) redactor.add(password);

  function githubToken(): string {
    const token = options.token ? options.token.trim() : readGitHubToken(env);
    if (token) return token;
    throw usageError({
      code: 'token-missing',
      message: 'This needs a GitHub token, and GITHUB_TOKEN is not set.',
      remedy:
        'Set it to a token that can read the repository, such as the output of `gh auth token`.',
    });
  }

  return { env, redactor, sink, log: createLogger(sink, redactor.redact), signal, githubToken };
}

/** Trimmed, since a token that was read from a file often ends in a line break. */
export function readGitHubToken(env: Environment): string | undefined {
  return (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
}

export function resolveCacheDir(given: string | undefined, env: Environment): string {
  const caches = env.XDG_CACHE_HOME || join(env.HOME || userHomeFolder(), '.cache');
  return resolve(given || env.CODECRAFT_CACHE_DIR || join(caches, 'codecraft'));
}

/** Not `homedir`, which takes an empty HOME for the current folder, and so for the workspace. */
function userHomeFolder(): string {
  try {
    return userInfo().homedir;
  } catch {
    return '/nonexistent';
  }
}
