import { type CommitEdits, type History, SIZE_LIMITS } from '../core/records/change.js';

import { count } from '../core/text/words.js';
import { knownMode, splitNames } from './names.js';
import type { Git } from './run.js';

import { MIB, type Reading, type Side, streamGroups, textFilesIn } from './sources.js';

/** GitHub itself lists no more than 250 commits of a pull request. */
const MOST = { commits: 250, mebibytes: SIZE_LIMITS.mebibytes };
/** A large lock file may be in every commit, so more is read than kept: only its added lines. */
const MOST_READ_BYTES = 1024 * MIB;
const NO_OBJECT = /^0+$/;

interface Listed {
  readonly commit: string;
  /** For each file, its versions in the parents and then in the commit. */
  readonly edits: Side[][];
}

/** Reads the edits of each commit that is reachable from `head` and from none of `bases`. */
export async function readHistory(
  git: Git,
  head: string,
  bases: readonly string[],
): Promise<History> {
  const range = [head, ...bases.map((base) => `^${base}`), '--'];
  const [listing, isShallow] = await Promise.all([
    git.text(['rev-list', '--topo-order', '--reverse', '--parents', ...range]),
    git.text(['rev-parse', '--is-shallow-repository']),
  ]);
  const all = listing.split('\n').flatMap((row) => (row ? [row.split(' ')] : []));
  // A shallow clone's oldest commits are left out, because they appear to add every file.
  const known = all.filter((ids) => ids.length > 1 || isShallow !== 'true');
  const chosen = known.slice(0, MOST.commits).map(([commit = '']) => commit);

  const listed = await listEdits(git, chosen);
  const allEdits = listed.flatMap(({ edits }) => edits);
  const readings = await readEdits(git, allEdits);
  const textsOf = (sides: readonly Side[]) => textFilesIn(sides.map((side) => readings.get(side)));

  const commits = listed.map(({ commit, edits }): CommitEdits => {
    const sides = edits.flat();
    return {
      commit,
      before: textsOf(sides.filter((side) => side.isOlder)),
      after: textsOf(sides.filter((side) => !side.isOlder)),
    };
  });
  const cut = listed.filter(({ edits }) => edits.flat().some((side) => !readings.has(side)));
  const unread = all.length - chosen.length + cut.length;
  if (unread === 0) return { commits };
  const cause =
    known.length < all.length
      ? 'The clone is shallow: run `git fetch --unshallow`.'
      : `The limit is ${MOST.commits} commits and ${MOST.mebibytes} MiB of text.`;
  const gap = `The search for removed secrets left out ${count(unread, 'commit')} of ${all.length}.`;
  return { commits, gap: `${gap} ${cause}` };
}

async function readEdits(git: Git, edits: readonly Side[][]): Promise<Map<Side, Reading>> {
  const kept = new Map<Side, Reading>();
  let room = MOST.mebibytes * MIB;
  for await (const edit of streamGroups(git, edits, { mostBytes: MOST_READ_BYTES })) {
    const readings = edit.isLarge ? addedLinesOnly(edit.readings) : [...edit.readings];
    for (const file of textFilesIn(readings.map(([, it]) => it))) room -= file.text.length;
    if (room < 0) break;
    for (const [side, reading] of readings) kept.set(side, reading);
  }
  return kept;
}

/** Blanks the lines that an older version has too, so that line numbers stay valid. */
function addedLinesOnly(readings: ReadonlyMap<Side, Reading>): [Side, Reading][] {
  const linesOf = (reading: Reading) =>
    typeof reading === 'object' ? reading.text.split('\n') : [];
  const old = new Set([...readings].flatMap(([side, it]) => (side.isOlder ? linesOf(it) : [])));
  return [...readings].map(([side, reading]) => {
    if (typeof reading === 'string') return [side, reading];
    const lines = side.isOlder ? [] : linesOf(reading).map((line) => (old.has(line) ? '' : line));
    return [side, { ...reading, text: lines.join('\n') }];
  });
}

/** For a merge commit, `-c` lists only the files that differ from every parent. */
async function listEdits(git: Git, commits: readonly string[]): Promise<Listed[]> {
  const output = await git.bytes(
    ['diff-tree', '--stdin', '-r', '-z', '-c', '--raw', '--root', '--no-renames', '--no-abbrev'],
    commits.map((commit) => `${commit}\n`).join(''),
  );
  const listed: Listed[] = [];
  const fields = splitNames(output).values();
  for (const field of fields) {
    if (field.startsWith(':')) listed.at(-1)?.edits.push(sidesOf(field, fields.next().value));
    else listed.push({ commit: field, edits: [] });
  }
  return listed;
}

/** A row holds a mode for each parent and for the result, an id for each, and a status. */
function sidesOf(row: string, path = ''): Side[] {
  const words = row.replace(/^:+/, '').split(' ').slice(0, -1);
  const ids = words.slice(words.length / 2);
  return ids
    .map((id, at) => ({ path, id, mode: knownMode(words[at]), isOlder: at < ids.length - 1 }))
    .filter(({ id }) => !NO_OBJECT.test(id));
}
