import type { CommitEdits, History } from '../core/change.js';
import type { SourceFile } from '../core/source.js';
import { count } from '../core/words.js';
import { splitNames } from './names.js';
import type { Git } from './run.js';
import { knownMode } from './snapshot.js';
import { MIB, readGroups, type Side } from './sources.js';

/** GitHub itself lists no more than 250 commits of a pull request. */
const MOST = { commits: 250, mebibytes: 32 };
const NO_OBJECT = /^0+$/;

interface Listed {
  readonly commit: string;
  readonly sides: Side[];
}

/** What each commit wrote that `head` has and none of `bases` has. */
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
  // At the edge of a shallow clone, a commit seems to have added every file.
  const known = all.filter((ids) => ids.length > 1 || isShallow !== 'true');
  const chosen = known.slice(0, MOST.commits).map(([commit = '']) => commit);

  const listed = await listEdits(git, chosen);
  const groups = listed.map(({ sides }) => sides);
  const readings = await readGroups(git, groups, MOST.mebibytes * MIB);
  const textsOf = (sides: readonly Side[]): SourceFile[] =>
    sides.map((side) => readings.get(side)).filter((reading) => typeof reading === 'object');

  const read = listed.filter(({ sides }) => sides.every((side) => readings.has(side)));
  const commits = read.map(
    ({ commit, sides }): CommitEdits => ({
      commit,
      before: textsOf(sides.filter((side) => side.isOlder)),
      after: textsOf(sides.filter((side) => !side.isOlder)),
    }),
  );
  const unread = all.length - chosen.length + listed.length - read.length;
  if (unread === 0) return { commits };
  const cause =
    known.length < all.length
      ? 'The clone is shallow: run `git fetch --unshallow`.'
      : `The limit is ${MOST.commits} commits and ${MOST.mebibytes} MiB of text.`;
  const gap = `The search for removed secrets left out ${count(unread, 'commit')} of ${all.length}.`;
  return { commits, gap: `${gap} ${cause}` };
}

/** Of a merge, `-c` lists only the files that differ from every parent. */
async function listEdits(git: Git, commits: readonly string[]): Promise<Listed[]> {
  const output = await git.bytes(
    ['diff-tree', '--stdin', '-r', '-z', '-c', '--raw', '--root', '--no-renames', '--no-abbrev'],
    commits.map((commit) => `${commit}\n`).join(''),
  );
  const listed: Listed[] = [];
  const fields = splitNames(output).values();
  for (const field of fields) {
    if (field.startsWith(':')) listed.at(-1)?.sides.push(...sidesOf(field, fields.next().value));
    else listed.push({ commit: field, sides: [] });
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
