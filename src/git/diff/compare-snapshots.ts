import { type Change, SIZE_LIMITS } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Git } from '../run.js';
import { type FileVersion, readGroups, textFilesIn } from '../snapshot/read-sources.js';
import type { GitSnapshot } from '../snapshot/snapshot.js';
import { splitNames } from '../snapshot/tree-listing.js';
import { readChangedFiles, type VersionPair } from './changed-files.js';

/** What `head` changes since `base`, following renames. */
export async function compareSnapshots(
  git: Git,
  base: GitSnapshot,
  head: GitSnapshot,
): Promise<Change> {
  const diff = ['diff-tree', '-r', '-z', '--find-renames', '--name-status'];
  const [listing, baseEntries, headEntries] = await Promise.all([
    git.bytes([...diff, base.commit, head.commit]),
    base.entries(),
    head.entries(),
  ]);

  const pairs: VersionPair[] = [];
  const deleted: FileVersion[] = [];
  const touchedPaths = new Set<string>();
  for (const [from, to] of changedPaths(listing)) {
    touchedPaths.add(from).add(to);
    const [headEntry, baseEntry] = [headEntries.get(to), baseEntries.get(from)];
    const baseVersion = baseEntry && { path: from, ...baseEntry, isOlder: true };
    if (headEntry) pairs.push({ head: { path: to, ...headEntry }, base: baseVersion });
    else if (baseVersion) deleted.push(baseVersion);
  }
  return {
    head,
    base,
    touchedPaths: [...touchedPaths],
    ...(await readChangedFiles(git, pairs, base)),
    deleted: await readDeleted(git, deleted),
  };
}

/** A change that treats every line of the chosen files as new. */
export async function wholeFilesAsChange(
  git: Git,
  head: GitSnapshot,
  isChosen: (path: string) => boolean,
): Promise<Change> {
  const chosen = [...(await head.entries())].filter(([path]) => isChosen(path));
  const pairs = chosen.map(([path, entry]) => ({ head: { path, ...entry } }));
  const touchedPaths = chosen.map(([path]) => path);
  return { head, touchedPaths, ...(await readChangedFiles(git, pairs, head)) };
}

function* changedPaths(listing: Buffer): Generator<[from: string, to: string]> {
  const fields = splitNames(listing).values();
  for (const status of fields) {
    const from = fields.next().value ?? '';
    yield [from, status.startsWith('R') ? (fields.next().value ?? '') : from];
  }
}

async function readDeleted(git: Git, versions: readonly FileVersion[]): Promise<SourceFile[]> {
  const groups = versions.slice(0, SIZE_LIMITS.files).map((version) => [version]);
  const results = await readGroups(git, groups);
  return textFilesIn(results.values());
}
