import { classifyByPath, classifyFile } from '../../core/paths/file-kinds.js';
import {
  type Change,
  type ChangedFile,
  type FileKind,
  type Hunk,
  LARGE_FILE_MIB,
  SIZE_LIMITS,
} from '../../core/records/change.js';
import { hunksBetween } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import { hasGitLines, type SourceFile } from '../../core/text/source.js';
import type { Git } from '../run.js';
import { type FileVersion, MIB, readGroups } from '../snapshot/read-sources.js';
import type { GitSnapshot } from '../snapshot/snapshot.js';
import { diffBlobs } from './hunks.js';

export interface VersionPair {
  readonly head: FileVersion;
  readonly base?: FileVersion;
}

interface DecodedPair {
  readonly pair: VersionPair;
  readonly head: SourceFile;
  readonly base?: SourceFile;
}

const SOURCE_CODE =
  /\.(py[iw]?|[cm]?[jt]sx?|vue|svelte|astro|go|java|kts?|scala|rb|php|rs|swift|cs|c|cc|cpp|h|hpp|sh)$/i;

/** Reads both versions of each file and diffs them. `.gitattributes` come from `trusted`. */
export async function readChangedFiles(
  git: Git,
  pairs: readonly VersionPair[],
  trusted: GitSnapshot,
): Promise<Pick<Change, 'files' | 'unreviewed' | 'cutPaths'>> {
  const paths = pairs.map(({ head }) => head.path);
  const attributes = await trusted.attributes(paths);
  // Hand-written files come first, so that they are the last to be cut by the size limits.
  const rank = ({ head }: VersionPair): number =>
    classifyByPath(head.path, attributes.get(head.path)) ? 1 : 0;
  const ordered = pairs.toSorted((a, b) => rank(a) - rank(b));
  const { versions, unreviewed, cutPaths } = await readVersions(git, ordered);
  const hunksByFile = await findHunks(git, versions);

  const files: ChangedFile[] = [];
  for (const version of versions) {
    const { head, base } = version;
    const { path } = head;
    const hunks = hunksByFile.get(version) ?? [];
    if (hunks.length > 0) {
      const kind = classifyFile(version, attributes.get(path)) ?? kindBySize(head);
      files.push({ path, head, base, hunks, kind });
    } else if (base && version.pair.base?.id !== version.pair.head.id) {
      unreviewed.push({ path, reason: 'Only its line endings or its encoding changed.' });
    }
  }
  return { files: files.sort(byPath), unreviewed: unreviewed.sort(byPath), cutPaths };
}

/** Large files are not parsed or reviewed. That makes a run incomplete only for source code. */
function kindBySize({ path, text }: SourceFile): FileKind | undefined {
  if (Buffer.byteLength(text) <= LARGE_FILE_MIB * MIB) return undefined;
  return SOURCE_CODE.test(path) || text.startsWith('#!') ? 'oversized' : 'data';
}

async function readVersions(git: Git, pairs: readonly VersionPair[]) {
  const groups = pairs
    .slice(0, SIZE_LIMITS.files)
    .map(({ head, base }) => (base ? [head, base] : [head]));
  const results = await readGroups(git, groups);

  const versions: DecodedPair[] = [];
  const unreviewed: { path: string; reason: string }[] = [];
  const cutPaths: string[] = [];
  for (const pair of pairs) {
    const { path } = pair.head;
    const head = results.get(pair.head);
    const base = pair.base && results.get(pair.base);
    if (head === undefined) cutPaths.push(path);
    else if (typeof head === 'string') unreviewed.push({ path, reason: head });
    else versions.push({ pair, head, base: typeof base === 'object' ? base : undefined });
  }
  return { versions, unreviewed, cutPaths };
}

async function findHunks(git: Git, versions: readonly DecodedPair[]) {
  const hunks = new Map<DecodedPair, Hunk[]>();
  const forGit: { version: DecodedPair; base: string; head: string }[] = [];
  for (const version of versions) {
    const { pair, head, base } = version;
    if (!base || !pair.base) {
      hunks.set(version, wholeFileHunks(head));
    } else if (hasGitLines(head) && hasGitLines(base)) {
      forGit.push({ version, base: pair.base.id, head: pair.head.id });
    } else {
      hunks.set(version, hunksBetween(splitLines(base.text), splitLines(head.text)));
    }
  }

  const diffs = await diffBlobs(git, forGit);
  for (const [at, { version }] of forGit.entries()) hunks.set(version, diffs[at] ?? []);
  return hunks;
}

function wholeFileHunks(file: SourceFile): Hunk[] {
  const endLine = splitLines(file.text).length;
  return endLine === 0 ? [] : [{ base: { line: 1, endLine: 0 }, head: { line: 1, endLine } }];
}

function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}
