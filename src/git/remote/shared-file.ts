import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CodeCraftError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Remote } from '../../core/records/pull-request.js';
import type { Git } from '../run.js';
import { gitErrorText, isAccessDenied, withRemote } from './connection.js';

/** Each lost race means that another writer won, so this also limits concurrent writers. */
const MAX_RACES = 30;
const MAX_FAILURES = 3;
const MAX_PAUSE_MS = 250;

/** A single file stored under a ref that is not a branch. Changing it needs push access. */
export interface SharedFile {
  readonly remote: Remote;
  readonly ref: string;
  readonly name: string;
  readonly env: Environment;
}

/** Returns the new text, or undefined to leave the file as it is. */
type Edit = (text: string | undefined) => string | undefined;

interface StoredVersion {
  /** `commit` and `text` are both absent if the ref does not exist. */
  readonly commit?: string;
  readonly text?: string;
}

export function readSharedFile(file: SharedFile): Promise<string | undefined> {
  return withRemote(file.remote, file.env, async (git) => (await fetchVersion(git, file)).text);
}

/**
 * Pushes only on top of the version that `edit` saw, and retries if another writer came first.
 * `edit` may therefore be called several times, even on its own result.
 */
export function editSharedFile(file: SharedFile, message: string, edit: Edit): Promise<void> {
  return withRemote(file.remote, file.env, (git) => pushEdit(git, file, message, edit));
}

async function pushEdit(git: Git, file: SharedFile, message: string, edit: Edit): Promise<void> {
  let version = await fetchVersion(git, file);
  let failures = 0;
  for (let race = 1; ; race += 1) {
    const text = edit(version.text);
    if (text === undefined || text === version.text) return;
    const errorText = await pushVersion(git, file, { ...version, text }, message);
    if (errorText === undefined) return;
    if (isAccessDenied(errorText)) throw pushFailedError(file, errorText);

    await sleep(randomInt(MAX_PAUSE_MS));
    const newer = await fetchVersion(git, file);
    if (newer.commit === version.commit) failures += 1;
    if (failures >= MAX_FAILURES || race >= MAX_RACES) throw pushFailedError(file, errorText);
    version = newer;
  }
}

async function fetchVersion(git: Git, { remote, ref, name }: SharedFile): Promise<StoredVersion> {
  const fetch = ['fetch', '--quiet', '--no-tags', '--depth=1', remote.url, `+${ref}:${ref}`];
  const { ok, stderr } = await git.tryRun(fetch);
  if (!ok && stderr.includes("couldn't find remote ref")) return {};
  if (!ok) {
    throw new CodeCraftError({
      code: 'ref-unreadable',
      message: `${ref} could not be fetched. git said: ${gitErrorText(stderr)}`,
      remedy: '\nCheck that the token has `contents: read`, and run again.',
    });
  }
  const commit = await git.text(['rev-parse', ref]);
  const text = await git.tryText(['cat-file', 'blob', `${commit}:${name}`]);
  return { commit, text: text === undefined ? undefined : `${text}\n` };
}

/** Returns git's error text, or undefined if the push succeeded. */
async function pushVersion(
  git: Git,
  { remote, ref, name }: SharedFile,
  { commit: parent, text }: StoredVersion,
  message: string,
): Promise<string | undefined> {
  const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], text);
  const tree = await git.text(['mktree'], `100644 blob ${blob}\t${name}\n`);
  const parents = parent ? ['-p', parent] : [];
  const commit = await git.text(['commit-tree', '--no-gpg-sign', ...parents, tree], message);
  const lease = `--force-with-lease=${ref}:${parent ?? ''}`;
  const { ok, stderr } = await git.tryRun(['push', lease, remote.url, `${commit}:${ref}`]);
  return ok ? undefined : gitErrorText(stderr);
}

function pushFailedError({ ref }: SharedFile, errorText: string): CodeCraftError {
  const remedy = isAccessDenied(errorText) ? 'The token needs `contents: write`.' : 'Try again.';
  return new CodeCraftError({
    code: 'ref-unwritable',
    message: `${ref} could not be pushed. git said: ${errorText}`,
    remedy: `\n${remedy}`,
  });
}
