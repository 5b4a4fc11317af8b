import { readFile } from 'node:fs/promises';
import { splitLines } from '../../core/text/lines.js';
import { createGit, type Git, gitPath } from '../run.js';
import { readsHistory } from './reads-history.js';

/** The commits and tags that a copy of a commit holds. */
export interface ExportPlan {
  readonly commit: string;
  /** How many commits it holds at most, counted as `git log` lists them. */
  readonly length: number;
  /** The commits whose parents are left out. */
  readonly shallow: readonly string[];
  readonly tags: readonly { readonly id: string; readonly ref: string }[];
  /** A release's name to give the commit if none of `tags` is one, or a build would be 0.1. */
  readonly standInTag?: string;
  /** The source is a partial clone, which lacks old versions of files. */
  readonly isPartial: boolean;
}

/** The server of a repository that we fetched shallowly. */
export interface HistorySource {
  /** Fetches the rest of the history, with its tags, if that can be done in time. */
  deepen(): Promise<void>;
  newestTag(): Promise<string | undefined>;
}

/** The numbers of commits to try, until their objects fit in `MAX_HISTORY_BYTES`. */
const HISTORY_LENGTHS = [50_000, 2000, 100];
/** Every project's copy holds the history, and its first reset copies it once more. */
const MAX_HISTORY_BYTES = 128 * 2 ** 20;
const VERSION_GLOB = '*[0-9].[0-9]*';

export async function planExport(
  source: Git,
  commit: string,
  server?: HistorySource,
): Promise<ExportPlan> {
  // Replacements are not copied, so the true parents are needed.
  const variables = { ...source.options.variables, GIT_NO_REPLACE_OBJECTS: '1' };
  const git = createGit({ ...source.options, variables });
  const needsHistory = await readsHistory(git, commit);
  if (needsHistory) await server?.deepen();

  const length = needsHistory ? await affordableLength(git, commit) : 1;
  const [listing, cutInSource, allTags, promisors] = await Promise.all([
    git.text(['rev-list', '--parents', `--max-count=${length}`, commit, '--']),
    readShallowCommits(git),
    listTags(git),
    git.tryText(['config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$']),
  ]);
  const rows = splitLines(listing).map((line) => line.split(' '));
  const parents = new Map(rows.map(([id = '', ...ids]) => [id, ids]));
  const shallow = [...parents]
    .filter(([id, ids]) => cutInSource.has(id) || ids.some((parent) => !parents.has(parent)))
    .map(([id]) => id);
  const tags = allTags.filter(({ target }) => parents.has(target));

  const plan = { commit, length, shallow, tags, isPartial: promisors !== undefined };
  if (tags.some(({ ref }) => /\d\.\d/.test(ref))) return plan;
  const describe = ['describe', '--tags', '--abbrev=0', `--match=${VERSION_GLOB}`, commit];
  // In a shallow clone, the release may be an ancestor although git cannot tell.
  const unconnected = cutInSource.size > 0 ? allTags.map(({ ref }) => ref).join('\n') : '';
  const standInTag =
    (await git.tryText(describe)) ?? (await server?.newestTag()) ?? firstRelease(unconnected);
  return { ...plan, standInTag };
}

/** The first name such as `v1.2.3` in lines that end in refs. */
export function firstRelease(lines: string): string | undefined {
  return /refs\/tags\/(v?\d+(?:\.\d+)+)$/m.exec(lines)?.[1];
}

async function affordableLength(git: Git, commit: string): Promise<number> {
  const measure = ['rev-list', '--objects', '--disk-usage', '--missing=allow-any'];
  const bytesOf = async (length: number) =>
    Number(await git.tryText([...measure, `--max-count=${length}`, commit, '--']));
  const limit = (await bytesOf(1)) + MAX_HISTORY_BYTES;
  for (const length of HISTORY_LENGTHS) if ((await bytesOf(length)) <= limit) return length;
  return 1;
}

async function readShallowCommits(git: Git): Promise<Set<string>> {
  const text = await readFile(await gitPath(git, 'shallow'), 'utf8').catch(() => '');
  return new Set(text.match(/\w+/g));
}

/** The highest version first. `target` is what an annotated tag points to. */
async function listTags(git: Git) {
  const format = '--format=%(objectname) %(refname) %(object)';
  const listing = await git.tryText(['for-each-ref', '--sort=-v:refname', format, 'refs/tags']);
  return splitLines(listing ?? '').map((line) => {
    const [id = '', ref = '', peeled] = line.split(' ');
    return { id, ref, target: peeled || id };
  });
}
