import type { Change, ChangedFile, Hunk } from '../core/change.js';
import { splitLines } from '../core/lines.js';
import { decodeSource, type SourceFile } from '../core/source.js';
import { blobSizes, readBlobs } from './blobs.js';
import { diffBlobs } from './hunks.js';
import { type Git, splitAtNul } from './run.js';
import type { GitSnapshot, TreeEntry } from './snapshot.js';

const MAX_FILE_BYTES = 1024 * 1024;

interface Side extends TreeEntry {
  readonly path: string;
}

interface Pair {
  readonly head: Side;
  readonly base?: Side;
}

type Files = Pick<Change, 'files' | 'unreviewed'>;

/** What `head` changes since `base`, following renames. */
export async function compareSnapshots(
  git: Git,
  base: GitSnapshot,
  head: GitSnapshot,
): Promise<Change> {
  const [listing, baseEntries, headEntries] = await Promise.all([
    git.text([
      'diff-tree',
      '-r',
      '-z',
      '--find-renames',
      '--name-status',
      base.commit,
      head.commit,
    ]),
    base.entries(),
    head.entries(),
  ]);

  const pairs: Pair[] = [];
  const touchedPaths = new Set<string>();
  for (const [from, to] of changedPaths(listing)) {
    touchedPaths.add(from).add(to);
    const headSide = sideOf(headEntries, to);
    if (headSide) pairs.push({ head: headSide, base: sideOf(baseEntries, from) });
  }
  return { head, base, touchedPaths: [...touchedPaths], ...(await readPairs(git, pairs)) };
}

/** The chosen files, as if every line of them were new. */
export async function wholeFiles(
  git: Git,
  head: GitSnapshot,
  isChosen: (path: string) => boolean,
): Promise<Change> {
  const chosen = [...(await head.entries())].filter(([path]) => isChosen(path));
  const pairs = chosen.map(([path, entry]) => ({ head: { path, ...entry } }));
  return { head, touchedPaths: chosen.map(([path]) => path), ...(await readPairs(git, pairs)) };
}

function* changedPaths(listing: string): Generator<[from: string, to: string]> {
  const fields = splitAtNul(listing).values();
  for (const status of fields) {
    const from = fields.next().value ?? '';
    yield [from, status.startsWith('R') ? (fields.next().value ?? '') : from];
  }
}

function sideOf(entries: ReadonlyMap<string, TreeEntry>, path: string): Side | undefined {
  const entry = entries.get(path);
  return entry && { path, ...entry };
}

async function readPairs(git: Git, pairs: readonly Pair[]): Promise<Files> {
  const sides = pairs.flatMap(({ head, base }) => (base ? [head, base] : [head]));
  const ids = sides.filter((side) => side.mode !== '160000').map((side) => side.id);
  const sizes = [...(await blobSizes(git, ids))];
  const smallIds = sizes.filter(([, size]) => size <= MAX_FILE_BYTES).map(([id]) => id);
  const blobs = await readBlobs(git, smallIds);

  const added: ChangedFile[] = [];
  const edited: { head: SourceFile; base: SourceFile; ids: { base: string; head: string } }[] = [];
  const unreviewed: { path: string; reason: string }[] = [];
  for (const pair of pairs) {
    const head = decode(pair.head, blobs);
    const base = pair.base && decode(pair.base, blobs);
    if (typeof head === 'string') {
      unreviewed.push({ path: pair.head.path, reason: head });
    } else if (pair.base && typeof base === 'object') {
      edited.push({ head, base, ids: { base: pair.base.id, head: pair.head.id } });
    } else {
      added.push({ path: head.path, head, hunks: everyLine(head) });
    }
  }

  const editedIds = edited.map((file) => file.ids);
  const hunks = await diffBlobs(git, editedIds);
  const compared = edited.map(({ head, base }, index) => ({
    path: head.path,
    head,
    base,
    hunks: hunks[index] ?? [],
  }));
  const files = [...added, ...compared].filter((file) => file.hunks.length > 0);
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), unreviewed };
}

/** The file's text, or why it has none that we can review. */
function decode({ path, mode, id }: Side, blobs: ReadonlyMap<string, Buffer>): SourceFile | string {
  if (mode === '160000') return 'A submodule.';
  if (mode === '120000') return 'A symbolic link.';
  if (path.includes('\uFFFD')) return 'Its name is not valid UTF-8.';
  const bytes = blobs.get(id);
  if (!bytes) return 'Larger than 1 MiB.';
  return decodeSource(path, { bytes, mode }) ?? 'A binary file.';
}

function everyLine(file: SourceFile): Hunk[] {
  const endLine = splitLines(file.text).length;
  return endLine === 0 ? [] : [{ base: { line: 1, endLine: 0 }, head: { line: 1, endLine } }];
}
