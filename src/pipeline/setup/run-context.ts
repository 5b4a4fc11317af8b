import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { createLogger, type Logger, type LogSink } from '../../core/ports/log.js';
import {
  type Remote,
  type RepositoryAddress,
  repositoryUrl,
} from '../../core/records/pull-request.js';
import { createRedactor, type Redactor } from '../../core/secrets/redact.js';
import type { GitHub } from '../../github/client.js';
import { apiUrlOf } from '../../github/urls.js';
import { proxyPasswords } from '../../http/proxy.js';
import type { PublishOptions } from '../options.js';

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;

export interface RunContextOptions extends PublishOptions {
  readonly env: Environment;
  /** The file or Action input that set a variable, if it is not from the real environment. */
  readonly sources?: Readonly<Record<string, string>>;
  /** An existing client to use instead of connecting again. */
  readonly github?: GitHub;
}

/** The environment, log, redactor and GitHub access that every command starts with. */
export interface RunContext {
  readonly env: Environment;
  readonly redactor: Redactor;
  readonly sink: LogSink;
  readonly log: Logger;
  readonly signal?: AbortSignal;
  /** Names a variable and its source, as in `GROQ_API_KEY from .env`. */
  describeVariable(name: string): string;
  /** Throws if no token is set. */
  githubToken(): string;
  /** Uses the GitHub token, unless another one is given. */
  connectToGitHub(server: Pick<RepositoryAddress, 'serverUrl'>, token?: string): Promise<GitHub>;
  /** Uses the GitHub token, unless another one is given. */
  gitRemote(repository: RepositoryAddress, token?: string): Remote;
}

export function createRunContext(options: RunContextOptions): RunContext {
  const { env, onEvent: sink = () => {}, signal } = options;
  const redactor = createRedactor();
  const fromEnv = Object.keys(env).flatMap((name) => (SECRET_NAME.test(name) ? env[name] : []));
  for (const secret of [options.token, options.pushToken, ...fromEnv]) {
    if (secret) redactor.add(secret);
  }
  for (const password of proxyPasswords(env)) redactor.add(password);
  const { redact } = redactor;
  const log = createLogger(sink, redact);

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

  return {
    env,
    redactor,
    sink,
    log,
    signal,
    describeVariable: (name) => `${name} from ${options.sources?.[name] ?? 'the environment'}`,
    githubToken,
    async connectToGitHub({ serverUrl }, otherToken) {
      if (options.github && !otherToken) return options.github;
      const token = otherToken ? otherToken.trim() : githubToken();
      const connection = { apiUrl: apiUrlOf(serverUrl, env), token, log, redact, env, signal };
      // Octokit is slow to load, and most local runs never need it.
      return (await import('../../github/client.js')).connectGitHub(connection);
    },
    gitRemote(repository, token) {
      return { url: `${repositoryUrl(repository)}.git`, token: token || githubToken(), signal };
    },
  };
}

/** The token is trimmed, because one that was read from a file often ends in a line break. */
export function readGitHubToken(env: Environment): string | undefined {
  return (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
}
