import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Memory, MemoryEntry } from '../../core/records/memory.js';
import type { Remote } from '../../core/records/pull-request.js';
import { count } from '../../core/text/format.js';
import { originUrl } from '../../git/work-tree.js';
import { serverUrlOf } from '../../github/urls.js';
import { resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { createRunContext, readGitHubToken } from '../../pipeline/setup/run-context.js';
import type { CommandOutput } from '../../report/command-output.js';
import { formatMemory } from '../../report/text/memory.js';
import { MEMORY_VERSION, openMemory } from '../../store/memory.js';

export interface MemoryOptions {
  readonly owner?: string;
  readonly repo?: string;
  readonly repoPath?: string;
  readonly all?: boolean;
}

const OWNER_OR_REPO = /^(?!\.+$)[\w.-]+$/;

export async function listMemory(flags: MemoryOptions, env: Environment): Promise<CommandOutput> {
  const entries = await (await openStore(flags, env)).read();
  return {
    data: { version: MEMORY_VERSION, entries },
    lines: (page) => formatMemory(page, entries),
  };
}

export async function forgetMemory(
  ids: readonly string[],
  flags: MemoryOptions,
  env: Environment,
): Promise<CommandOutput> {
  if (ids.length > 0 === Boolean(flags.all)) {
    const remedy = 'Give ids from `codecraft memory list`, or --all.';
    throw usageError({ code: 'nothing-named', message: 'It is not clear what to forget.', remedy });
  }
  const store = await openStore(flags, env);
  const memory = await store.read();
  const forgotten = flags.all ? memory : ids.map((id) => findEntry(id, memory));
  await store.forget(forgotten.map(({ id }) => id));
  return {
    data: { forgotten },
    lines: () => [`Forgot ${count(forgotten.length, 'entry', 'entries')}.`],
  };
}

function findEntry(id: string, memory: Memory): MemoryEntry {
  const entry = memory.find((each) => each.id === id.toLowerCase());
  if (entry) return entry;
  throw usageError({
    code: 'entry-not-found',
    message: `No entry has the id ${JSON.stringify(id)}, so nothing was forgotten.`,
    remedy: 'See `codecraft memory list`.',
  });
}

async function openStore(flags: MemoryOptions, env: Environment) {
  return openMemory(await findMemoryRemote(flags, env), env, createRunContext({ env }).redactor);
}

async function findMemoryRemote(
  { owner, repo, repoPath }: MemoryOptions,
  env: Environment,
): Promise<Remote> {
  if (owner === undefined && repo === undefined) {
    const url = await originUrl(await resolveDirectory(repoPath), env);
    // The token is only for the configured server. For other hosts, git finds its own credentials.
    const isOnServer = url?.startsWith(`${serverUrlOf(env)}/`);
    if (url) return { url, token: isOnServer ? readGitHubToken(env) : undefined };
  } else if (owner && repo && OWNER_OR_REPO.test(owner) && OWNER_OR_REPO.test(repo)) {
    return createRunContext({ env }).gitRemote({ serverUrl: serverUrlOf(env), owner, repo });
  }
  throw usageError({
    code: 'no-repository',
    message: 'No repository was found to read the memory from.',
    remedy: 'Run this in a clone that has the remote `origin`, or give both --owner and --repo.',
  });
}
