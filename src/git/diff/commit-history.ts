import { type CommitEdits, type CommitHistory, SIZE_LIMITS } from '../../core/records/change.js';
import { count } from '../../core/text/format.js';
import type { Git } from '../run.js';
import {
  type FileVersion,
  MIB,
  type ReadResult,
  streamGroups,
  textFilesIn,
} from '../snapshot/read-sources.js';
import { normalizeMode, splitNames } from '../snapshot/tree-listing.js';

/** GitHub itself lists no more than 250 commits of a pull request. */
const LIMITS = { commits: 250, mebibytes: SIZE_LIMITS.mebibytes };
/** A large lock file may be in every commit, so more is read than kept: only its added lines. */
const MAX_READ_BYTES = 1024 * MIB;
const NO_OBJECT = /^0+$/;

type ReadResults = Map<FileVersion, ReadResult>;

interface ListedCommit {
  readonly commit: string;
  /** For each file, its versions in the parents and then in the commit. */
  readonly edits: FileVersion[][];
}

/** Reads the edits of each commit that is reachable from `head` and from none of `bases`. */
export async function readCommitHistory(
  git: Git,
  head: string,
  bases: readonly string[],
): Promise<CommitHistory> {
  const range = [head, ...bases.map((base) => `^${base}`), '--'];
  const [listing, isShallow] = await Promise.all([
    git.text(['rev-list', '--topo-order', '--reverse', '--parents', ...range]),
    git.text(['rev-parse', '--is-shallow-repository']),
  ]);
  const all = listing.split('\n').flatMap((row) => (row ? [row.split(' ')] : []));
  // A shallow clone's oldest commits are left out, because they appear to add every file.
  const known = all.filter((ids) => ids.length > 1 || isShallow !== 'true');
  const chosen = known.slice(0, LIMITS.commits).map(([commit = '']) => commit);

  const listed = await listEdits(git, chosen);
  const allEdits = listed.flatMap(({ edits }) => edits);
  const results = await readEdits(git, allEdits);
  const textsOf = (versions: readonly FileVersion[]) =>
    textFilesIn(versions.map((version) => results.get(version)));

  const commits = listed.map(({ commit, edits }): CommitEdits => {
    const versions = edits.flat();
    return {
      commit,
      before: textsOf(versions.filter((version) => version.isOlder)),
      after: textsOf(versions.filter((version) => !version.isOlder)),
    };
  });
  const cut = listed.filter(({ edits }) => edits.flat().some((version) => !results.has(version)));
  const unread = all.length - chosen.length + cut.length;
  if (unread === 0) return { commits };
  const cause =
    known.length < all.length
      ? 'The clone is shallow: run `git fetch --unshallow`.'
      : `The limit is ${LIMITS.commits} commits and ${LIMITS.mebibytes} MiB of text.`;
  const gap = `The search for removed secrets left out ${count(unread, 'commit')} of ${all.length}.`;
  return { commits, gap: `${gap} ${cause}` };
}

async function readEdits(git: Git, edits: readonly FileVersion[][]): Promise<ReadResults> {
  const kept: ReadResults = new Map();
  let remaining = LIMITS.mebibytes * MIB;
  for await (const edit of streamGroups(git, edits, { maxBytes: MAX_READ_BYTES })) {
    const results = edit.isLarge ? addedLinesOnly(edit.results) : [...edit.results];
    for (const file of textFilesIn(results.map(([, it]) => it))) remaining -= file.text.length;
    if (remaining < 0) break;
    for (const [version, result] of results) kept.set(version, result);
  }
  return kept;
}

/** Blanks the lines that an older version has too, so that line numbers stay valid. */
function addedLinesOnly(results: ReadResults): [FileVersion, ReadResult][] {
  const older = [...results].flatMap(([{ isOlder }, it]) => (isOlder ? [it] : []));
  const old = new Set(textFilesIn(older).flatMap(({ text }) => text.split('\n')));
  return [...results].map(([version, file]) => {
    if (typeof file === 'string') return [version, file];
    const lines = version.isOlder ? [] : file.text.split('\n');
    const text = lines.map((line) => (old.has(line) ? '' : line)).join('\n');
    return [version, { ...file, text }];
  });
}

/** For a merge commit, `-c` lists only the files that differ from every parent. */
async function listEdits(git: Git, commits: readonly string[]): Promise<ListedCommit[]> {
  const output = await git.bytes(
    ['diff-tree', '--stdin', '-r', '-z', '-c', '--raw', '--root', '--no-renames', '--no-abbrev'],
    commits.map((commit) => `${commit}\n`).join(''),
  );
  const listed: ListedCommit[] = [];
  const fields = splitNames(output).values();
  for (const field of fields) {
    if (field.startsWith(':')) listed.at(-1)?.edits.push(parseVersions(field, fields.next().value));
    else listed.push({ commit: field, edits: [] });
  }
  return listed;
}

/** A row holds a mode for each parent and for the result, an id for each, and a status. */
function parseVersions(row: string, path = ''): FileVersion[] {
  const words = row.replace(/^:+/, '').split(' ').slice(0, -1);
  const ids = words.slice(words.length / 2);
  return ids
    .map((id, at) => ({ path, id, mode: normalizeMode(words[at]), isOlder: at < ids.length - 1 }))
    .filter(({ id }) => !NO_OBJECT.test(id));
}
