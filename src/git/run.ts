import { statfs } from 'node:fs/promises';
import { resolve } from 'node:path';
import { execa } from 'execa';
import { CodeCraftError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { explainProxyFailure, proxyVariables } from './remote/proxy.js';

export interface GitOptions {
  readonly cwd: string;
  /** The caller's environment, for `PATH`, proxies and certificates. */
  readonly env: Environment;
  /** The server that the commands connect to, which decides the proxy. */
  readonly remoteUrl?: string;
  /** The user's work tree for this repository, from which submodules and LFS files are copied. */
  readonly checkout?: string;
  /** Our own `GIT_*` variables. */
  readonly variables?: Readonly<Record<string, string>>;
  /** Git config, passed through the environment because any local user can read a command line. */
  readonly settings?: readonly (readonly [key: string, value: string])[];
  readonly signal?: AbortSignal;
  /** Git is killed once it prints more than this, and `tryRun` returns the output so far. */
  readonly maxOutputBytes?: number;
}

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

type Input = string | Uint8Array;

export interface Git {
  readonly options: GitOptions;
  /** Returns a failure instead of throwing it. */
  tryRun(args: readonly string[], input?: Input): Promise<GitResult>;
  bytes(args: readonly string[], input?: Input): Promise<Buffer>;
  /** Returns stdout without its final newline. */
  text(args: readonly string[], input?: Input): Promise<string>;
  /** Like `text`, but returns undefined when git fails. */
  tryText(args: readonly string[]): Promise<string | undefined>;
}

/** The name of the author and committer of our commits. */
export const COMMITTER_NAME = 'CodeCraft';
/** Marks a commit that GitHub signed, and so is the committer of, as ours and not amended. */
export const TREE_TRAILER = 'CodeCraft-Tree';

const TIMEOUT_MS = 10 * 60_000;
const MIN_FREE_BYTES = 64 * 1024;
const MAX_OUTPUT_BYTES = 2 ** 31 - 1;

/** Variables to drop, because a git hook that calls us has set them for its own repository. */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;

const FIXED_SETTINGS = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.splitIndex', 'false'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
] as const;

const FIXED_VARIABLES = {
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_AUTHOR_NAME: COMMITTER_NAME,
  GIT_AUTHOR_EMAIL: 'github-actions[bot]@users.noreply.github.com',
  GIT_COMMITTER_NAME: COMMITTER_NAME,
  GIT_COMMITTER_EMAIL: 'github-actions[bot]@users.noreply.github.com',
};

export function createGit(options: GitOptions): Git {
  const env = gitEnvironment(options);

  async function tryRun(args: readonly string[], input: Input = ''): Promise<GitResult> {
    const { signal } = options;
    signal?.throwIfAborted();
    const git = execa('git', args, {
      cwd: options.cwd,
      env,
      extendEnv: false,
      input,
      encoding: 'buffer',
      stripFinalNewline: false,
      maxBuffer: options.maxOutputBytes ?? MAX_OUTPUT_BYTES,
      timeout: TIMEOUT_MS,
      reject: false,
      // Git gets its own process group, so that an abort also kills its HTTP helper.
      detached: signal !== undefined,
    });
    const stop = (): void => killProcessGroup(git.pid);
    signal?.addEventListener('abort', stop);
    const result = await git.finally(() => signal?.removeEventListener('abort', stop));
    signal?.throwIfAborted();
    if (result.code === 'ENOENT') throw gitMissingError(result);
    const errorText = result.timedOut ? 'timed out' : Buffer.from(result.stderr).toString().trim();
    const stderr = explainProxyFailure(errorText, options.remoteUrl, options.env);
    // Git does not always say that a write failed because the disk is full.
    const cause =
      result.failed && (await hasNoSpace(options.cwd)) ? '\nNo space left on device.' : '';
    return { ok: !result.failed, stdout: Buffer.from(result.stdout), stderr: stderr + cause };
  }

  async function bytes(args: readonly string[], input?: Input): Promise<Buffer> {
    const result = await tryRun(args, input);
    if (result.ok) return result.stdout;
    throw new CodeCraftError({
      code: 'git-failed',
      message: `git ${args[0]} failed: ${result.stderr.replace(/^hint:.*\n/gm, '')}`,
      remedy: '',
    });
  }

  return {
    options,
    tryRun,
    bytes,
    text: async (args, input) => withoutFinalNewline(await bytes(args, input)),
    async tryText(args) {
      const result = await tryRun(args);
      return result.ok ? withoutFinalNewline(result.stdout) : undefined;
    },
  };
}

export async function initBareRepository(directory: string, env: Environment): Promise<void> {
  await createGit({ cwd: directory, env }).text(['init', '--bare', '--template=']);
}

/** The absolute path of a file of the repository's own, such as `objects` or `index`. */
export async function gitPath(git: Git, name: string): Promise<string> {
  return resolve(git.options.cwd, await git.text(['rev-parse', '--git-path', name]));
}

/** The `git log --format` placeholder for the values of a commit's trailer. */
export function trailerFormat(key: string, separator = '%x20'): string {
  return `%(trailers:key=${key},valueonly,separator=${separator})`;
}

async function hasNoSpace(folder: string): Promise<boolean> {
  const disk = await statfs(folder).catch(() => undefined);
  return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < MIN_FREE_BYTES;
}

function killProcessGroup(leader: number | undefined): void {
  try {
    if (leader !== undefined) process.kill(-leader, 'SIGKILL');
  } catch {
    // The group has already exited.
  }
}

function withoutFinalNewline(output: Buffer): string {
  return output.toString().replace(/\n$/, '');
}

function gitEnvironment({ env, remoteUrl, variables, settings = [] }: GitOptions): Environment {
  const inherited = Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  const result: Record<string, string | undefined> = {
    ...Object.fromEntries(inherited),
    ...proxyVariables(remoteUrl, env),
  };

  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of [...FIXED_SETTINGS, ...settings]) {
    result[`GIT_CONFIG_KEY_${count}`] = key;
    result[`GIT_CONFIG_VALUE_${count}`] = value;
    count += 1;
  }
  return { ...result, GIT_CONFIG_COUNT: String(count), ...FIXED_VARIABLES, ...variables };
}

function gitMissingError(cause: unknown): CodeCraftError {
  return new CodeCraftError({
    code: 'git-missing',
    message: 'git could not be started.',
    remedy: 'Install git 2.32 or later, and put it on the PATH.',
    cause,
  });
}
